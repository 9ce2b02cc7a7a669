package dev.doorbuster.order.payout;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import com.google.common.collect.Iterators;
import dev.doorbuster.common.json.Id;
import dev.doorbuster.common.page.Period;
import dev.doorbuster.order.journal.Seals;
import dev.doorbuster.order.statement.Statement;
import dev.doorbuster.order.statement.Statements;
import java.time.Instant;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.cloud.openfeign.FeignClient;
import org.springframework.stereotype.Component;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;

/** What shops are owed since their last payouts. The time is sealed first, so no amount here can still change (P11). */
@Component
class Dues {
    /** A negative amount payable is what the shop owes, and stays in its next period. */
    record Due(@Id long shopId, @Nullable String shopName, Instant from, Instant until, Statement statement) {
        Due named(@Nullable String name) {
            return new Due(shopId, name, from, until, statement);
        }
    }

    @FeignClient(name = "shop-service", contextId = "shopNames")
    interface ShopClient {
        @PostMapping("/internal/shop-names")
        Map<Long, String> names(@RequestBody List<Long> ids);
    }

    private final Statements statements;
    private final PayoutTable payouts;
    private final Seals seals;
    private final ShopClient shops;

    Dues(Statements statements, PayoutTable payouts, Seals seals, ShopClient shops) {
        this.statements = statements;
        this.payouts = payouts;
        this.seals = seals;
        this.shops = shops;
    }

    /** Its {@code from} is not before {@code until} if the shop has been paid that far. */
    Due of(long shopId, Instant until) {
        seals.sealUntil(until);
        return of(List.of(shopId), until).getFirst();
    }

    /** Of the shops whose balance is not zero, by id. They are read as they are asked for. */
    Iterator<Due> after(long shopId, Instant until) {
        seals.sealUntil(until);
        var batches = Stream.iterate(
                statements.shopsAfter(shopId), ids -> !ids.isEmpty(), ids -> statements.shopsAfter(ids.getLast()));
        return Iterators.concat(
                batches.map(ids -> unsettled(ids, until).iterator()).iterator());
    }

    private List<Due> unsettled(List<Long> shopIds, Instant until) {
        var dues = of(shopIds, until).stream()
                .filter(due -> due.statement().payableCents() != 0)
                .toList();
        if (dues.isEmpty()) {
            return dues;
        }
        var names = shops.names(dues.stream().map(Due::shopId).toList());
        return dues.stream().map(due -> due.named(names.get(due.shopId()))).toList();
    }

    private List<Due> of(List<Long> shopIds, Instant until) {
        var paidUntil = payouts.paidUntil(shopIds);
        var periods = shopIds.stream()
                .collect(toMap(id -> id, id -> new Period(paidUntil.getOrDefault(id, Period.ALL.from()), until)));
        var sums = statements.of(periods);
        return shopIds.stream()
                .map(id ->
                        new Due(id, null, requireNonNull(periods.get(id)).from(), until, requireNonNull(sums.get(id))))
                .toList();
    }
}
