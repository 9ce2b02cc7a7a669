package dev.doorbuster.order.cart;

import static java.util.Objects.requireNonNull;

import dev.doorbuster.common.sql.GroupRead;
import dev.doorbuster.common.sql.Groups;
import dev.doorbuster.common.sql.Outcome;
import dev.doorbuster.order.shard.BatchSql;
import dev.doorbuster.order.shard.Shard;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/** The stored carts. A cart's row is also its buyer's lock for ordering, under which the limits on orders are counted. */
@Component
public class CartTable {
    private record Row(long buyerId, String items) {}

    private record Change(
            long buyerId, String items, @Nullable Instant checkedOutAt) {}

    private static final String OPEN = "INSERT IGNORE INTO cart (buyer_id, items) SELECT wanted, '{\"items\":[]}' FROM"
            + BatchSql.IDS + "LEFT JOIN cart known ON known.buyer_id = wanted WHERE known.buyer_id IS NULL";

    private static final String READ =
            "SELECT buyer_id, items FROM" + BatchSql.IDS + "STRAIGHT_JOIN cart ON buyer_id = wanted";

    private static final String SAVE = """
            UPDATE JSON_TABLE(?, '$[*]' COLUMNS (
                buyer BIGINT PATH '$.buyerId', text MEDIUMTEXT CHARACTER SET utf8mb4 PATH '$.items',
                checkout DATETIME(3) PATH '$.checkedOutAt' ERROR ON ERROR)) changed
            STRAIGHT_JOIN cart ON buyer_id = buyer SET items = text, checked_out_at = COALESCE(checkout, checked_out_at)""";

    private static final String CHECKOUTS = "SELECT buyer_id, checked_out_at FROM" + BatchSql.IDS
            + "STRAIGHT_JOIN cart ON buyer_id = wanted WHERE checked_out_at IS NOT NULL";

    private final GroupRead<Integer, Long, Row> reads;
    private final BatchSql sql;
    private final JsonMapper json;

    CartTable(BatchSql sql, Groups groups, JsonMapper json) {
        this.reads = groups.read((_, buyerIds) -> sql.query(READ, Set.copyOf(buyerIds), CartTable::row), Row::buyerId);
        this.sql = sql;
        this.json = json;
    }

    public Cart of(long buyerId) {
        return reads.find(Shard.of(buyerId).database(), buyerId)
                .map(this::parse)
                .orElse(Cart.EMPTY);
    }

    /** An outcome for each buyer, without waiting. A cart is locked for the first that names it. */
    public List<Outcome<Cart>> lockEach(List<Long> buyerIds) {
        var distinct = new TreeSet<>(buyerIds);
        sql.update(OPEN, distinct);
        var free = new HashMap<Long, Cart>();
        sql.query(READ + " FOR UPDATE OF cart SKIP LOCKED", distinct, CartTable::row)
                .forEach(row -> free.put(row.buyerId(), parse(row)));
        return buyerIds.stream()
                .map(id -> Outcome.lockedIfNull(free.remove(id)))
                .toList();
    }

    /** For carts that this transaction has locked, by their buyers. */
    public void save(Map<Long, Cart> carts) {
        write(carts, null);
    }

    /** Likewise, with what a checkout has left in them. */
    public void saveCheckedOut(Map<Long, Cart> carts, Instant now) {
        write(carts, now);
    }

    /** Those of the buyers who have checked out since then. Call it under their carts' locks. */
    public List<Long> checkedOutSince(List<Long> buyerIds, Instant since) {
        return sql
                .query(
                        CHECKOUTS,
                        Set.copyOf(buyerIds),
                        (row, _) -> Map.entry(row.getLong(1), requireNonNull(BatchSql.time(row, "checked_out_at"))))
                .stream()
                .filter(checkout -> !checkout.getValue().isBefore(since))
                .map(Map.Entry::getKey)
                .toList();
    }

    private void write(Map<Long, Cart> carts, @Nullable Instant checkedOutAt) {
        var changes = carts.entrySet().stream()
                .map(cart -> new Change(cart.getKey(), json.writeValueAsString(cart.getValue()), checkedOutAt))
                .toList();
        sql.updateEach(SAVE, changes, Change::buyerId);
    }

    private Cart parse(Row row) {
        return json.readValue(row.items(), Cart.class);
    }

    private static Row row(ResultSet found, int number) throws SQLException {
        return new Row(found.getLong(1), found.getString(2));
    }
}
