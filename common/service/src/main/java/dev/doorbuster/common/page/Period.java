package dev.doorbuster.common.page;

import static java.util.Objects.requireNonNullElse;

import dev.doorbuster.common.json.WireFormats;
import dev.doorbuster.common.problem.Flaw;
import dev.doorbuster.common.problem.Problem;
import java.sql.Timestamp;
import java.time.Instant;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;

/** The time from {@code from} up to, but not at, {@code to}. */
public record Period(Instant from, Instant to) {
    /** A period as a request names it. An end that is left out is open. */
    @ParameterObject
    public record Query(@Nullable Instant from, @Nullable Instant to) {
        public Period period() {
            var period = new Period(requireNonNullElse(from, ALL.from), requireNonNullElse(to, ALL.to));
            if (period.to.isBefore(period.from)) {
                throw Problem.invalid("to", Flaw.Code.NOT_AFTER_START, "must not be before from");
            }
            return period;
        }
    }

    public static final Period ALL = new Period(Instant.EPOCH, WireFormats.LAST_IN_MYSQL);

    /** For a statement's {@code :from} and {@code :to}. */
    public Map<String, Timestamp> parameters() {
        return Map.of("from", Timestamp.from(from), "to", Timestamp.from(to));
    }
}
