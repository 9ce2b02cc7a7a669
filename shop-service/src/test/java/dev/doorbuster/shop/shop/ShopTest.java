package dev.doorbuster.shop.shop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.client.Answer;
import dev.doorbuster.client.Together;
import dev.doorbuster.common.staff.Role;
import dev.doorbuster.common.staff.Standing;
import dev.doorbuster.common.staff.Visit;
import dev.doorbuster.shop.ShopServiceTest;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.json.JsonMapper;

class ShopTest extends ShopServiceTest {
    @Test
    void staffEditTheirShopAndSeeItAtOnce() {
        var shop = openShop(Map.of("area", "Harbour", "openHours", "9-5", "averagePriceCents", 100));
        var path = "/api/shops/" + shop;
        var staff = staffOf(shop);
        staff.get(path).expect(200);

        staff.patch(path, Map.of("name", " 新店 🍜 ", "area", "", "images", List.of("https://example.com/a.png")))
                .expect(200);

        var seen = staff.uncached().get(path).expect(200);
        assertThat(seen.text("name")).isEqualTo("新店 🍜");
        assertThat(seen.text("images/0")).isEqualTo("https://example.com/a.png");
        assertThat(seen.text("openHours")).isEqualTo("9-5");
        assertThat(seen.json().has("area")).isFalse();
    }

    @Test
    void editsOfDifferentFieldsDoNotUndoEachOther() {
        var path = "/api/shops/" + openShop();
        var fields = List.of("name", "address", "area", "openHours");

        Together.each(fields, field -> admin().patch(path, Map.of(field, "new")).expect(200));

        assertThat(fields).map(anyone().uncached().get(path)::text).containsOnly("new");
    }

    @Test
    void onlyStaffEditAShopAndOnlyAdminsChooseThem() {
        var shop = openShop();
        var path = "/api/shops/" + shop;
        var staff = staffOf(shop);
        var stranger = staffOf(openShop());
        var edit = Map.of("name", "Mine");

        anyone().patch(path, edit).expect(401);
        stranger.patch(path, edit).expect(403);
        stranger.get(path + "/staff").expect(403);
        staff.post(path + "/staff", Map.of("phone", stranger.phone())).expect(403);
        staff.post("/api/categories", edit).expect(403);
        admin().patch("/api/shops/999", edit).expect(404);
        assertThat(staff.get(path + "/staff").text("items/0/userId")).isEqualTo(staff.id());

        admin().delete(path + "/staff/" + staff.id()).expect(204);
        staff.patch(path, edit).expect(403);
    }

    @Test
    void aBadShopIsRefusedWithEveryBadField() {
        var images =
                List.of("/a.svg", "javascript:alert(1)", "//example.com/a", "/\\example.com", "http://example.com/a");

        var refusal = admin().post("/api/shops", Map.of("name", " ", "latitude", 90.5, "images", images))
                .expect(400);

        assertThat(refusal.json().findValuesAsString("field"))
                .containsExactlyInAnyOrder(
                        "name",
                        "categoryId",
                        "address",
                        "longitude",
                        "latitude",
                        "images[1]",
                        "images[2]",
                        "images[3]",
                        "images[4]");
        assertThat(refusal.json().required("errors").findValuesAsString("code"))
                .containsOnly("REQUIRED", "TOO_BIG", "NOT_AN_IMAGE_URL");
        assertThat(admin().patch("/api/shops/" + openShop(), Map.of("categoryId", "999"))
                        .expect(400)
                        .text("errors/0/field"))
                .isEqualTo("categoryId");
    }

    @Test
    void aCategoryShowsAsSoonAsItIsAddedOrRenamed() {
        var name = "c" + freshId();
        var id = admin().post("/api/categories", Map.of("name", name))
                .expect(201)
                .id();
        var path = "/api/categories?cursor=" + (Long.parseLong(id) - 1);
        assertThat(anyone().uncached().get(path).text("items/0/name")).isEqualTo(name);
        admin().post("/api/categories", Map.of("name", name)).expect(409, "NAME_TAKEN");

        admin().patch("/api/categories/" + id, Map.of("name", name + "2")).expect(200);

        assertThat(anyone().uncached().get(path).text("items/0/name")).isEqualTo(name + "2");
    }

    @Test
    void staffAndAdminsAreAdmittedToAShopThatExists() {
        var shop = openShop();
        var stranger = staffOf(openShop()).id();

        var visits = List.of(
                new Visit(staffOf(shop).id(), Long.parseLong(shop)),
                new Visit(stranger, Long.parseLong(shop)),
                new Visit(stranger + ":admin", Long.parseLong(shop)),
                new Visit(stranger + ":admin", 999));

        var answer = internal().post("/internal/standings", visits).expect(200);

        assertThat(JsonMapper.shared().treeToValue(answer.json(), Standing[].class))
                .containsExactly(
                        new Standing(true, Role.MANAGER),
                        new Standing(true, null),
                        new Standing(true, Role.OWNER),
                        new Standing(false, null));
    }

    @Test
    void aLockedShopOrCategoryOrARefusalCostsOtherShopsNothing() throws SQLException {
        var locked = openShop();
        var category = addCategory();
        var other = "/api/shops/" + openShop();
        var revision = "SELECT latest FROM shop_revision";
        CompletableFuture<Answer> edited;
        CompletableFuture<String> opened;

        try (var _ = hold("SELECT 1 FROM shop WHERE id = " + locked + " FOR UPDATE");
                var _ = hold("SELECT 1 FROM category WHERE id = " + category + " FOR UPDATE")) {
            long before = count(revision);
            edited = Together.inBackground(() -> edit("/api/shops/" + locked, "name", "Late"));
            opened = Together.inBackground(() -> openShop(Map.of("categoryId", category)));
            await().until(() -> count(revision) > before + 2); // Each try takes one.

            var answers = Together.each(
                    List.of("999", "1", "999", "2"), id -> admin().patch(other, Map.of("categoryId", id)));

            assertThat(answers).map(Answer::status).containsExactly(400, 200, 400, 200);
            openShop();
            assertThat(List.of(edited, opened)).noneMatch(CompletableFuture::isDone);
        }

        assertThat(edited.join().text("name")).isEqualTo("Late");
        anyone().get("/api/shops/" + opened.join()).expect(200);
    }
}
