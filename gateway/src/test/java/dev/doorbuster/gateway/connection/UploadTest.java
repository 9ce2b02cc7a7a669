package dev.doorbuster.gateway.connection;

import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.gateway.GatewayTest;
import dev.doorbuster.gateway.Wire;
import dev.doorbuster.testing.StandIn.Reply;
import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Only a file from somebody with a login may be large. The memory for uploads is 20 MB, and 8 MB for all else. */
class UploadTest extends GatewayTest {
    private static final String UPLOAD = "POST /api/images";
    private static final int MOST = 10 << 20;
    private static final String SMALL = "x".repeat(1 << 20);

    @BeforeEach
    void answerWithTheLength() {
        shops.override(
                UPLOAD,
                call -> new Reply(201, Map.of(), "" + call.request().body().length()));
    }

    @Test
    void tenMegabytesPassAgainAndAgainOnOneConnection() throws IOException {
        var token = tokenOf(freshId());
        var wire = connect();

        for (int i = 0; i < 3; i++) {
            var answer = wire.send(headOf(token, MOST)).send(new byte[MOST]).read();
            assertThat(answer.expect(201).body()).isEqualTo("" + MOST);
        }
    }

    @Test
    void aFileWaitsInItsSocketWhileItsSenderIsChecked() throws IOException {
        var token = tokenOf(freshId());
        var wire = connect();
        wire.send(headOf(token, MOST)).send(new byte[MOST]).read().expect(201);

        redis(commands -> commands.clientPause(300));

        wire.send(headOf(token, MOST)).send(new byte[MOST]).read().expect(201);
    }

    @Test
    void aFileMayComeInChunks() throws IOException {
        var head = head(UPLOAD, "Authorization: " + tokenOf(freshId()), "Transfer-Encoding: chunked");

        var answer =
                connect().send(head + "100000\r\n" + SMALL + "\r\n0\r\n\r\n").read();

        assertThat(answer.expect(201).body()).isEqualTo("" + SMALL.length());
    }

    @Test
    void strangersAndOtherCallsAndLargerFilesAreRefusedByTheirHead() throws IOException {
        var token = tokenOf(freshId());

        connect().send(head(UPLOAD, "Content-Length: " + MOST)).read().expect(401, "UNAUTHENTICATED");
        connect().send(headOf(token + "x", MOST)).read().expect(401, "UNAUTHENTICATED");
        connect().send(headOf(token, MOST + 1)).read().expect(413, "TOO_LARGE");
        connect()
                .send(head("POST /api/shops", "Authorization: " + token, "Content-Length: 140000"))
                .read()
                .expect(413, "TOO_LARGE");
    }

    @Test
    void oneUserLeavesRoomForOthersAndAHangUpGivesItBack() throws IOException {
        var token = tokenOf(freshId());
        var unfinished = begin(token);
        var user = visitor().with("Authorization", token);

        user.post("/api/images", SMALL).expect(429, "RATE_LIMITED");
        loggedIn().post("/api/images", SMALL).expect(201);
        await().pollInSameThread().untilAsserted(() -> {
            begin(tokenOf(freshId())); // Refused if the answered upload has yet to give its room back.
            loggedIn().post("/api/images", SMALL).expect(503, "UNAVAILABLE");
        });

        unfinished.close();
        await().until(() -> user.post("/api/images", SMALL).status() == 201);
    }

    @Test
    void aFileHasMoreTimeThanOtherBodies() throws IOException {
        var slow = begin(tokenOf(freshId()));
        var other = connect().send(head("POST /api/shops", "Content-Length: 5", "Expect: 100-continue"));
        other.read().expect(100);

        clock.advance(Duration.ofSeconds(60));

        other.read().expect(408, "REQUEST_TIMEOUT");
        slow.send("x").read().expect(201);
    }

    @Test
    void aPictureKeepsItsCaching() {
        var forGood = "max-age=31536000, public, immutable";
        shops.override("GET /api/images/*", _ -> new Reply(200, Map.of("Cache-Control", forGood), "pixels"));

        assertThat(visitor().get("/api/images/a.jpg").header("Cache-Control")).isEqualTo(forGood);
    }

    /** The 100 comes once the upload has asked for its room, and rooms are given in the order of asking. */
    private Wire begin(String token) throws IOException {
        var wire = connect()
                .send(head(UPLOAD, "Authorization: " + token, "Content-Length: " + MOST, "Expect: 100-continue"));
        wire.read().expect(100);
        return wire.send(new byte[MOST - 1]);
    }

    private static String headOf(String token, int length) {
        return head(UPLOAD, "Authorization: " + token, "Content-Length: " + length);
    }
}
