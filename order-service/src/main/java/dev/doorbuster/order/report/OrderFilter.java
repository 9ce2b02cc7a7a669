package dev.doorbuster.order.report;

import dev.doorbuster.common.id.OrderIds;
import dev.doorbuster.common.page.Period;
import dev.doorbuster.order.order.Status;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;

/** Which of a shop's orders to take: those made from {@code from} up to, but not at, {@code to}. */
@ParameterObject
record OrderFilter(
        @Nullable Status status,
        @Nullable Long voucherId,
        @Nullable Instant from,
        @Nullable Instant to) {
    /** Ids grow with time, so a period is a range of ids and needs no index of its own. */
    record Query(
            long shopId,
            @Nullable Status status,
            @Nullable Long voucherId,
            long fromId,
            long beforeId,
            String indexes) {
        Query before(long id) {
            return new Query(shopId, status, voucherId, fromId, Math.min(beforeId, id), indexes);
        }
    }

    Query of(long shopId) {
        var period = new Period.Query(from, to).period();
        return new Query(
                shopId, status, voucherId, OrderIds.firstAt(period.from()), OrderIds.firstAt(period.to()), indexes());
    }

    /** Left to itself, MySQL may walk the primary key for its order, through every other shop's rows. */
    private String indexes() {
        if (voucherId == null) {
            return status == null ? "by_shop" : "by_status";
        }
        return status == null ? "by_voucher" : "by_status, by_voucher";
    }
}
