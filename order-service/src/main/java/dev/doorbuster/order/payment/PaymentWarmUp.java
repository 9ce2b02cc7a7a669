package dev.doorbuster.order.payment;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.doorbuster.common.batch.Forwarded;
import dev.doorbuster.common.caller.Caller;
import dev.doorbuster.common.caller.SelfCalls;
import dev.doorbuster.common.id.Ids;
import dev.doorbuster.common.id.OrderIds;
import dev.doorbuster.common.sql.Outcome;
import dev.doorbuster.common.sql.Transactions;
import dev.doorbuster.common.warmup.WarmUp;
import dev.doorbuster.order.order.Order;
import dev.doorbuster.order.order.Orders;
import dev.doorbuster.order.order.Terms;
import dev.doorbuster.order.shard.Shard;
import dev.doorbuster.order.view.OrderViews;
import dev.doorbuster.order.wallet.Wallets;
import java.net.InetSocketAddress;
import java.time.Clock;
import java.util.Collections;
import java.util.List;
import java.util.stream.LongStream;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/** Has a batch of payments turned away, and stores and pays orders in a transaction that is never committed. */
@Component
class PaymentWarmUp implements WarmUp.Scene {
    private static final int BUYERS = 32;
    private static final Caller NOBODY = new Caller(0, false);
    private static final Terms TERMS = new Terms(0, 0, "WarmUp", null, null, 1, 1, null, 60);
    private static final List<Forwarded> FOR_A_PROVIDER = Collections.nCopies(
            BUYERS, new Forwarded(NOBODY.format(), "", 0, null, "{\"method\":\"ALIPAY\"}".getBytes(UTF_8)));

    private final Orders orders;
    private final Wallets wallets;
    private final WalletPayments payments;
    private final OrderViews views;
    private final Transactions transactions;
    private final Ids ids;
    private final JsonMapper json;
    private final SelfCalls calls;
    private final Clock clock;

    PaymentWarmUp(
            Orders orders,
            Wallets wallets,
            WalletPayments payments,
            OrderViews views,
            Transactions transactions,
            Ids ids,
            JsonMapper json,
            SelfCalls calls,
            Clock clock) {
        this.orders = orders;
        this.wallets = wallets;
        this.payments = payments;
        this.views = views;
        this.transactions = transactions;
        this.ids = ids;
        this.json = json;
        this.calls = calls;
        this.clock = clock;
    }

    @Override
    public void play(InetSocketAddress self) {
        calls.post(self, "/internal/rush/payments", FOR_A_PROVIDER);

        // No account has a negative id. All of these lie in one shard.
        long first = ids.take(BUYERS);
        var unpaid = LongStream.range(first, first + BUYERS)
                .mapToObj(id -> orderOf(id, -id * Shard.DATABASES * Shard.TABLES))
                .toList();
        transactions.runAndRollBack(() -> {
            orders.insert(List.of(unpaid));
            wallets.creditForWarmUp(unpaid);
            var wishes = unpaid.stream().map(WalletPayments.Wish::of).toList();
            for (var paid : Outcome.results(payments.payAll(wishes))) {
                json.writeValueAsString(new PaymentController.PaymentResult(views.of(paid, NOBODY), null, null));
            }
        });
    }

    private Order orderOf(long id, long buyerId) {
        return Order.forVoucher(OrderIds.of(id, buyerId), buyerId, TERMS, null, false, clock.instant());
    }
}
