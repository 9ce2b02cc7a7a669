package dev.doorbuster.system.fault;

import static dev.doorbuster.system.fault.Rig.await;
import static java.util.stream.Collectors.toMap;

import dev.doorbuster.client.Answer;
import dev.doorbuster.client.Api;
import dev.doorbuster.client.Client;
import dev.doorbuster.client.Together;
import dev.doorbuster.system.fault.Call.Action;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import java.util.regex.Pattern;

/**
 * Mixed work, with every answer recorded. Each buyer acts from two devices at once, so their own calls race. A call
 * whose outcome is unknown is sent again, and so is every fifth that succeeded.
 */
final class Workload implements AutoCloseable {
    /** It divides no price, so what is left of an order is never just as much. */
    static final long PART_CENTS = 70;

    private static final String KEY = "Idempotency-Key";
    private static final int ATTEMPTS = 3;
    private static final int LONGEST_REST_MILLIS = 160;
    private static final Pattern TAKEN = Pattern.compile(">(Paid|Refunded)<");

    final Pace pace;

    private final Queue<Call> calls = new ConcurrentLinkedQueue<>();
    private final Map<String, String> redemptionCodes = new ConcurrentHashMap<>();
    private final Set<String> flashOrders = ConcurrentHashMap.newKeySet();
    private final List<CompletableFuture<?>> devices = new ArrayList<>();
    private final Shop shop;
    private final List<URI> gateways;
    private volatile boolean stopped;

    Workload(Shop shop, List<URI> gateways, Random seeds, Pace pace) {
        this.pace = pace;
        this.shop = shop;
        this.gateways = gateways;
        for (var buyer : shop.buyers()) {
            var orderIds = new CopyOnWriteArrayList<String>();
            for (int i = 0; i < 2; i++) {
                var device = new Device(buyer, orderIds, new Random(seeds.nextLong()));
                devices.add(Together.inBackground(() -> {
                    device.run();
                    return device;
                }));
            }
        }
    }

    /** In the order of their answers. */
    List<Call> calls() {
        return List.copyOf(calls);
    }

    /** Asks the provider about the payments that it never confirmed, and returns those whose money it has taken. */
    List<Call> seenAtTheProvider() {
        var unconfirmed = calls.stream()
                .filter(call -> call.action() == Action.PAY_PROVIDER_LATE
                        || (call.action() == Action.PAY_PROVIDER && call.unknown()))
                .collect(toMap(Call::key, call -> call, (first, _) -> first));
        var provider = new Client(gateways.getFirst());
        return unconfirmed.values().stream()
                .filter(call -> TAKEN.matcher(await().until(
                                        () -> provider.get(call.key()),
                                        page -> page.status() == 200 || page.status() == 404)
                                .body())
                        .find())
                .map(call -> new Call(Action.SEE_PAID, call.buyerId(), call.key(), call.orderId(), 200, Instant.now()))
                .toList();
    }

    /** Returns once every request has its answer. */
    @Override
    public void close() {
        stopped = true;
        devices.forEach(CompletableFuture::join);
    }

    private final class Device {
        private final Person buyer;
        private final List<String> orderIds;
        private final Random random;

        Device(Person buyer, List<String> orderIds, Random random) {
            this.buyer = buyer;
            this.orderIds = orderIds;
            this.random = random;
        }

        void run() {
            while (!stopped) {
                switch (random.nextInt(orderIds.isEmpty() ? 9 : 30)) {
                    case 0, 1, 2, 3, 4, 5 ->
                        send(
                                buyer,
                                Action.CLAIM,
                                "",
                                client -> shop.draw() ? client.join(shop.saleId()) : client.claim(shop.saleId()));
                    case 6, 7, 8 -> checkOut();
                    case 9, 10, 11, 12, 13 -> pay(recentOrder());
                    case 14, 15, 16, 17 -> cancel();
                    case 18, 19, 20, 21 -> refund();
                    case 22, 23 -> redeem();
                    case 24 ->
                        amend(Action.REFUND_PART, "/refunds", Map.of("amountCents", PART_CENTS, "reason", "Late"));
                    case 25 -> amend(Action.UNDO_REDEMPTION, "/redemption-reversals", Map.of("reason", "Mistake"));
                    case 26 -> restock();
                    default -> payProvider();
                }
            }
        }

        private void checkOut() {
            int units = 1 + random.nextInt(3);
            var quantity = Map.of("quantity", units);
            send(buyer, Action.FILL_CART, "", client -> client.put("/api/cart/items/" + shop.skuId(), quantity));
            var key = UUID.randomUUID().toString();
            var selection = new HashMap<>(Map.of("shopId", shop.id(), "receiver", Api.RECEIVER, "note", key));
            if (random.nextBoolean()) selection.put("expectedTotalCents", units * Shop.SKU_CENTS);
            send(
                    buyer,
                    Action.CHECK_OUT,
                    key,
                    "",
                    client -> client.with(KEY, key).post("/api/cart/checkout", selection));
        }

        private void pay(String orderId) {
            send(
                    buyer,
                    Action.PAY,
                    orderId,
                    client -> client.post("/api/orders/" + orderId + "/payments", Map.of("method", "BALANCE")));
        }

        /** With the provider's page open, the order may be closed or paid another way. The money must then go back. */
        private void payProvider() {
            var orderId = recentOrder();
            var method = Map.of("method", random.nextBoolean() ? "ALIPAY" : "WECHAT");
            var chosen = send(
                    buyer,
                    Action.CHOOSE_PROVIDER,
                    "",
                    orderId,
                    client -> client.post("/api/orders/" + orderId + "/payments", method));
            var page = chosen.status() == 200 ? chosen.json().path("payUrl").asString("") : "";
            if (page.isEmpty()) return;
            if (random.nextInt(4) == 0) pay(orderId);
            if (random.nextInt(5) == 0) {
                send(buyer, Action.PAY_PROVIDER_LATE, page, orderId, client -> client.post(page + "/late-payment"));
            } else {
                send(buyer, Action.PAY_PROVIDER, page, orderId, client -> client.post(page + "/payment"));
            }
        }

        /** Each flash order that a buyer gives up costs a try, and a long round needs buyers who have some left. */
        private boolean sparesATry(String orderId) {
            return flashOrders.contains(orderId) && random.nextInt(8) > 0;
        }

        private void cancel() {
            var orderId = recentOrder();
            if (!sparesATry(orderId))
                send(
                        buyer,
                        Action.CANCEL,
                        orderId,
                        client -> client.post("/api/orders/" + orderId + "/cancel", Map.of()));
        }

        private void refund() {
            var orderId = recentOrder();
            var who = sparesATry(orderId) ? shop.staff() : buyer;
            send(who, Action.REFUND, orderId, client -> client.post("/api/orders/" + orderId + "/refund", Map.of()));
        }

        private void redeem() {
            var orderId = recentOrder();
            var code = redemptionCodes.get(orderId);
            if (code != null)
                asStaff(Action.REDEEM, orderId, "/api/shops/" + shop.id() + "/redemptions", Map.of("code", code));
        }

        private void amend(Action action, String path, Object body) {
            var orderId = recentOrder();
            asStaff(action, orderId, "/api/orders/" + orderId + path, body);
        }

        private void restock() {
            var one = Map.of("delta", 1);
            if (random.nextInt(3) == 0) {
                asStaff(Action.RESTOCK_SALE, "", "/api/vouchers/" + shop.saleId() + "/stock-adjustments", one);
            } else {
                asStaff(Action.RESTOCK_SKU, "", "/api/skus/" + shop.skuId() + "/stock-adjustments", one);
            }
        }

        private String recentOrder() {
            int count = orderIds.size();
            return orderIds.get(count - 1 - random.nextInt(Math.min(count, 3)));
        }

        private void asStaff(Action action, String orderId, String path, Object body) {
            var key = UUID.randomUUID().toString();
            send(
                    shop.staff(),
                    action,
                    key,
                    orderId,
                    client -> client.with(KEY, key).post(path, body));
        }

        private void send(Person who, Action action, String orderId, Function<Client, Answer> request) {
            send(who, action, "", orderId, request);
        }

        /** Returns the last answer. */
        private Answer send(Person who, Action action, String key, String orderId, Function<Client, Answer> request) {
            for (int attempt = 1; ; attempt++) {
                pace.rest(Duration.ofMillis(random.nextInt(LONGEST_REST_MILLIS)));
                var answer = who.send(gateways.get(random.nextInt(gateways.size())), request);
                var call = new Call(
                        action,
                        who.id(),
                        key,
                        orderId.isEmpty() ? orderIdIn(answer, action) : orderId,
                        answer.status(),
                        Instant.now());
                calls.add(call);
                remember(call, answer);
                boolean repeats = call.unknown() || (call.succeeded() && random.nextInt(5) == 0);
                if (!repeats || attempt == ATTEMPTS) return answer;
            }
        }

        private void remember(Call call, Answer answer) {
            if (call.gaveAnOrderId()) {
                if (call.action() == Action.CLAIM) flashOrders.add(call.orderId());
                orderIds.add(call.orderId());
            } else if (call.action() == Action.PAY && call.succeeded()) {
                answer.json()
                        .findValues("redemptionCode")
                        .forEach(code -> redemptionCodes.put(call.orderId(), code.asString()));
            }
        }

        private static String orderIdIn(Answer answer, Action action) {
            if (action == Action.CHECK_OUT && answer.status() == 201) return answer.id();
            return action == Action.CLAIM && answer.status() != Answer.NONE
                    ? answer.json().path("orderId").asString("")
                    : "";
        }
    }
}
