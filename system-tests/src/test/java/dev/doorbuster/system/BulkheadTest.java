package dev.doorbuster.system;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.client.Metrics;
import dev.doorbuster.runner.Service;
import java.io.IOException;
import java.net.Socket;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class BulkheadTest extends SystemTest {
    private static final int PLACES = 512;
    private static final int TOO_MANY = 8;

    private final List<Socket> waiting = new ArrayList<>();

    @AfterEach
    void hangUp() throws IOException {
        for (var socket : waiting) socket.close();
    }

    @Test
    void aFullServiceIsRefusedAtOnceHoldsUpNoOtherAndGetsItsPlacesBack() throws IOException {
        var buyer = api.buyer().at(stack.url());
        var shops = stack.replica(Service.SHOP_SERVICE, 1);
        double before = shed();

        shops.pause();
        for (int request = 0; request < PLACES + TOO_MANY; request++) ask("/api/products/0");
        await().until(() -> shed() == before + TOO_MANY);

        var refusal = buyer.get("/api/shops/0").expect(503, "UNAVAILABLE");
        assertThat(refusal.header("Retry-After")).isEqualTo("1");
        assertThat(shed()).isEqualTo(before + TOO_MANY + 1);
        buyer.get("/api/me").expect(200);
        // voucher-service's, though shop-service's paths match it too.
        api.anyone().at(stack.url()).post("/api/shops/0/vouchers", Map.of()).expect(401);
        assertThat(shed()).isEqualTo(before + TOO_MANY + 1);

        shops.resume();
        await().until(() -> buyer.get("/api/shops/0").status() == 404);
    }

    private void ask(String path) throws IOException {
        var socket = new Socket(stack.url().getHost(), stack.url().getPort());
        waiting.add(socket);
        socket.getOutputStream().write(("GET " + path + " HTTP/1.1\r\nHost: shop\r\n\r\n").getBytes(UTF_8));
    }

    private static double shed() {
        return Metrics.of(stack.replica(Service.GATEWAY, 1).managementUrl()).sum("doorbuster_requests_shed_total", "");
    }
}
