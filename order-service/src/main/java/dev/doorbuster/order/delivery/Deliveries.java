package dev.doorbuster.order.delivery;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;

import dev.doorbuster.common.batch.Batcher;
import dev.doorbuster.common.job.InParallel;
import dev.doorbuster.common.sql.Transactions;
import dev.doorbuster.order.delivery.Delivery.Winner;
import dev.doorbuster.order.order.Order;
import dev.doorbuster.order.order.Orders;
import dev.doorbuster.order.order.Terms;
import dev.doorbuster.order.order.VoucherRules;
import dev.doorbuster.order.shard.Shard;
import java.time.Clock;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.cloud.openfeign.FeignClient;
import org.springframework.stereotype.Component;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;

/** Stores claims as orders. It only inserts, so a claim that arrives twice is one order and never undoes a later status (P3, P6). */
@Component
public class Deliveries {
    /** @param batch the queue of orders that were asked for before their delivery */
    @ConfigurationProperties("doorbuster.claim-lookups")
    record Settings(@DefaultValue Batcher.Bounds batch) {}

    @FeignClient(name = "voucher-service", contextId = "claims")
    interface ClaimClient {
        /** An order id that no claim has is left out. */
        @PostMapping("/internal/claim-lookups")
        List<Delivery> find(@RequestBody Set<Long> orderIds);
    }

    private final VoucherOrders orders;
    private final Orders stored;
    private final Batcher<Integer, Long, Long> fetches;
    private final Transactions transactions;
    private final Clock clock;

    Deliveries(
            VoucherOrders orders,
            Orders stored,
            ClaimClient claims,
            Transactions transactions,
            Settings settings,
            Clock clock) {
        this.orders = orders;
        this.stored = stored;
        this.fetches = new Batcher<>(settings.batch(), (_, orderIds) -> {
            store(claims.find(Set.copyOf(orderIds)));
            return orderIds;
        });
        this.transactions = transactions;
        this.clock = clock;
    }

    /** Stores an order that is still on its way, if the ledger has a claim with its id. A rush's winners ask together. */
    public void fetch(long orderId) {
        fetches.await(Shard.of(orderId).database(), orderId);
    }

    /** One transaction for each database. One that is down fails the call, but the other's orders are stored. */
    void store(List<Delivery> deliveries) {
        var byDatabase = new HashMap<Integer, Map<Terms, List<Winner>>>();
        for (var delivery : deliveries) {
            delivery.winners().stream()
                    .collect(groupingBy(winner -> Shard.of(winner.orderId()).database()))
                    .forEach((database, winners) -> byDatabase
                            .computeIfAbsent(database, _ -> new HashMap<>())
                            .computeIfAbsent(delivery.terms(), _ -> new ArrayList<>())
                            .addAll(winners));
        }
        InParallel.each(
                List.copyOf(byDatabase.entrySet()),
                part -> transactions.run(() -> store(part.getKey(), part.getValue())));
    }

    /** Orders that are stored already are left out, so that no delivery waits for one that is locked (P10). */
    private void store(int database, Map<Terms, List<Winner>> won) {
        var now = clock.instant();
        var ids =
                won.values().stream().flatMap(List::stream).map(Winner::orderId).toList();
        var known = stored.withIds(ids).stream().collect(toMap(Order::id, Order::buyerId));
        var made = new ArrayList<VoucherOrders.Made>();
        won.forEach((terms, winners) -> {
            var rulesHash = VoucherRules.hashOf(terms);
            made.add(new VoucherOrders.Made(
                    terms,
                    winners.stream()
                            .filter(winner -> !Objects.equals(known.get(winner.orderId()), winner.buyerId()))
                            .map(winner ->
                                    Order.forVoucher(winner.orderId(), winner.buyerId(), terms, rulesHash, true, now))
                            .toList()));
        });
        orders.store(database, made);
    }
}
