package dev.doorbuster.system.sale;

import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.client.Api;
import dev.doorbuster.client.Client;
import dev.doorbuster.system.SystemTest;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class VoucherTest extends SystemTest {
    @Test
    void buyersSeeOnlyWhatCanBeBoughtAndStaffSeeAll() {
        var shop = api.openShop();
        var staff = api.staffOf(shop);
        var running = api.openSale(shop, 5, Map.of());
        var ordinary = api.listVoucher(shop, Map.of());
        var delisted = api.openSale(shop, 5, Map.of("status", "DELISTED"));
        var lapsed = api.listVoucher(shop, Map.of("validUntil", Instant.now().minusSeconds(1)));
        var path = "/api/shops/" + shop + "/vouchers";

        assertThat(allIds(api.anyone(), path + "?limit=1")).containsExactly(ordinary, running);
        assertThat(allIds(staff, path + "?all=true&limit=3")).containsExactly(lapsed, delisted, ordinary, running);
        assertThat(allIds(api.anyone(), "/api/sales?limit=100"))
                .contains(running)
                .doesNotContain(ordinary, delisted)
                .doesNotHaveDuplicates();
        assertThat(staff.get("/api/vouchers/" + lapsed).text("status")).isEqualTo("EXPIRED");
        api.buyer().get(path + "?all=true").expect(403, "FORBIDDEN");
    }

    @Test
    void aRetiredSaleIsBackInTheListOnceItIsRelistedOrExtended() {
        var shop = api.openShop();
        var now = Instant.now();
        var delisted = api.openSale(shop, 5, Map.of("status", "DELISTED"));
        var ended = api.listVoucher(shop, Map.of("sale", Api.sale(5, now.minusSeconds(60), now.minusSeconds(1))));
        var running = api.openSale(shop, 5, Map.of());
        await().until(() -> isRetired(delisted) && isRetired(ended));

        api.admin()
                .patch("/api/vouchers/" + delisted, Map.of("status", "LISTED"))
                .expect(200);
        api.admin()
                .patch("/api/vouchers/" + ended, Map.of("sale", Map.of("endsAt", now.plusSeconds(600))))
                .expect(200);

        assertThat(allIds(api.anyone(), "/api/sales?limit=100")).contains(delisted, ended, running);
    }

    @Test
    void salesThatStartTogetherComePageByPageHoweverLateTheyStart() {
        var shop = api.openShop();
        var start = Instant.now().plus(Duration.ofDays(7000 * 365));
        var sales = Stream.generate(() ->
                        api.listVoucher(shop, Map.of("sale", Api.sale(5, start, start.plusSeconds(1)))))
                .limit(3)
                .toList();

        var cursor = start.toEpochMilli() + "_0";
        for (var sale : sales) {
            var page = api.anyone().uncached().get("/api/sales?limit=1&cursor=" + cursor);
            assertThat(page.text("items/0/id")).isEqualTo(sale);
            cursor = page.json().required("next").stringValue(null);
        }
        sales.forEach(sale -> api.admin()
                .patch("/api/vouchers/" + sale, Map.of("status", "DELISTED"))
                .expect(200));
    }

    @Test
    void onlyTheShopsStaffChangeOrAuditAVoucher() {
        var shop = api.openShop();
        var sale = api.openSale(shop, 5, Map.of());
        var path = "/api/vouchers/" + sale;
        var draft = Map.of("title", "Tea", "priceCents", 1, "valueCents", 2);

        for (var outsider : List.of(api.buyer(), api.staffOf(api.openShop()))) {
            outsider.post("/api/shops/" + shop + "/vouchers", draft).expect(403, "FORBIDDEN");
            outsider.patch(path, Map.of("priceCents", 1)).expect(403, "FORBIDDEN");
            outsider.get(path + "/audit").expect(403, "FORBIDDEN");
        }
        api.admin().post("/api/shops/987654321/vouchers", draft).expect(404, "NOT_FOUND");
        assertThat(api.staffOf(shop)
                        .patch(path, Map.of("priceCents", 1))
                        .expect(200)
                        .number("priceCents"))
                .isEqualTo(1);
    }

    @Test
    void anOrderIsOnlyItsBuyersAndItsShops() {
        var shop = api.openShop();
        var buyer = api.buyer();
        var orderId = buyer.claim(api.openSale(shop, 1, Map.of())).expect(202).text("orderId");
        var other = api.buyer();

        other.order(orderId).expect(404, "NOT_FOUND");
        api.staffOf(api.openShop()).order(orderId).expect(404, "NOT_FOUND");
        api.anyone().order(orderId).expect(401, "UNAUTHENTICATED");
        api.staffOf(shop).order(orderId).expect(200);
        assertThat(allIds(other, "/api/orders?limit=5")).isEmpty();
        assertThat(allIds(buyer, "/api/orders?limit=5")).containsExactly(orderId);
    }

    @Test
    void aBadVoucherIsRefusedWithEachFieldNamed() {
        var path = "/api/shops/" + api.openShop() + "/vouchers";
        var now = Instant.now();

        assertThat(badFields(path, Map.of("title", " ", "priceCents", -1, "payWithinSeconds", 4)))
                .containsExactlyInAnyOrder("title", "priceCents", "valueCents", "payWithinSeconds");
        assertThat(badFields(path, Map.of("title", "Tea", "priceCents", 1.5, "valueCents", 2)))
                .containsExactly("priceCents");
        assertThat(badFields(
                        path, Map.of("title", "Tea", "priceCents", 1, "valueCents", 2, "sale", Api.sale(1, now, now))))
                .containsExactly("sale.endsAt");
        assertThat(api.admin()
                        .post(path, Map.of("validUntil", "2030-01-01T10:00:00"))
                        .expect(400)
                        .text("detail"))
                .contains("validUntil", "offset");
        assertThat(api.admin()
                        .patch("/api/vouchers/" + api.openSale(5), Map.of("sale", Map.of("stock", 9)))
                        .expect(400)
                        .text("detail"))
                .contains("stock adjustment");
    }

    private static boolean isRetired(String sale) {
        return mysql.sql("SELECT retired FROM doorbuster_voucher.sale WHERE voucher_id = ?")
                .param(Long.parseLong(sale))
                .query(Boolean.class)
                .single();
    }

    private static List<String> badFields(String path, Map<String, ?> body) {
        return api.admin()
                .post(path, body)
                .expect(400, "INVALID_REQUEST")
                .json()
                .findValuesAsString("field");
    }

    private static List<String> allIds(Client client, String path) {
        var ids = new ArrayList<String>();
        for (var cursor = ""; cursor != null; ) {
            var page = client.uncached().get(path + "&cursor=" + cursor);
            page.items().forEach(item -> ids.add(item.get("id").asString()));
            cursor = page.json().get("next").stringValue(null);
        }
        return ids;
    }
}
