package dev.doorbuster.gateway.route;

import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.client.Client;
import dev.doorbuster.gateway.GatewayTest;
import dev.doorbuster.testing.Neighbour;
import dev.doorbuster.testing.StandIn;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The routes of routes-with-filters.yml work as Spring Cloud Gateway documents. */
class FilterTest extends GatewayTest {
    /** A host that is none of our services. */
    private static final class Stranger extends StandIn {
        final List<Request> requests = new CopyOnWriteArrayList<>();

        @Override
        public Map<String, String> settings() {
            return Map.of();
        }

        @Override
        protected Reply answer(Request request) {
            requests.add(request);
            if (request.method().equals("DELETE")) return new Reply(204, Map.of(), "");
            return new Reply(200, Map.of("Cache-Control", "public, max-age=60"), "from elsewhere");
        }
    }

    private static final Stranger stranger = new Stranger();

    private final String user = freshId();
    private Client buyer;

    @BeforeAll
    static void startTheStranger() {
        stranger.start();
    }

    @AfterAll
    static void stopIt() {
        stranger.stop();
    }

    @Override
    protected Map<String, String> settings() {
        return Map.of(
                "spring.config.additional-location",
                "classpath:routes-with-filters.yml",
                "doorbuster.rush-batches.rush-at",
                "0",
                "stranger",
                stranger.url(),
                "orders",
                orders.url());
    }

    @BeforeEach
    void logIn() {
        buyer = visitor().with("Authorization", tokenOf(user));
    }

    @Test
    void noCallPassesTheFiltersByInABatch() {
        buyer.post("/api/orders", "{}");

        assertThat(orders.calls("POST /internal/rush/*")).isEmpty();
    }

    @Test
    void filtersChangeTheRequestAndTheAnswer() {
        var answer = buyer.with("Cookie", "a=b").put("/v2/cart/%E7%81%AB?n=1", "{}");

        assertThat(answer.expect(203).body()).isEqualTo("PUT /api/cart/%E7%81%AB?n=1&via=v2{}");
        assertThat(answer.headers().allValues("Cache-Control")).containsExactly("private");
        assertThat(answer.header("X-Everywhere")).isEqualTo("yes");
        var call = orders.calls(Neighbour.ALL).getFirst();
        assertThat(headerOf(call, "X-Forwarded-Proto")).isEqualTo("https");
        assertThat(headerOf(call, "Cookie")).isNull();
        assertThat(headerOf(call, "X-Doorbuster-Caller")).isEqualTo(user);
    }

    @Test
    void aRewrittenRequestGoesToItsRouteWhateverItsHostHeaderAndNoFilterNamesItsCaller() throws IOException {
        int before = stranger.requests.size();
        var request = head("GET /v2/cart", "X-Pose: 1:admin")
                .replace("Host: shop", "Host: " + stranger.url().substring("http://".length()));

        connect().send(request).read().expect(203);

        assertThat(headerOf(orders.calls(Neighbour.ALL).getFirst(), "X-Doorbuster-Caller"))
                .isNull();
        assertThat(stranger.requests).hasSize(before);
    }

    @Test
    void filtersCanSendARequestAgainAndRewriteABody() {
        users.override(
                Neighbour.ALL,
                _ -> users.calls(Neighbour.ALL).size() == 1 ? Neighbour.UNAVAILABLE : Map.of("id", "1", "phone", "2"));

        var answer = buyer.patch("/api/me", "{}");

        assertThat(answer.expect(200).body()).isEqualTo("{\"id\":\"1\"}");
        assertThat(answer.headers().allValues("Content-Type")).hasSize(1);
        assertThat(users.calls(Neighbour.ALL))
                .map(call -> call.request().body())
                .containsExactly("{}", "{}");
    }

    @Test
    void aFilterCanGiveTheAnswerItself() {
        assertThat(buyer.get("/old").expect(301).header("Location")).isEqualTo("/new");
    }

    @Test
    void aRouteCanHaveATimeoutOfItsOwn() {
        users.stall(Neighbour.ALL);

        buyer.get("/api/users").expect(503, "UNAVAILABLE");
    }

    @Test
    void aRouteWithFiltersKeepsNoAnswers() {
        var path = "/api/categories/" + freshId();
        for (int i = 0; i < 3; i++)
            assertThat(buyer.get(path).header("X-Everywhere")).isEqualTo("yes");
        assertThat(shops.calls(Neighbour.ALL)).hasSize(3);
    }

    @Test
    void aClaimMeetsNoFilter() {
        assertThat(buyer.claim("7").expect(202).header("X-Everywhere")).isEmpty();
    }

    @Test
    void anotherHostGetsTheRequestButNotTheSecretTheCallerOrTheToken() {
        var answer = buyer.post("/blog/posts?page=2", "{}");

        assertThat(answer.body()).isEqualTo("from elsewhere");
        assertThat(answer.header("Cache-Control")).isEqualTo("public, max-age=60");
        var request = stranger.requests.getLast();
        assertThat(request.uri() + request.body()).isEqualTo("/posts?page=2{}");
        assertThat(request.headers().getFirst("Host")).isEqualTo(service.url().getAuthority());
        assertLearnsNothing(request);

        buyer.with("Authorization", "Basic YTpi").get("/blog/drafts");
        assertThat(stranger.requests.getLast().headers().getFirst("Authorization"))
                .isEqualTo("Basic YTpi");
    }

    @Test
    void anotherHostsAnswerWithoutABodyEnds() {
        for (int i = 0; i < 2; i++)
            assertThat(buyer.delete("/blog/posts/1").expect(204).body()).isEmpty();
    }

    @Test
    void aHostThatAFilterChoosesOnARouteOfOursLearnsNothingEither() {
        buyer.with("X-Go-To", stranger.url() + "/chosen").get("/api/wallet").expect(200);

        assertThat(stranger.requests.getLast().uri()).hasToString("/chosen");
        assertLearnsNothing(stranger.requests.getLast());
    }

    @Test
    void aFixedHostThatIsDeclaredOursGetsTheHandOver() {
        assertThat(buyer.get("/api/orders").expect(200).header("Cache-Control")).isEqualTo("no-store");

        assertThat(headerOf(orders.calls(Neighbour.ALL).getFirst(), "X-Doorbuster-Caller"))
                .isEqualTo(user);
    }

    private static void assertLearnsNothing(StandIn.Request request) {
        assertThat(request.headers().keySet()).noneMatch(name -> name.matches("(?i)x-doorbuster.*|authorization"));
    }
}
