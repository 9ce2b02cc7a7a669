package dev.doorbuster.voucher.sale;

import static java.util.Objects.requireNonNull;

import dev.doorbuster.common.usability.Usability;
import dev.doorbuster.voucher.voucher.Sale;
import dev.doorbuster.voucher.voucher.Voucher;
import dev.doorbuster.voucher.voucher.VoucherLocks;
import dev.doorbuster.voucher.voucher.VoucherMapper;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/**
 * Reads and locks flash vouchers with their sales, without the texts that only pages need. A batch over many sales reads
 * a row for nearly each claim, and MyBatis would match every row's columns to the records by reflection.
 */
@Component
class FlashSales {
    private static final String COLUMNS = """
            id, shop_id, title, price_cents, value_cents, valid_until, pay_within_seconds, status,
            starts_at, ends_at, stock, remaining, waiting, seq,
            tickets, draw, entries, drawn, accounts_before, last_account_id, any_out_of_tries,""" + VoucherMapper.SHOP_CLOSED + "AS shop_closed ";

    private static final String ONE = COLUMNS + "FROM voucher v STRAIGHT_JOIN sale ON voucher_id = id WHERE id = ? ";

    private static final String MANY = COLUMNS + """
            FROM JSON_TABLE(?, '$[*]' COLUMNS (wanted BIGINT PATH '$')) ids
            STRAIGHT_JOIN voucher v FORCE INDEX (PRIMARY) ON id = wanted STRAIGHT_JOIN sale FORCE INDEX (PRIMARY) ON voucher_id = id
            """;

    private final JdbcClient jdbc;
    private final JsonMapper json;

    FlashSales(JdbcClient jdbc, JsonMapper json) {
        this.jdbc = jdbc;
        this.json = json;
    }

    Optional<FlashSale> find(long voucherId) {
        return query("SELECT " + ONE, voucherId).optional();
    }

    List<FlashSale> findAll(Collection<Long> voucherIds) {
        return query("SELECT " + MANY, json.writeValueAsString(voucherIds)).list();
    }

    /** {@code forUpdate} is the clause that {@link VoucherLocks} hands out. */
    Optional<FlashSale> lock(long voucherId, String forUpdate) {
        return query("SELECT " + ONE + forUpdate, voucherId).optional();
    }

    /** MySQL's own limit on a lock wait is in whole seconds, and holds for the session. */
    Optional<FlashSale> lockWithin(long voucherId, Duration limit) {
        return query("SELECT /*+ MAX_EXECUTION_TIME(" + limit.toMillis() + ") */ " + ONE + "FOR UPDATE", voucherId)
                .optional();
    }

    /** It waits for no lock, so it is in no deadlock whatever the order of the ids. */
    List<FlashSale> lockUnlocked(Collection<Long> voucherIds) {
        return query("SELECT " + MANY + "FOR UPDATE OF v, sale SKIP LOCKED", json.writeValueAsString(voucherIds))
                .list();
    }

    private JdbcClient.MappedQuerySpec<FlashSale> query(String sql, Object parameter) {
        return jdbc.sql(sql).param(parameter).query((row, _) -> new FlashSale(voucherIn(row), saleIn(row)));
    }

    private static Voucher voucherIn(ResultSet row) throws SQLException {
        return new Voucher(
                row.getLong("id"),
                row.getLong("shop_id"),
                row.getString("title"),
                null,
                null,
                row.getLong("price_cents"),
                row.getLong("value_cents"),
                time(row, "valid_until"),
                row.getInt("pay_within_seconds"),
                Voucher.Status.valueOf(row.getString("status")),
                null,
                null,
                Usability.PLAIN,
                row.getBoolean("shop_closed"));
    }

    private static Sale saleIn(ResultSet row) throws SQLException {
        return new Sale(
                row.getLong("id"),
                requireNonNull(time(row, "starts_at")),
                requireNonNull(time(row, "ends_at")),
                row.getInt("stock"),
                row.getInt("remaining"),
                row.getInt("waiting"),
                row.getLong("seq"),
                row.getLong("tickets"),
                row.getBoolean("draw"),
                row.getObject("entries", Integer.class),
                row.getBoolean("drawn"),
                time(row, "accounts_before"),
                row.getObject("last_account_id", Long.class),
                row.getBoolean("any_out_of_tries"));
    }

    private static @Nullable Instant time(ResultSet row, String column) throws SQLException {
        var time = row.getObject(column, LocalDateTime.class);
        return time == null ? null : time.toInstant(ZoneOffset.UTC);
    }
}
