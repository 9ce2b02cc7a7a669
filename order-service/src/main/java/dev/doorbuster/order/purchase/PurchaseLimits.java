package dev.doorbuster.order.purchase;

import static java.util.stream.Collectors.toMap;

import dev.doorbuster.common.id.OrderIds;
import dev.doorbuster.common.problem.Problem;
import dev.doorbuster.order.shard.BatchSql;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.stereotype.Component;

/** Bounds a buyer's unpaid orders of ordinary vouchers, and their orders of a voucher that has a limit. */
@Component
class PurchaseLimits {
    /** @param unpaidOrders the most unpaid orders of ordinary vouchers that a buyer may have */
    @ConfigurationProperties("doorbuster.purchase")
    record Settings(@DefaultValue("10") int unpaidOrders) {}

    /** One buyer's wish for one more order. */
    record Asked(
            long buyerId,
            long voucherId,
            boolean free,
            @Nullable Integer limit) {}

    private record Scan(long buyerId, long voucherId, long fromId) {}

    private record Held(long buyerId, long unpaid, long ofVoucher) {}

    /** An older order is past paying, since no voucher gives more than a day. */
    private static final Duration UNPAID_AT_MOST = Duration.ofHours(25);

    private static final String HELD = """
            SELECT buyer, SUM(status = 'UNPAID'), SUM(voucher_id = voucher)
            FROM JSON_TABLE(?, '$[*]' COLUMNS (
                buyer BIGINT PATH '$.buyerId', voucher BIGINT PATH '$.voucherId', from_id BIGINT PATH '$.fromId')) asked
            STRAIGHT_JOIN orders_${n} FORCE INDEX (by_buyer) ON buyer_id = buyer AND id >= from_id
            WHERE kind = 'VOUCHER' AND NOT claimed
                AND (status NOT IN ('CANCELLED', 'EXPIRED', 'REFUNDED') OR redeemed_at IS NOT NULL) GROUP BY buyer""";

    private final BatchSql sql;
    private final Settings settings;

    PurchaseLimits(BatchSql sql, Settings settings) {
        this.sql = sql;
        this.settings = settings;
    }

    /** Of distinct buyers who are locked, the refusals of those who are at a limit. */
    Map<Long, Problem> refusals(List<Asked> wishes, Instant now) {
        long recent = OrderIds.firstAt(now.minus(UNPAID_AT_MOST));
        var scans = wishes.stream()
                .map(wish -> new Scan(wish.buyerId(), wish.voucherId(), wish.limit() == null ? recent : 0))
                .toList();
        var held = sql
                .query(HELD, scans, Scan::buyerId, (row, _) -> new Held(row.getLong(1), row.getLong(2), row.getLong(3)))
                .stream()
                .collect(toMap(Held::buyerId, found -> found));
        var refusals = new HashMap<Long, Problem>();
        for (var wish : wishes) {
            Optional.ofNullable(held.get(wish.buyerId()))
                    .flatMap(orders -> refusalOf(wish, orders))
                    .ifPresent(refusal -> refusals.put(wish.buyerId(), refusal));
        }
        return refusals;
    }

    private Optional<Problem> refusalOf(Asked wish, Held held) {
        if (wish.limit() != null && held.ofVoucher() >= wish.limit()) {
            return Optional.of(
                    Problem.conflict("LIMIT_REACHED", "A buyer can have " + wish.limit() + " of this voucher.")
                            .with("limit", wish.limit()));
        }
        if (!wish.free() && held.unpaid() >= settings.unpaidOrders()) {
            return Optional.of(Problem.conflict(
                    "TOO_MANY_UNPAID_ORDERS",
                    "You can have " + settings.unpaidOrders()
                            + " unpaid orders of vouchers. Pay or cancel one first."));
        }
        return Optional.empty();
    }
}
