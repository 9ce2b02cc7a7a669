package dev.doorbuster.order.statement;

import static java.util.Collections.nCopies;
import static java.util.Objects.requireNonNull;

import dev.doorbuster.common.page.Period;
import dev.doorbuster.order.shard.EachDatabase;
import java.sql.Timestamp;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.springframework.stereotype.Component;

/** Adds up the journal. Each row counts on its own date, so a later refund changes no earlier statement (P11). */
@Component
public class Statements {
    public static final int SHOPS_AT_ONCE = 100;

    private static final String SUMS = """
            SELECT shop_id, SUM(GREATEST(earned_cents, 0)), -SUM(LEAST(earned_cents, 0)), SUM(commission_cents)
            FROM journal FORCE INDEX (by_shop) WHERE earned_cents <> 0 AND (${ranges}) GROUP BY shop_id""";

    private static final String RANGE = "shop_id = ? AND at >= ? AND at < ?";

    private final EachDatabase databases;

    Statements(EachDatabase databases) {
        this.databases = databases;
    }

    public Statement of(long shopId, Period period) {
        return requireNonNull(of(Map.of(shopId, period)).get(shopId));
    }

    /** For up to {@link #SHOPS_AT_ONCE} shops, each with a period of its own. */
    public Map<Long, Statement> of(Map<Long, Period> periods) {
        if (periods.isEmpty()) {
            return Map.of();
        }
        var statements = new HashMap<Long, Statement>();
        var ranges = new ArrayList<Object>();
        periods.forEach((shopId, period) -> {
            statements.put(shopId, Statement.EMPTY);
            ranges.addAll(List.of(shopId, Timestamp.from(period.from()), Timestamp.from(period.to())));
        });
        var sql = SUMS.replace("${ranges}", String.join(" OR ", nCopies(periods.size(), RANGE)));
        databases
                .ask(database -> database.sql(sql)
                        .params(ranges)
                        .query((row, _) ->
                                Map.entry(row.getLong(1), Statement.of(row.getLong(2), row.getLong(3), row.getLong(4))))
                        .list())
                .stream()
                .flatMap(List::stream)
                .forEach(part -> statements.merge(part.getKey(), part.getValue(), Statement::plus));
        return Map.copyOf(statements);
    }

    /** The next {@link #SHOPS_AT_ONCE} shops that the journal knows, by id. */
    public List<Long> shopsAfter(long shopId) {
        return databases
                .ask(database -> database.sql(
                                "SELECT DISTINCT shop_id FROM journal WHERE shop_id > ? ORDER BY shop_id LIMIT ?")
                        .params(shopId, SHOPS_AT_ONCE)
                        .query((row, _) -> row.getLong(1))
                        .list())
                .stream()
                .flatMap(List::stream)
                .distinct()
                .sorted()
                .limit(SHOPS_AT_ONCE)
                .toList();
    }
}
