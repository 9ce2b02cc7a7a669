package dev.doorbuster.user.device;

import static dev.doorbuster.client.Api.freshPhone;
import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.client.Answer;
import dev.doorbuster.client.Together;
import dev.doorbuster.common.batch.Forwarded;
import dev.doorbuster.common.caller.Caller;
import io.lettuce.core.api.sync.RedisCommands;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.json.JsonMapper;

/** What a renewal token is good for. */
class RenewalTest extends DeviceSteps {
    private final Answer device = newDevice();

    @Test
    void aRenewalInABatchGetsTheAnswerThatItWouldAlone() {
        var device = newDevice();
        var batch = Stream.of(device.text("renewalToken"), "renew-made-up.1", " ")
                .map(token -> JsonMapper.shared().writeValueAsBytes(Map.of("renewalToken", token)))
                .map(body -> new Forwarded(null, "/api/session-renewals", 0, null, body))
                .toList();

        var answers = internal().post("/internal/rush/renewals", batch).expect(200);

        assertThat(answers.text("0/body")).isEqualTo(renew(device).body());
        assertThat(answers.json().valueStream().skip(1))
                .as("refusals are left to the route")
                .hasSize(2)
                .allMatch(answer -> answer.isNull());
    }

    @Test
    void aDeviceGoesOnWithoutACodeWhenRedisHasLostEverything() {
        redis(RedisCommands::flushall);
        assertThat(callerOf(device.text("token"))).isEmpty();

        var renewed = renew(device).expect(201);

        assertThat(callerOf(renewed.text("token"))).contains(new Caller(userOf(device), false));
        assertThat(renewed.json().get("user")).isEqualTo(device.json().get("user"));
        assertThat(devicesSeenBy(renewed)).containsExactly(idOf(device));
    }

    @Test
    void aTokenGivesTheSameAnswerUntilItsSuccessorIsUsed() {
        var next = renew(device).expect(201);
        assertThat(next.text("renewalToken")).isNotEqualTo(device.text("renewalToken"));
        clock.advance(Duration.ofDays(3));
        assertThat(renew(device).body()).isEqualTo(next.body());

        var last = renew(next).expect(201);

        renew(device).expect(401, "UNAUTHENTICATED");
        assertLoggedIn(last);
    }

    @Test
    void aTokenLastsThirtyDaysFromItsLastUse() {
        clock.advance(Duration.ofDays(30).minusMinutes(1));
        var renewed = renew(device).expect(201);
        clock.advance(Duration.ofDays(30).minusMinutes(1));
        renewed = renew(renewed).expect(201);

        clock.advance(Duration.ofDays(30));

        renew(renewed).expect(401, "UNAUTHENTICATED");
        assertThat(devicesSeenBy(renewed)).isEmpty();
    }

    @Test
    void nothingThatIsStoredOrSentWithEachRequestRenews() {
        var renewed = renew(device).expect(201);
        var row = mysql.sql("SELECT * FROM device WHERE id = " + idOf(device))
                .query()
                .singleRow();
        var suffix = "." + idOf(device);

        Stream.of(device, renewed)
                .map(answer -> answer.text("renewalToken").replaceAll("renew-|\\..*", ""))
                .forEach(digits -> assertThat(row.toString()).doesNotContain(digits));
        Stream.of(
                        renewed.text("token"),
                        row.get("token_hash") + suffix,
                        "renew-" + row.get("token_hash") + suffix,
                        suffix,
                        "x.1",
                        "x.",
                        "x." + "9".repeat(30),
                        "令牌")
                .forEach(token -> renew(anyone(), token).expect(401, "UNAUTHENTICATED"));
        renew(anyone(), " ").expect(400, "INVALID_REQUEST");
        assertThat(callerOf(renewed.text("renewalToken"))).isEmpty();
        renew(anyone(), " " + renewed.text("renewalToken") + "\n").expect(201);
    }

    @Test
    void aLockedDeviceHoldsUpNoOtherAndRenewsOnceItIsFree() throws SQLException {
        var other = newDevice();
        CompletableFuture<Answer> waiting;
        try (var _ = hold("SELECT id FROM device WHERE id = %s FOR UPDATE".formatted(idOf(device)))) {
            waiting = Together.inBackground(() -> renew(device));
            Together.times(8, () -> renew(other).expect(201));
            assertThat(waiting).isNotDone();
        }
        waiting.join().expect(201);
    }

    @Test
    void aCrowdSharesItsStatements() {
        var crowd = Together.times(16, () -> newDevice(anyone(), freshPhone()));
        var tabs = crowd.stream().flatMap(one -> Stream.of(one, one, one, one)).toList();

        await().untilAsserted(() -> {
            long before = updates();
            Together.each(tabs, tab -> renew(tab).expect(201));
            assertThat(updates() - before).isBetween(1L, tabs.size() / 2L);
        });
    }

    /** Tabs share the newest token that has arrived. Answers get lost, and old requests come late. */
    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4})
    void lostAnswersAndTwinsNeverLockADeviceOutOrForkItsTokens(long seed) {
        var random = new Random(seed);
        var issued = new ArrayList<>(List.of(device.text("renewalToken")));
        int held = 0;
        for (int step = 0; step < 20; step++) {
            var sent = new ArrayList<>(List.of(held));
            while (random.nextBoolean()) sent.add(random.nextBoolean() ? held : random.nextInt(held + 1));
            int newestBefore = issued.size() - 1;
            var answers = Together.each(sent, index -> renew(anyone(), issued.get(index)));

            if (held == newestBefore) issued.add(answers.getFirst().expect(201).text("renewalToken"));
            for (int i = 0; i < sent.size(); i++) {
                int index = sent.get(i);
                boolean racesItsSuccessor = index == held - 1 && held == newestBefore;
                if (index == held || (racesItsSuccessor && answers.get(i).status() == 201)) {
                    assertThat(answers.get(i).expect(201).text("renewalToken")).isEqualTo(issued.get(index + 1));
                    assertThat(callerOf(answers.get(i).text("token"))).isPresent();
                } else {
                    answers.get(i).expect(401, "UNAUTHENTICATED");
                }
            }
            if (random.nextInt(3) > 0) held++;
            if (random.nextInt(5) == 0) redis(RedisCommands::flushall);
        }
        assertThat(issued).doesNotHaveDuplicates().hasSizeGreaterThan(5);
    }

    private static long updates() {
        return mysql.sql("""
                        SELECT COALESCE(SUM(count_star), 0) FROM performance_schema.events_statements_summary_by_digest
                        WHERE schema_name = DATABASE() AND digest_text LIKE 'UPDATE%token_hash%'""").query(Long.class).single();
    }
}
