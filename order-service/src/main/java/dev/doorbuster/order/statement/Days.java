package dev.doorbuster.order.statement;

import dev.doorbuster.common.SiteZone;
import dev.doorbuster.common.page.Period;
import dev.doorbuster.common.problem.Flaw;
import dev.doorbuster.common.problem.Problem;
import dev.doorbuster.order.shard.EachDatabase;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.TreeMap;
import org.springframework.stereotype.Component;

/** A shop's trade by the days of the site's zone. */
@Component
class Days {
    /** {@code redeemedCents} counts completed goods too, and is less the redemptions that were undone that day. */
    @Schema(name = "StatementDay")
    record Day(LocalDate day, long soldCents, long redeemedCents, long refundedCents) {
        Day plus(Day other) {
            return new Day(
                    day,
                    soldCents + other.soldCents,
                    redeemedCents + other.redeemedCents,
                    refundedCents + other.refundedCents);
        }
    }

    /** A leap year, with room for a change of the clocks. */
    private static final int MOST_DAYS = 367;

    /** Every zone's day begins on a quarter of an hour, so MySQL need not know the zone. */
    private static final int QUARTER_SECONDS = 900;

    private static final String BY_QUARTER = """
            SELECT (TO_SECONDS(at) - TO_SECONDS('1970-01-01')) DIV %d AS quarter_hour,
                SUM(IF(type = 'PAID', cents, 0)),
                SUM(IF(type = 'REFUND_STARTED', 0, earned_cents)),
                SUM(IF(type = 'REFUND_STARTED', cents, 0))
            FROM journal FORCE INDEX (by_shop) WHERE shop_id = :shop AND at >= :from AND at < :to
            GROUP BY quarter_hour""".formatted(QUARTER_SECONDS);

    private final EachDatabase databases;
    private final ZoneId zone;

    Days(EachDatabase databases, SiteZone site) {
        this.databases = databases;
        this.zone = site.zone();
    }

    /** Every day that the period touches, oldest first. */
    List<Day> of(long shopId, Period period) {
        if (period.from().plus(Duration.ofDays(MOST_DAYS)).isBefore(period.to())) {
            throw Problem.invalid("to", Flaw.Code.TOO_BIG, MOST_DAYS, "must be at most a year after from");
        }
        var days = new TreeMap<LocalDate, Day>();
        dayOf(period.from())
                .datesUntil(dayOf(period.to().minusMillis(1)).plusDays(1))
                .forEach(day -> days.put(day, new Day(day, 0, 0, 0)));
        databases
                .ask(database -> database.sql(BY_QUARTER)
                        .params(period.parameters())
                        .param("shop", shopId)
                        .query((row, _) -> new Day(
                                dayOf(Instant.ofEpochSecond(row.getLong(1) * QUARTER_SECONDS)),
                                row.getLong(2),
                                row.getLong(3),
                                row.getLong(4)))
                        .list())
                .stream()
                .flatMap(List::stream)
                .forEach(quarter -> days.merge(quarter.day(), quarter, Day::plus));
        return List.copyOf(days.values());
    }

    private LocalDate dayOf(Instant time) {
        return LocalDate.ofInstant(time, zone);
    }
}
