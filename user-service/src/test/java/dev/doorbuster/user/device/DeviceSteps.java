package dev.doorbuster.user.device;

import static dev.doorbuster.client.Api.freshPhone;
import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.client.Answer;
import dev.doorbuster.client.Client;
import dev.doorbuster.common.caller.Caller;
import dev.doorbuster.common.caller.Handover;
import dev.doorbuster.common.hash.Sha256;
import dev.doorbuster.common.problem.Failures;
import dev.doorbuster.user.UserServiceTest;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;

/** What a user's devices do. A device is known by its last answer from a login or a renewal. */
abstract class DeviceSteps extends UserServiceTest {
    final String phone = freshPhone();

    Answer newDevice() {
        return newDevice(anyone(), phone);
    }

    static Answer newDevice(Client client, String phone) {
        return logIn(client, phone, code(phone)).expect(201);
    }

    static Answer renew(Answer device) {
        return renew(anyone(), device.text("renewalToken"));
    }

    static Answer renew(Client client, String renewalToken) {
        return client.post("/api/session-renewals", Map.of("renewalToken", renewalToken));
    }

    static Client as(Answer device) {
        return as(device, device.text("token"));
    }

    static Client as(Answer device, String token) {
        return anyone().with("Authorization", "Bearer " + token).with(Handover.CALLER, device.text("user/id"));
    }

    static long userOf(Answer device) {
        return Long.parseLong(device.text("user/id"));
    }

    static String idOf(Answer device) {
        return device.text("token").substring(device.text("token").indexOf('.') + 1);
    }

    static List<String> devicesSeenBy(Answer device) {
        return as(device).get("/api/me/devices").expect(200).items().stream()
                .map(item -> item.get("id").asString())
                .toList();
    }

    /** The token of a session from before there were devices. */
    static String sessionWithoutDevice(Answer owner) {
        var token = "live-" + UUID.randomUUID();
        redis(r -> r.setex("{session}:" + Sha256.hex(token), 600, owner.text("user/id")));
        return token;
    }

    static Optional<Caller> firstVerdictOn(Answer device) {
        return await().ignoreExceptionsMatching(Failures::isOutage)
                .until(() -> callerOf(device.text("token")), _ -> true);
    }

    static void assertLoggedIn(Answer device) {
        assertThat(callerOf(device.text("token"))).isPresent();
        renew(device).expect(201);
    }

    static void assertEnded(Answer device) {
        assertThat(callerOf(device.text("token"))).isEmpty();
        renew(device).expect(401, "UNAUTHENTICATED");
    }
}
