package dev.doorbuster.order.statement;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.doorbuster.common.json.Id;
import dev.doorbuster.common.page.Period;
import dev.doorbuster.order.journal.Event;
import dev.doorbuster.order.shard.BatchSql;
import dev.doorbuster.order.shard.EachDatabase;
import dev.doorbuster.order.shard.Shard;
import io.swagger.v3.oas.annotations.media.Schema;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Timestamp;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** The rows of the journal that a statement adds up, newest first. */
@Component
class Lines {
    /** The amounts are negative when the shop gives back. */
    @Schema(name = "StatementLine")
    record Line(
            Instant at,
            @Id long orderId,
            String title,
            Event.Type type,
            long cents,
            int basisPoints,
            long commissionCents,
            long payableCents,
            @Nullable String reason) {
        Statement sums() {
            return Statement.of(Math.max(cents, 0), Math.max(-cents, 0), commissionCents);
        }
    }

    /** {@code number} orders the lines of one millisecond, across the databases. */
    record Place(Instant at, long number) {
        static final Place TOP = new Place(Period.ALL.to(), 0);

        static Place parse(String cursor) {
            var parts = cursor.split("_", 2);
            return new Place(
                    Instant.ofEpochMilli(Math.clamp(Long.parseLong(parts[0]), 0, TOP.at.toEpochMilli())),
                    Long.parseLong(parts[1]));
        }

        String cursor() {
            return at.toEpochMilli() + "_" + number;
        }
    }

    record Placed(Place place, Line line) {}

    private record Row(
            Place place,
            long orderId,
            Event.Type type,
            long cents,
            int basisPoints,
            long commissionCents,
            @Nullable String reason) {
        static Row read(ResultSet row) throws SQLException {
            return new Row(
                    new Place(requireNonNull(BatchSql.time(row, "at")), row.getLong("number")),
                    row.getLong("order_id"),
                    Event.Type.valueOf(row.getString("type")),
                    row.getLong("earned_cents"),
                    row.getInt("basis_points"),
                    row.getLong("commission_cents"),
                    row.getString("reason"));
        }

        Placed titled(String title) {
            long payableCents = cents - commissionCents;
            return new Placed(
                    place,
                    new Line(
                            place.at, orderId, title, type, cents, basisPoints, commissionCents, payableCents, reason));
        }
    }

    private static final String BELOW = """
            SELECT at, %1$s AS number, order_id, type, earned_cents, basis_points, commission_cents, reason
            FROM journal FORCE INDEX (by_shop)
            WHERE shop_id = :shop AND at >= :from AND at < :to AND earned_cents <> 0
                AND at <= :at AND (at < :at OR %1$s < :number)
            ORDER BY at DESC, id DESC LIMIT :rows""".formatted("id * %1$d + MOD(order_id, %1$d)".formatted(Shard.DATABASES));

    private static final String TITLES =
            "SELECT id, title FROM" + BatchSql.IDS + "STRAIGHT_JOIN orders_${n} FORCE INDEX (PRIMARY) ON id = wanted";

    private final EachDatabase databases;
    private final BatchSql sql;

    Lines(EachDatabase databases, BatchSql sql) {
        this.databases = databases;
        this.sql = sql;
    }

    List<Placed> below(Place place, long shopId, Period period, int rows) {
        var found = databases
                .ask(database -> database.sql(BELOW)
                        .params(period.parameters())
                        .param("shop", shopId)
                        .param("at", Timestamp.from(place.at()))
                        .param("number", place.number())
                        .param("rows", rows)
                        .query((row, _) -> Row.read(row))
                        .list())
                .stream()
                .flatMap(List::stream)
                .sorted(comparing(Row::place, comparing(Place::at).thenComparingLong(Place::number))
                        .reversed())
                .limit(rows)
                .toList();
        var titles = sql
                .query(
                        TITLES,
                        found.stream().map(Row::orderId).distinct().toList(),
                        (row, _) -> Map.entry(row.getLong(1), row.getString(2)))
                .stream()
                .collect(toMap(Map.Entry::getKey, Map.Entry::getValue));
        return found.stream()
                .map(row -> row.titled(titles.getOrDefault(row.orderId(), "")))
                .toList();
    }
}
