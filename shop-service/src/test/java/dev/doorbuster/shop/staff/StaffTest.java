package dev.doorbuster.shop.staff;

import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.client.Answer;
import dev.doorbuster.client.Client;
import dev.doorbuster.client.Together;
import dev.doorbuster.client.User;
import dev.doorbuster.common.staff.Role;
import dev.doorbuster.common.staff.Standing;
import dev.doorbuster.shop.ShopServiceTest;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.json.JsonMapper;

class StaffTest extends ShopServiceTest {
    private final String shop = openShop();
    private final String path = "/api/shops/" + shop;
    private final User owner = staffOf(shop, "OWNER");

    @Test
    void anOwnerHiresPromotesAndRemovesAndEachHoldsAtOnce() {
        var newcomer = buyer();
        var member = path + "/staff/" + newcomer.id();

        hire(owner, newcomer, "CASHIER").expect(201);
        assertThat(newcomer.get(path + "/rights").json().get("permissions")).hasToString("[\"REDEEM\"]");
        assertThat(newcomer.get(path + "/skus").expect(403).text("detail")).contains("CASHIER", "MANAGER");

        owner.post(path + "/staff", Map.of("phone", newcomer.id())).expect(201);
        newcomer.get(path + "/skus").expect(200);
        hire(newcomer, newcomer, "OWNER").expect(403);
        assertThat(newcomer.get(path + "/staff").json().findValuesAsString("role"))
                .containsExactlyInAnyOrder("OWNER", "MANAGER");

        owner.patch(member, Map.of("role", "CASHIER")).expect(200);
        newcomer.get(path + "/skus").expect(403);

        owner.delete(member).expect(204);
        owner.delete(member).expect(204);
        owner.patch(member, Map.of("role", "OWNER")).expect(404);
        newcomer.get(path + "/rights").expect(403);
        await().untilAsserted(() -> assertThat(loggedAbout(newcomer.id()))
                .containsExactly("staff.removed", "staff.role_changed", "staff.role_changed", "staff.added"));
    }

    @Test
    void theLastOwnerStaysWhoeverAsksAndHowever() {
        var member = path + "/staff/" + owner.id();
        for (var caller : List.of(owner, admin())) {
            caller.delete(member).expect(409, "LAST_OWNER");
            caller.patch(member, Map.of("role", "MANAGER")).expect(409, "LAST_OWNER");
            caller.post(path + "/staff", Map.of("phone", owner.id())).expect(409, "LAST_OWNER");
            hire(caller, owner, "OWNER").expect(201);
        }

        staffOf(shop, "OWNER");

        owner.delete(member).expect(204);
    }

    @Test
    void aResignationIsFromEveryShopOrFromNone() {
        var other = openShop();
        admin().post("/api/shops/" + other + "/staff", Map.of("phone", owner.id()))
                .expect(201);

        assertThat(resign(owner).body()).isEqualTo("[\"LAST_OWNER\"]");
        assertThat(count("SELECT COUNT(*) FROM staff WHERE user_id = " + owner.id()))
                .isEqualTo(2);

        staffOf(shop, "OWNER");

        assertThat(resign(owner).body()).isEqualTo("[]");
        assertThat(count("SELECT COUNT(*) FROM staff WHERE user_id = " + owner.id()))
                .isZero();
    }

    @Test
    void ofOwnersWhoAllLeaveAtOnceOneStays() {
        List<BiFunction<String, User, Answer>> ways = List.of(
                (staff, user) -> user.delete(staff + user.id()),
                (staff, user) -> user.patch(staff + user.id(), Map.of("role", "CASHIER")),
                (_, user) -> resign(user));
        for (int round = 0; round < 3; round++) {
            var contested = openShop();
            var owners = ways.stream().map(_ -> staffOf(contested, "OWNER")).toList();

            Together.each(
                    List.of(0, 1, 2), i -> ways.get(i).apply("/api/shops/" + contested + "/staff/", owners.get(i)));

            assertThat(count("SELECT COUNT(*) FROM staff WHERE role = 'OWNER' AND shop_id = " + contested))
                    .isOne();
        }
    }

    @Test
    void anOwnerWhoIsRemovedWhileHiringLetsNobodyIn() {
        staffOf(shop, "OWNER");
        var friend = buyer();
        users.stall(ACCOUNTS);
        int earlier = users.calls(ACCOUNTS).size();
        var hiring = Together.inBackground(() -> hire(owner, friend, "OWNER"));
        await().until(() -> users.calls(ACCOUNTS).size() > earlier);

        admin().delete(path + "/staff/" + owner.id()).expect(204);
        users.recover();

        hiring.join().expect(403);
        friend.get(path + "/rights").expect(403);
    }

    @Test
    void onlyAnAdminHiresPastTheLimit() {
        var rows = IntStream.range(2, 201).mapToObj(i -> "(%s, -%d)".formatted(shop, i));
        mysql.sql("INSERT INTO staff (shop_id, user_id) VALUES " + String.join(",", rows.toList()))
                .update();

        hire(owner, buyer(), "CASHIER").expect(409, "LIMIT_REACHED");
        hire(admin(), buyer(), "CASHIER").expect(201);
    }

    @Test
    void aRoleGivenInDemoModeCountsForNothingOutsideItUntilItIsGivenAgain() {
        var mapper = bean(StaffMapper.class);
        long shopId = Long.parseLong(shop);
        long userId = Long.parseLong(owner.id());
        var asked =
                JsonMapper.shared().writeValueAsString(List.of(new StaffMapper.Asked(shopId, userId, false, false)));

        assertThat(mapper.standings(asked, false)).containsExactly(new Standing(true, null));
        assertThat(mapper.roleOf(shopId, userId, false)).isEmpty();
        assertThat(mapper.shopsOf(userId, false, false)).isEmpty();
        assertThat(mapper.membersOf(shopId, 0, 10, false)).isEmpty();
        assertThat(mapper.countOf(shopId, false)).isZero();
        assertThat(mapper.isLastOwner(shopId, userId, false)).isFalse();

        mapper.put(shopId, userId, Role.OWNER, false);
        assertThat(mapper.isLastOwner(shopId, userId, false)).isTrue();
    }

    @Test
    void demoModeLeavesARealRoleAloneAndCannotRaiseItForGood() {
        var mapper = bean(StaffMapper.class);
        var cashier = buyer();
        long shopId = Long.parseLong(shop);
        long userId = Long.parseLong(cashier.id());
        mapper.put(shopId, userId, Role.CASHIER, false);

        hire(owner, cashier, "CASHIER").expect(201);
        assertThat(mapper.roleOf(shopId, userId, false)).contains(Role.CASHIER);

        hire(owner, cashier, "OWNER").expect(201);
        hire(owner, cashier, "OWNER").expect(201);
        assertThat(mapper.roleOf(shopId, userId, false)).isEmpty();
    }

    @Test
    void theFirstSampleShopHasOneOfEachRole() {
        await().untilAsserted(() -> assertThat(
                        admin().get("/api/shops/1/staff").json().findValuesAsString("role"))
                .containsExactly("OWNER", "MANAGER", "CASHIER"));
    }

    private Answer hire(Client caller, User user, String role) {
        return caller.post(path + "/staff", Map.of("phone", user.id(), "role", role));
    }

    private static Answer resign(User user) {
        return internal()
                .post("/internal/users/" + user.id() + "/data/resignation", null)
                .expect(200);
    }
}
