package dev.doorbuster.voucher.sale;

import dev.doorbuster.common.caller.SelfCalls;
import dev.doorbuster.common.id.Ids;
import dev.doorbuster.common.sql.Transactions;
import dev.doorbuster.common.usability.Usability;
import dev.doorbuster.common.warmup.WarmUp;
import dev.doorbuster.voucher.voucher.Sale;
import dev.doorbuster.voucher.voucher.SaleMapper;
import dev.doorbuster.voucher.voucher.Voucher;
import dev.doorbuster.voucher.voucher.VoucherMapper;
import java.net.InetSocketAddress;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.springframework.stereotype.Component;

/** Has the gate turn a batch away, and the ledger grant one on a sale that is never committed. */
@Component
class SaleWarmUp implements WarmUp.Scene {
    /** No voucher has this id. */
    private static final long NO_VOUCHER = 0;

    private static final List<Long> BUYERS =
            LongStream.rangeClosed(1, 32).boxed().toList();

    private final SelfCalls calls;
    private final Ledger ledger;
    private final VoucherMapper vouchers;
    private final SaleMapper sales;
    private final Transactions transactions;
    private final Ids ids;
    private final Clock clock;

    SaleWarmUp(
            Ledger ledger,
            VoucherMapper vouchers,
            SaleMapper sales,
            Transactions transactions,
            Ids ids,
            SelfCalls calls,
            Clock clock) {
        this.calls = calls;
        this.ledger = ledger;
        this.vouchers = vouchers;
        this.sales = sales;
        this.transactions = transactions;
        this.ids = ids;
        this.clock = clock;
    }

    @Override
    public void play(InetSocketAddress self) {
        calls.post(self, "/internal/vouchers/" + NO_VOUCHER + "/claims", BUYERS);

        long id = ids.next();
        var now = clock.instant();
        transactions.runAndRollBack(() -> {
            vouchers.insert(new Voucher(
                    id,
                    0,
                    "WarmUp",
                    null,
                    null,
                    1,
                    1,
                    null,
                    60,
                    Voucher.Status.LISTED,
                    null,
                    null,
                    Usability.PLAIN,
                    false));
            sales.add(Sale.fresh(id, now.minusSeconds(60), now.plusSeconds(60), BUYERS.size(), false, null), now);
            ledger.record(Map.of(id, Claim.on(id, BUYERS)), List.of(), IfLocked.WAIT);
        });
    }
}
