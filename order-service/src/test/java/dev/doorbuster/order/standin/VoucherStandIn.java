package dev.doorbuster.order.standin;

import static dev.doorbuster.testing.ServiceTest.clock;
import static dev.doorbuster.testing.ServiceTest.freshId;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.client.User;
import dev.doorbuster.testing.Neighbour;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import tools.jackson.databind.JsonNode;

/** voucher-service: its offers, and a ledger in which a claim holds a unit until order-service releases it. */
public final class VoucherStandIn extends Neighbour {
    public static final String RELEASES = "POST /internal/releases";

    private static final Instant ID_EPOCH = Instant.parse("2025-01-01T00:00:00Z");
    private static final List<String> TERMS = List.of(
            "voucherId",
            "shopId",
            "title",
            "priceCents",
            "valueCents",
            "validUntil",
            "payWithinSeconds",
            "rules",
            "usability");

    private record Claim(String sale, String buyerId, Map<String, Object> terms) {}

    private final Map<String, Map<String, Object>> vouchers = new HashMap<>();
    private final Map<String, Integer> stocks = new HashMap<>();
    private final Map<String, Claim> claims = new HashMap<>();
    private final Map<String, Set<String>> holders = new HashMap<>();
    private final Set<String> locked = new HashSet<>();
    private long lastId;

    public VoucherStandIn() {
        super("voucher-service");
        on(
                "POST /internal/voucher-offers",
                call -> call.items().stream().map(JsonNode::asString).collect(toMap(id -> id, this::offer)));
        on(
                "POST /internal/claim-lookups",
                call -> deliveries(call.items().stream().map(JsonNode::asString).toList()));
        on(RELEASES, this::release);
    }

    /** Returns the id of an ordinary voucher for 500 cents, unless the fields, named as in the API, say otherwise. */
    public synchronized String list(String shopId, Map<String, ?> fields) {
        var id = freshId();
        var voucher = new HashMap<String, Object>(
                Map.of("title", "Lunch for two", "priceCents", 500, "valueCents", 1000, "payWithinSeconds", 1800));
        voucher.putAll(Map.of("voucherId", Long.valueOf(id), "shopId", Long.valueOf(shopId), "status", "LISTED"));
        voucher.putAll(fields);
        vouchers.put(id, voucher);
        return id;
    }

    public synchronized String openSale(String shopId, int stock, Map<String, ?> fields) {
        var id = list(shopId, fields);
        stocks.put(id, stock);
        holders.put(id, new HashSet<>());
        return id;
    }

    public synchronized void edit(String id, Map<String, ?> fields) {
        vouchers.get(id).putAll(fields);
    }

    /** Returns the order's id, and delivers nothing. A unit must be free, and the buyer must hold none. */
    public synchronized String claim(User buyer, String sale) {
        assertThat(remaining(sale)).as("free units").isPositive();
        assertThat(holders.get(sale)).map(order -> claims.get(order).buyerId()).doesNotContain(buyer.id());
        // In the upper half of a millisecond's ids, which order-service's own do not reach.
        lastId =
                Math.max(lastId + 1, Duration.between(ID_EPOCH, clock.instant()).toMillis() * 4096 + 2048);
        var orderId = Long.toString(lastId * 1024 + Long.parseLong(buyer.id()) % 1024);
        claims.put(orderId, new Claim(sale, buyer.id(), termsOf(sale)));
        holders.get(sale).add(orderId);
        return orderId;
    }

    /** The body of POST /internal/deliveries for those of the orders that were claimed. */
    public synchronized List<?> deliveries(List<String> orderIds) {
        return orderIds.stream()
                .filter(claims::containsKey)
                .map(id -> Map.of(
                        "terms",
                        claims.get(id).terms(),
                        "winners",
                        List.of(List.of(
                                Long.valueOf(id), Long.valueOf(claims.get(id).buyerId())))))
                .toList();
    }

    public synchronized long held(String sale) {
        return holders.get(sale).size();
    }

    public synchronized long remaining(String sale) {
        return stocks.get(sale) - held(sale);
    }

    /** Until {@link #recover()}, the sale's releases meet a lock. */
    public synchronized void lock(String sale) {
        locked.add(sale);
    }

    @Override
    public synchronized void recover() {
        locked.clear();
        super.recover();
    }

    private synchronized Map<String, Object> offer(String id) {
        var voucher = vouchers.get(id);
        var offer = new HashMap<String, Object>(Map.of("exists", voucher != null, "flash", stocks.containsKey(id)));
        if (voucher == null) return offer;
        var validUntil = (Instant) voucher.getOrDefault("validUntil", Instant.MAX);
        if (voucher.get("status").equals("LISTED") && clock.instant().isBefore(validUntil)) {
            offer.put("terms", termsOf(id));
        }
        boolean free = ((Number) voucher.get("priceCents")).longValue() == 0;
        offer.put("perBuyerLimit", voucher.getOrDefault("perBuyerLimit", free ? 1 : null));
        return offer;
    }

    private Map<String, Object> termsOf(String id) {
        var terms = new HashMap<>(vouchers.get(id));
        terms.keySet().retainAll(TERMS);
        return terms;
    }

    private synchronized List<Long> release(Call call) {
        var again = new ArrayList<Long>();
        for (var release : call.items()) {
            var sale = release.required("voucherId").asString();
            if (locked.contains(sale)) {
                again.add(Long.valueOf(sale));
                continue;
            }
            for (var order : release.required("orderIds")) {
                assertThat(claims.get(order.asString()).sale()).isEqualTo(sale);
                holders.get(sale).remove(order.asString());
            }
        }
        return again;
    }
}
