package dev.doorbuster.user.device;

import static dev.doorbuster.client.Api.freshPhone;
import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.client.Answer;
import dev.doorbuster.common.caller.Caller;
import dev.doorbuster.common.caller.Sessions;
import dev.doorbuster.common.caller.Sessions.Verdict;
import dev.doorbuster.common.hash.Sha256;
import dev.doorbuster.common.problem.Failures;
import dev.doorbuster.user.device.RedisCluster.Node;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** On a Redis Cluster every node has sessions, and keeps the promises for them by itself. */
@Tag("slow")
@SuppressWarnings("NullAway.Init") // Set before all tests.
class ClusterTest extends DeviceSteps {
    private static RedisCluster cluster;

    @BeforeAll
    static void moveToACluster(@TempDir Path directory) {
        cluster = new RedisCluster(directory);
        restartWith(cluster.settings());
        // Lettuce connects to a node at its first use, and may reject a command in that moment.
        await().ignoreExceptionsMatching(Failures::isOutage).until(bean(Sessions.class)::currentRun, _ -> true);
    }

    @AfterAll
    static void moveBack() {
        restartWith(Map.of());
        cluster.close();
    }

    @Test
    void oneBatchIsAnsweredInItsOrderFromAllNodes() {
        var devices = cluster.nodes.reversed().stream()
                .flatMap(node -> Stream.of(deviceOn(node, freshPhone()), deviceOn(node, freshPhone())))
                .toList();

        assertThat(verdictsOn(devices))
                .containsExactlyElementsOf(
                        devices.stream().map(ClusterTest::loggedIn).toList());
    }

    @Test
    void blocksAppointmentsAndEndingsHoldOnEveryNode() {
        var devices = cluster.nodes.stream().map(node -> deviceOn(node, phone)).toList();
        long id = userOf(devices.getFirst());

        admin().put("/api/users/" + id + "/block", Map.of("reason", "Runs a script"))
                .expect(200);
        assertThat(verdictsOn(devices)).containsOnly(new Verdict.LoggedIn(Caller.parse(id + ":blocked")));

        admin().delete("/api/users/" + id + "/block").expect(204);
        admin().put("/api/admins/" + id).expect(200);
        assertThat(verdictsOn(devices)).containsOnly(new Verdict.LoggedIn(new Caller(id, true)));

        bean(Devices.class).endAll(id);
        devices.forEach(DeviceSteps::assertEnded);
    }

    @Test
    void aSessionOfTheFirstReleaseIsFoundAndCanBeEnded() {
        var owner = newDevice();
        var token = UUID.randomUUID().toString();
        cluster.nodes.getFirst().cli("-c SETEX {session}:%s 600 %s".formatted(Sha256.hex(token), userOf(owner)));
        assertThat(callerOf(token)).contains(new Caller(userOf(owner), false));

        as(owner, token).delete("/api/sessions/current").expect(204);

        assertThat(callerOf(token)).isEmpty();
    }

    @Test
    void aNodeBackFromASnapshotAnswersOnlyOnceItIsToldWhileTheOthersGoOn() throws SQLException {
        var node = cluster.nodes.get(1);
        var leaves = deviceOn(node, freshPhone());
        var blocked = deviceOn(node, freshPhone());
        var elsewhere = deviceOn(cluster.nodes.getFirst(), freshPhone());
        var batch = List.of(leaves, blocked, elsewhere);
        assertThat(node.cli("SAVE")).isEqualTo("OK");
        as(leaves).delete("/api/sessions/current").expect(204);
        admin().put("/api/users/" + userOf(blocked) + "/block", Map.of("reason", "Runs a script"))
                .expect(200);

        try (var _ = hold("LOCK TABLES ending WRITE")) {
            node.kill();
            assertThat(verdictsOn(batch))
                    .hasExactlyElementsOfTypes(Verdict.Unknown.class, Verdict.Unknown.class, Verdict.LoggedIn.class);
            node.start();
            await().until(() -> verdictsOn(List.of(leaves)).getFirst() instanceof Verdict.Unknown(var outage)
                    && String.valueOf(outage.getMessage()).contains("Logins cannot be checked"));
            assertThat(verdictsOn(List.of(elsewhere))).containsExactly(loggedIn(elsewhere));
        }

        assertThat(firstVerdictOn(leaves)).isEmpty();
        assertThat(firstVerdictOn(blocked)).contains(Caller.parse(userOf(blocked) + ":blocked"));
    }

    /** Logs in until a session lands there, which fails if none ever does. */
    private static Answer deviceOn(Node node, String phone) {
        return await().until(
                        () -> newDevice(anyone(), phone),
                        device -> !node.cli("KEYS *:" + Sha256.hex(device.text("token")))
                                .isEmpty());
    }

    private static List<Verdict> verdictsOn(List<Answer> devices) {
        return bean(Sessions.class)
                .check(devices.stream().map(device -> device.text("token")).toList());
    }

    private static Verdict loggedIn(Answer device) {
        return new Verdict.LoggedIn(new Caller(userOf(device), false));
    }
}
