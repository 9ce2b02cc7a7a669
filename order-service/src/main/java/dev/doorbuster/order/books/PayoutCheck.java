package dev.doorbuster.order.books;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.doorbuster.common.page.Period;
import dev.doorbuster.order.books.Books.Check;
import dev.doorbuster.order.books.Books.Difference;
import dev.doorbuster.order.shard.BatchSql;
import dev.doorbuster.order.shard.EachDatabase;
import dev.doorbuster.order.statement.Statements;
import java.time.Instant;
import java.util.List;
import java.util.stream.Gatherers;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Adds up each shop's closed periods again. They must still come to what it was paid for them (P11). */
@Component
class PayoutCheck {
    private record Paid(long shopId, Instant until, long cents) {}

    private static final String PAID =
            "SELECT shop_id, MAX(ends_at) AS ends_at, SUM(amount_cents) FROM payout GROUP BY shop_id";

    private static final int MOST_LISTED = 100;

    private final EachDatabase databases;
    private final Statements statements;

    PayoutCheck(EachDatabase databases, Statements statements) {
        this.databases = databases;
        this.statements = statements;
    }

    List<Difference> differences() {
        return databases
                .ask(database -> database.sql(PAID)
                        .query((row, _) ->
                                new Paid(row.getLong(1), requireNonNull(BatchSql.time(row, "ends_at")), row.getLong(3)))
                        .list())
                .stream()
                .flatMap(List::stream)
                .gather(Gatherers.windowFixed(Statements.SHOPS_AT_ONCE))
                .flatMap(this::compare)
                .filter(pair -> pair.bookedCents() != pair.foundCents())
                .limit(MOST_LISTED)
                .toList();
    }

    private Stream<Difference> compare(List<Paid> shops) {
        var closed = statements.of(shops.stream()
                .collect(toMap(Paid::shopId, paid -> new Period(Period.ALL.from(), paid.until))));
        return shops.stream()
                .map(paid -> new Difference(
                        Check.PAYOUTS,
                        null,
                        null,
                        paid.shopId,
                        requireNonNull(closed.get(paid.shopId)).payableCents(),
                        paid.cents));
    }
}
