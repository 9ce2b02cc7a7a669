package dev.doorbuster.demo;

import dev.doorbuster.client.Api;
import dev.doorbuster.runner.LaunchException;
import dev.doorbuster.runner.Replica;
import dev.doorbuster.runner.Service;
import dev.doorbuster.runner.Stack;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Takes one service from one replica to three, kills one and goes back, all under load, and then audits the sale.
 *
 * @param pause how long each shopper rests between rounds
 */
public record ScaleDemo(Stack stack, Service service, Duration step, Duration pause, Consumer<String> out) {
    private static final int STOCK = 100;
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    public void run() {
        out.accept("All replicas share this machine's %s cores, so more of them add no throughput here."
                .formatted(Runtime.getRuntime().availableProcessors()));
        out.accept("What to watch is how the work spreads, and that a crash loses nothing.");
        int before = stack.settings().replicas(service);
        var api = new Api(List.of(stack.url()));
        var shop = api.openShop(Map.of("name", "Scaling demo"));
        var sale = api.openSale(shop, STOCK, Map.of());
        try {
            stack.scale(service, 1);
            var shoppers = new Shoppers(api, shop, sale);
            useGateways(shoppers, 1);
            try (var _ = shoppers.start(pause);
                    var _ = new Board(stack, service, shoppers, out).start()) {
                steps(shoppers);
            }
            audit(api, sale, shoppers);
        } finally {
            stack.scale(service, before);
            api.admin().patch("/api/vouchers/" + sale, Map.of("status", "DELISTED"));
            api.admin().patch("/api/shops/" + shop, Map.of("status", "CLOSED"));
        }
    }

    private void steps(Shoppers shoppers) {
        show("One " + service, () -> {});
        show("Scaling to three", () -> {
            stack.scale(service, 3);
            useGateways(shoppers, 3);
        });
        var victim = stack.replica(service, 3);
        show("Killing " + victim, () -> {
            victim.kill();
            useGateways(shoppers, 2);
        });
        show("Back to one", () -> {
            useGateways(shoppers, 1);
            stack.scale(service, 1);
        });
    }

    private void show(String title, Runnable change) {
        out.accept("\n" + title);
        change.run();
        Repeated.rest(step);
    }

    /** Nothing stands before the local gateways, so the shoppers are told what a load balancer would know. */
    private void useGateways(Shoppers shoppers, int count) {
        shoppers.use(stack.replicas(Service.GATEWAY).stream()
                .limit(service == Service.GATEWAY ? count : 1)
                .map(Replica::url)
                .toList());
    }

    private void audit(Api api, String sale, Shoppers shoppers) {
        var deadline = Instant.now().plus(PATIENCE);
        var audit = api.audit(sale);
        while (!audit.text("consistent").equals("true")) {
            if (Instant.now().isAfter(deadline)) throw new LaunchException("the audit failed: " + audit.body());
            Repeated.rest(Duration.ofMillis(250));
            audit = api.audit(sale);
        }
        out.accept("\n%,d requests, %,d errors. Each of the %,d order ids that buyers got is an order."
                .formatted(shoppers.requests(), shoppers.errors(), shoppers.confirmOrders()));
        out.accept("Audit: " + audit.body());
    }
}
