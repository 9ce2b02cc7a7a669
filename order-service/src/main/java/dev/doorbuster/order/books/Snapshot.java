package dev.doorbuster.order.books;

import static dev.doorbuster.order.shard.EachDatabase.SELECT_SLOWLY;
import static java.util.stream.Collectors.joining;

import dev.doorbuster.common.page.Period;
import dev.doorbuster.order.books.Books.Check;
import dev.doorbuster.order.books.Books.Difference;
import dev.doorbuster.order.provider.Method;
import dev.doorbuster.order.shard.Shard;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.springframework.jdbc.core.SimplePropertyRowMapper;
import org.springframework.jdbc.core.simple.JdbcClient;

/**
 * One database at one instant: the sums that the books are made of, and the payments, orders and wallets, which are
 * written by other statements and must come to the same (P11). A move commits in one database, so none is half in it.
 *
 * @param sandboxCents what the sandbox took in the period
 */
record Snapshot(Sums sums, long sandboxCents, List<Payments> payments, Orders orders, long walletsCents) {
    record Payments(Method method, long takenCents, long refundedCents) {}

    record Orders(long heldCents, long earnedCents) {}

    private static final String EVENTS = byEra("at", """
            type, method, COALESCE(SUM(cents), 0) AS cents, SUM(earned_cents) AS earned_cents,
                SUM(commission_cents) AS commission_cents
            FROM journal GROUP BY era, type, method""");

    private static final String ENTRIES = byEra("created_at", """
            reason, SUM(amount_cents) AS cents, SUM(play_cents) AS play_cents FROM wallet_entry GROUP BY era, reason""");

    private static final String PAYOUTS = byEra("recorded_at", "SUM(amount_cents) AS cents FROM payout GROUP BY era");

    private static final String SANDBOX = SELECT_SLOWLY + """
            COALESCE(SUM(cents), 0) FROM payment STRAIGHT_JOIN journal FORCE INDEX (by_order)
                ON journal.order_id = payment.order_id AND journal.attempt = payment.attempt
            WHERE sandbox AND type IN ('PAID', 'SURPLUS_RECEIVED') AND at >= :from AND at < :to""";

    private static final String PAYMENTS = SELECT_SLOWLY + """
            method, SUM(amount_cents) AS taken_cents,
                SUM(IF(state = 'REFUNDED', amount_cents, returned_cents)) AS refunded_cents
            FROM payment WHERE state NOT IN ('OPEN', 'CLOSED') GROUP BY method""";

    private static final String ORDERS = SELECT_SLOWLY
            + "COALESCE(SUM(held), 0) AS held_cents, COALESCE(SUM(earned), 0) AS earned_cents FROM "
            + IntStream.range(0, Shard.TABLES)
                    .mapToObj("""
                            SELECT SUM(IF(status IN ('PAID', 'SHIPPED'), total_cents - refunded_cents, 0)) AS held,
                                SUM(IF(status IN ('REDEEMED', 'COMPLETED'), total_cents - refunded_cents, 0)) AS earned
                            FROM orders_%d"""::formatted)
                    .collect(joining(" UNION ALL ", "(", ") each_table"));

    private static final String WALLETS = SELECT_SLOWLY + "COALESCE(SUM(balance_cents), 0) FROM wallet";

    static Snapshot read(JdbcClient database, Period period) {
        var times = period.parameters();
        return new Snapshot(
                new Sums(
                        rows(database.sql(EVENTS).params(times), Sums.Events.class),
                        rows(database.sql(ENTRIES).params(times), Sums.Entries.class),
                        rows(database.sql(PAYOUTS).params(times), Sums.Payouts.class)),
                database.sql(SANDBOX).params(times).query(Long.class).single(),
                rows(database.sql(PAYMENTS), Payments.class),
                database.sql(ORDERS).query(Orders.class).single(),
                database.sql(WALLETS).query(Long.class).single());
    }

    List<Difference> differences(int database) {
        var pairs = new ArrayList<Difference>();
        for (var method : Method.values()) {
            long takenCents = payments.stream()
                    .filter(row -> row.method == method)
                    .mapToLong(Payments::takenCents)
                    .sum();
            pairs.add(new Difference(
                    Check.TAKEN, method, database, null, sums.by(method).takenCents(), takenCents));
        }
        long refundedCents =
                payments.stream().mapToLong(Payments::refundedCents).sum();
        var now = sums.position();
        var byWallet = sums.by(Method.BALANCE);
        pairs.addAll(List.of(
                pair(Check.REFUNDED, database, sums.refundedCents(), refundedCents),
                pair(Check.HELD, database, now.heldCents(), orders.heldCents),
                pair(Check.EARNED, database, sums.earnedCents(), orders.earnedCents),
                pair(
                        Check.WALLET_PAYMENTS,
                        database,
                        byWallet.takenCents() - byWallet.refundedCents(),
                        sums.spentFromWalletsCents()),
                pair(Check.WALLETS, database, now.walletsCents(), walletsCents)));
        return pairs.stream()
                .filter(pair -> pair.bookedCents() != pair.foundCents())
                .toList();
    }

    private static <T> List<T> rows(JdbcClient.StatementSpec query, Class<T> type) {
        return query.query(new SimplePropertyRowMapper<>(type)).list();
    }

    private static Difference pair(Check check, int database, long bookedCents, long foundCents) {
        return new Difference(check, null, database, null, bookedCents, foundCents);
    }

    private static String byEra(String time, String rest) {
        return SELECT_SLOWLY
                + "IF(%1$s < :from, 'BEFORE', IF(%1$s < :to, 'WITHIN', 'AFTER')) AS era, ".formatted(time)
                + rest;
    }
}
