package dev.doorbuster.order.statement;

import static dev.doorbuster.order.shard.EachDatabase.SELECT_SLOWLY;
import static java.util.Collections.nCopies;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.doorbuster.common.page.Period;
import dev.doorbuster.order.shard.EachDatabase;
import java.sql.Timestamp;
import java.util.List;
import java.util.Map;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Adds up the journal. Each row counts on its own date, so a later refund changes no earlier statement (P11). */
@Component
public class Statements {
    public static final int SHOPS_AT_ONCE = 100;

    /** One SELECT for each shop. In one for all, MySQL would test every row against every shop's range. */
    private static final String SUMS = """
            ?, SUM(GREATEST(earned_cents, 0)), -SUM(LEAST(earned_cents, 0)), SUM(commission_cents)
            FROM journal FORCE INDEX (by_shop) WHERE earned_cents <> 0 AND shop_id = ? AND at >= ? AND at < ?""";

    private final EachDatabase databases;

    Statements(EachDatabase databases) {
        this.databases = databases;
    }

    public Statement of(long shopId, Period period) {
        var parts = databases.ask(database -> sums(database, "SELECT ", Map.of(shopId, period)));
        return requireNonNull(byShop(parts).get(shopId));
    }

    /** For up to {@link #SHOPS_AT_ONCE} shops, each with a period of its own, which may be all of its years. */
    public Map<Long, Statement> of(Map<Long, Period> periods) {
        return periods.isEmpty()
                ? Map.of()
                : byShop(databases.inSnapshot(database -> sums(database, SELECT_SLOWLY, periods)));
    }

    private static List<Map.Entry<Long, Statement>> sums(
            JdbcClient database, String select, Map<Long, Period> periods) {
        var query = database.sql(select + String.join(" UNION ALL SELECT ", nCopies(periods.size(), SUMS)));
        periods.forEach((shopId, period) ->
                query.params(shopId, shopId, Timestamp.from(period.from()), Timestamp.from(period.to())));
        return query.query((row, _) ->
                        Map.entry(row.getLong(1), Statement.of(row.getLong(2), row.getLong(3), row.getLong(4))))
                .list();
    }

    private static Map<Long, Statement> byShop(List<List<Map.Entry<Long, Statement>>> parts) {
        return parts.stream()
                .flatMap(List::stream)
                .collect(toMap(Map.Entry::getKey, Map.Entry::getValue, Statement::plus));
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
