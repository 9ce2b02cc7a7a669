package dev.doorbuster.system;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.client.User;
import java.io.IOException;
import java.net.Socket;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What HTTP clients may do on one connection, whether a shortcut or a route answers them. */
class ConnectionTest extends SystemTest {
    private final User buyer = api.buyer();

    @Test
    void pipelinedRequestsAreAnsweredInOrderWhoeverAnswersThem() throws IOException {
        var claim = "POST /api/vouchers/" + api.openSale(1) + "/claims";

        var answers = exchange(
                request("GET /api/categories", ""),
                request(claim, "Content-Length: 2\r\n") + "{}",
                request("GET /api/categories", ""),
                request("GET /api/orders/1", ""),
                request(claim, ""),
                request("POST /api/me/addresses", "Content-Type: application/json\r\nContent-Length: 2\r\n") + "{}",
                request("GET /api/categories", "Connection: close\r\n"));

        assertThat(statuses(answers)).containsExactly("200", "202", "200", "404", "409", "400", "200");
    }

    @Test
    void aClaimOverHttp10OrOneThatAsksBeforeSendingItsBodyEndsTheConnection() throws IOException {
        var claim = "POST /api/vouchers/" + api.openSale(1) + "/claims";

        assertThat(statuses(exchange(request(claim, "").replace("HTTP/1.1", "HTTP/1.0"))))
                .containsExactly("202");
        assertThat(statuses(exchange(request(claim, "Expect: 100-continue\r\nContent-Length: 2\r\n"))))
                .containsExactly("409");
    }

    @Test
    void aBodyInChunksArrivesWholeAndNoClientCanHaveTheHandOverDropped() throws IOException {
        var headers = """
                Content-Type: application/json\r
                Transfer-Encoding: chunked\r
                Connection: close, X-Doorbuster-Caller, X-Doorbuster-Secret\r
                """;

        assertThat(exchange(request("PATCH /api/me", headers) + "c\r\n{\"nickname\":\r\n6\r\n\"Ada\"}\r\n0\r\n\r\n"))
                .startsWith("HTTP/1.1 200")
                .containsIgnoringCase("Content-Length: ")
                .contains("\"nickname\":\"Ada\"");
    }

    @Test
    void anAnswerToHeadHasNoBodyAndLeavesTheConnectionUsable() throws IOException {
        var answers = exchange(request("HEAD /api/me", ""), request("GET /api/me", "Connection: close\r\n"));

        assertThat(statuses(answers)).containsExactly("200", "200");
        assertThat(answers).containsOnlyOnce("nickname");
    }

    @ParameterizedTest
    @ValueSource(strings = {"火锅", "50%", "a|b"})
    void aUrlThatIsNotEncodedGetsAProblemThatSaysSo(String text) throws IOException {
        assertThat(exchange(request("GET /api/shops?q=" + text, "Connection: close\r\n")))
                .startsWith("HTTP/1.1 400")
                .contains("INVALID_REQUEST", "percent-encoded");
    }

    private String request(String line, String headers) {
        return line + " HTTP/1.1\r\nHost: shop\r\nAuthorization: " + buyer.token() + "\r\n" + headers + "\r\n";
    }

    /** Sends all at once, and reads until the gateway closes the connection. */
    private static String exchange(String... requests) throws IOException {
        try (var socket = new Socket(stack.url().getHost(), stack.url().getPort())) {
            socket.setSoTimeout(20_000);
            socket.getOutputStream().write(String.join("", requests).getBytes(UTF_8));
            return new String(socket.getInputStream().readAllBytes(), UTF_8);
        }
    }

    private static List<String> statuses(String answers) {
        return Pattern.compile("(?<=HTTP/1\\.[01] )\\d{3}")
                .matcher(answers)
                .results()
                .map(MatchResult::group)
                .toList();
    }
}
