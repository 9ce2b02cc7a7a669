package dev.doorbuster.user.account;

import static dev.doorbuster.client.Api.freshPhone;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.InstanceOfAssertFactories.STRING;

import dev.doorbuster.client.Together;
import dev.doorbuster.client.User;
import dev.doorbuster.common.batch.Forwarded;
import dev.doorbuster.common.caller.Caller;
import dev.doorbuster.user.UserServiceTest;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Profiles, and what admins and other services can ask about users. */
class AccountTest extends UserServiceTest {
    private final User user = newUser();

    @Test
    void eachProfileInABatchIsItsOwnCallersAndAKeyGetsNone() {
        var other = newUser();
        var batch = Stream.of(
                        user.id(),
                        other.id(),
                        Caller.ofKey(Long.parseLong(user.id())).format())
                .map(caller -> new Forwarded(caller, "/api/me", 0, null, new byte[0]))
                .toList();

        var answers = internal().post("/internal/rush/profiles", batch).expect(200);

        assertThat(answers.text("0/body")).isEqualTo(user.get("/api/me").body());
        assertThat(answers.text("1/body")).isEqualTo(other.get("/api/me").body());
        assertThat(answers.text("2/status")).isEqualTo("403");
    }

    @Test
    void aUserChangesTheirNicknameAndNothingElse() {
        var change = Map.of(
                "nickname",
                " 小明'); --😀 ",
                "admin",
                true,
                "id",
                logIn(ADMIN_PHONE).id(),
                "phone",
                ADMIN_PHONE);

        var me = user.patch("/api/me", change).expect(200).json();

        assertThat(me.get("nickname").asString()).isEqualTo("小明'); --😀");
        assertThat(me.get("id").asString()).isEqualTo(user.id());
        assertThat(me.get("phone").asString()).isEqualTo(user.phone());
        assertThat(me.get("admin").asBoolean()).isFalse();
        assertThat(logIn(user.phone()).get("/api/me").json()).isEqualTo(me);
    }

    @Test
    void aBlankOrOverlongNicknameIsRefused() {
        for (var nickname : List.of("　 ", "x".repeat(33))) {
            assertThat(user.patch("/api/me", Map.of("nickname", nickname))
                            .expect(400, "INVALID_REQUEST")
                            .body())
                    .contains("nickname");
        }
    }

    @Test
    void usersWhoShareAQueryEachReadTheirOwnLatestProfile() {
        var users = Together.times(20, () -> newUser());

        var read = Together.each(users, each -> {
            each.patch("/api/me", Map.of("nickname", each.id())).expect(200);
            return each.get("/api/me").text("nickname");
        });

        assertThat(read).isEqualTo(users.stream().map(User::id).toList());
    }

    @Test
    void onlyAnAdminFindsAUserByPhone() {
        var path = "/api/users?phone=%2B86" + user.phone();

        assertThat(logIn(ADMIN_PHONE).get("/api/me").json().get("admin").asBoolean())
                .isTrue();
        assertThat(logIn(ADMIN_PHONE).get(path).expect(200).text("items/0/id")).isEqualTo(user.id());
        assertThat(logIn(ADMIN_PHONE)
                        .get("/api/users?phone=" + freshPhone())
                        .expect(200)
                        .json()
                        .get("items"))
                .isEmpty();
        user.get(path).expect(403, "FORBIDDEN");
        anyone().get(path).expect(401, "UNAUTHENTICATED");
    }

    @Test
    void servicesThatRaceToMakeAnAccountGetTheOneThatItsOwnerLogsInTo() {
        var phone = freshPhone();
        var service = internal();

        var made = Together.times(
                10,
                () -> service.post("/internal/accounts", Map.of("phone", "+86 " + phone))
                        .expect(200)
                        .json());

        var id = logIn(phone).id();
        assertThat(made).map(account -> account.get("id").asString()).containsOnly(id);
        assertThat(service.get("/internal/accounts?ids=0," + id).expect(200).json())
                .containsExactly(made.getFirst());
        assertThat(service.get("/internal/accounts?ids=").expect(200).json()).isEmpty();
        service.post("/internal/accounts", Map.of("phone", "12345")).expect(400, "INVALID_REQUEST");
    }

    @Test
    void aNoticeThatIsDeliveredAgainIsTextedOnce() throws IOException {
        var orderId = Long.toString(ThreadLocalRandom.current().nextLong(Long.MAX_VALUE));
        var notices = List.of(
                Map.of("userId", "0", "orderId", "1", "title", "For nobody"),
                Map.of("userId", user.id(), "orderId", orderId, "title", "Hotpot for two"));
        var service = internal();

        assertThat(Together.times(
                        10, () -> service.post("/internal/notices", notices).status()))
                .isSubsetOf(204, 503);
        service.post("/internal/notices", notices).expect(204);

        assertThat(Files.readAllLines(LOG))
                .filteredOn(line -> line.contains(orderId))
                .singleElement(STRING)
                .doesNotContain(user.phone());
        var secondsLeft = redis(r -> r.ttl("notice:" + orderId));
        assertThat(secondsLeft).isGreaterThan(Duration.ofDays(1).toSeconds());
    }
}
