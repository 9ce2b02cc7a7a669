package dev.doorbuster.voucher.draw;

import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.voucher.VoucherServiceTest;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class DrawMeterTest extends VoucherServiceTest {
    @Test
    void aScrapeTellsHowLongADrawIsOverdue() throws SQLException {
        var sale = upcoming(1, Map.of("draw", true));

        try (var _ = hold("SELECT * FROM sale WHERE voucher_id = " + sale + " FOR UPDATE")) {
            clock.advance(Duration.ofMinutes(12));

            assertThat(lagSeconds()).isBetween(60.0, 720.0);
        }

        await().until(() -> lagSeconds() == 0);
    }

    private static double lagSeconds() {
        return metrics().sum("doorbuster_draw_lag_seconds", "");
    }
}
