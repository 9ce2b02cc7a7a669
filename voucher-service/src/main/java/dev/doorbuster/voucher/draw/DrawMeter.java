package dev.doorbuster.voucher.draw;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.MeterBinder;
import java.sql.Timestamp;
import java.time.Clock;
import java.time.Duration;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** How long the oldest draw that is due has waited (P12). Asked at each scrape, so every replica reports the same. */
@Component
record DrawMeter(JdbcClient mysql, Clock clock) implements MeterBinder {
    @Override
    public void bindTo(MeterRegistry meters) {
        Gauge.builder("doorbuster.draw.lag.seconds", this::lagSeconds).register(meters);
    }

    private long lagSeconds() {
        var now = clock.instant();
        return mysql.sql("SELECT MIN(starts_at) FROM sale WHERE draw = TRUE AND drawn = FALSE AND starts_at <= ?")
                .param(Timestamp.from(now))
                .query(Timestamp.class)
                .optional()
                .map(start -> Duration.between(start.toInstant(), now).toSeconds())
                .orElse(0L);
    }
}
