package dev.doorbuster.user.device;

import static dev.doorbuster.client.Api.freshPhone;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.doorbuster.client.Answer;
import dev.doorbuster.common.caller.Caller;
import dev.doorbuster.common.problem.Failures;
import dev.doorbuster.common.problem.Problem;
import io.lettuce.core.api.sync.RedisCommands;
import java.sql.SQLException;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** What was ended stays ended, whatever Redis comes back with. */
@Tag("slow")
class OldRedisTest extends DeviceSteps {
    private final Answer stays = newDevice();
    private final Answer leaves = newDevice();

    @Test
    void aSnapshotFromBeforeTheEndingsRevivesNoneAndKeepsTheOtherSessions() throws SQLException {
        var removed = newDevice();
        var old = sessionWithoutDevice(stays);
        var oldThatStays = sessionWithoutDevice(stays);
        redis(RedisCommands::save);
        as(leaves).delete("/api/sessions/current").expect(204);
        as(stays).delete("/api/me/devices/" + idOf(removed)).expect(204);
        as(stays, old).delete("/api/sessions/current").expect(204);

        try (var _ = hold("LOCK TABLES ending WRITE")) {
            withRedisKilled(() -> {});
            await().untilAsserted(() -> assertThatThrownBy(() -> callerOf(leaves.text("token")))
                    .isInstanceOf(Problem.class)
                    .matches(Failures::isOutage));
        }

        assertThat(firstVerdictOn(leaves)).isEmpty();
        assertEnded(leaves);
        assertEnded(removed);
        assertThat(callerOf(old)).isEmpty();
        assertThat(callerOf(oldThatStays)).isPresent();
        assertLoggedIn(stays);
    }

    @Test
    void anEndingWhileRedisIsDownHoldsFromItsFirstAnswer() {
        var deleted = newDevice(anyone(), freshPhone());
        redis(RedisCommands::save);

        withRedisKilled(() -> {
            as(leaves).delete("/api/sessions/current").expect(503, "UNAVAILABLE");
            bean(Devices.class).endAll(userOf(deleted));
        });

        assertThat(firstVerdictOn(leaves)).isEmpty();
        assertEnded(deleted);
        assertLoggedIn(stays);
    }

    @Test
    void anEndingThatARunningRedisHasRefusedIsToldAgain() {
        redis(r -> r.configSet("min-replicas-to-write", "1"));
        try {
            as(leaves).delete("/api/sessions/current").expect(503, "UNAVAILABLE");
        } finally {
            redis(r -> r.configSet("min-replicas-to-write", "0"));
        }

        await().until(() -> callerOf(leaves.text("token")).isEmpty());
    }

    @Test
    void aRedisThatIsFullStillLogsOut() {
        redis(r -> r.configSet("maxmemory", "1"));
        try {
            as(leaves).delete("/api/sessions/current").expect(204);
            assertEnded(leaves);
        } finally {
            redis(r -> r.configSet("maxmemory", "0"));
        }
    }

    @Test
    void emptyingTheAdminsPhoneTakesTheRoleForGood() {
        var admin = newDevice(anyone(), ADMIN_PHONE);
        var plain = new Caller(userOf(admin), false);
        redis(RedisCommands::save);

        restartWith(Map.of("doorbuster.admin-phone", ""));
        try {
            await().untilAsserted(
                            () -> assertThat(callerOf(admin.text("token"))).contains(plain));
            withRedisKilled(() -> {});
            assertThat(firstVerdictOn(admin)).contains(plain);
        } finally {
            restartWith(Map.of());
        }
    }
}
