package dev.doorbuster.voucher.sale;

import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.common.usability.Usability;
import dev.doorbuster.voucher.sale.ClaimOutcome.Refusal;
import dev.doorbuster.voucher.voucher.Sale;
import dev.doorbuster.voucher.voucher.Voucher;
import dev.doorbuster.voucher.voucher.Voucher.Status;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A sale from second 10 to 30, of a voucher that is valid until second 20. */
class FlashSaleTest {
    @ParameterizedTest
    @CsvSource({
        "9999, LISTED, false, 1, 0, NOT_STARTED",
        "10000, LISTED, false, 1, 0,",
        "19999, LISTED, false, 3, 2,",
        "20000, LISTED, false, 0, 0, ENDED",
        "15000, LISTED, false, 0, 0, SOLD_OUT",
        "15000, LISTED, false, 2, 2, SOLD_OUT",
        "15000, LISTED, false, 2, 5, SOLD_OUT",
        "9999, DELISTED, false, 1, 0, NOT_ON_SALE",
        "15000, LISTED, true, 1, 0, NOT_ON_SALE"
    })
    void refusesANewcomer(long millis, Status status, boolean shopClosed, int remaining, int waiting, Refusal refusal) {
        var sale = sale(status, shopClosed, remaining, waiting);

        assertThat(sale.refusalAt(Instant.ofEpochMilli(millis)).orElse(null)).isEqualTo(refusal);
    }

    @Test
    void timeChangesItAtItsStartAndItsRealEnd() {
        var sale = sale(Status.LISTED, false, 1, 0);

        assertThat(sale.nextChangeAfter(second(0))).isEqualTo(second(10));
        assertThat(sale.nextChangeAfter(second(10))).isEqualTo(second(20));
        assertThat(sale.nextChangeAfter(second(20))).isEqualTo(Instant.MAX);
    }

    private static FlashSale sale(Status status, boolean shopClosed, int remaining, int waiting) {
        return new FlashSale(
                new Voucher(
                        1, 1, "Tea", null, null, 1, 2, second(20), 60, status, null, null, Usability.PLAIN, shopClosed),
                new Sale(
                        1, second(10), second(30), 5, remaining, waiting, 0, 0, false, null, false, null, null, false));
    }

    private static Instant second(long second) {
        return Instant.ofEpochSecond(second);
    }
}
