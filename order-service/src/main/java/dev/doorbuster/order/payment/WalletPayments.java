package dev.doorbuster.order.payment;

import dev.doorbuster.common.sql.GroupCommit;
import dev.doorbuster.common.sql.Groups;
import dev.doorbuster.common.sql.Outcome;
import dev.doorbuster.order.journal.Event;
import dev.doorbuster.order.move.Move;
import dev.doorbuster.order.move.Moves;
import dev.doorbuster.order.order.Order;
import dev.doorbuster.order.order.Orders;
import dev.doorbuster.order.provider.Method;
import dev.doorbuster.order.shard.BatchSql;
import dev.doorbuster.order.shard.Shard;
import dev.doorbuster.order.wallet.Wallets;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import org.springframework.stereotype.Component;

/** Pays orders from wallets. The move to PAID and the debit share a transaction, so an order is paid once or not at all (P5). */
@Component
class WalletPayments {
    /** An order is paid from a wallet at most once, so that attempt needs no count. */
    private static final int ATTEMPT = 0;

    private static final String INSERT = """
            INSERT INTO payment (method, state, order_id, attempt, buyer_id, amount_cents, created_at)
            SELECT 'BALANCE', 'CAPTURED', paid.* FROM JSON_TABLE(?, '$[*]' COLUMNS (
                order_id BIGINT PATH '$.orderId', attempt INT PATH '$.attempt', buyer_id BIGINT PATH '$.buyerId',
                amount_cents BIGINT PATH '$.amountCents', created_at DATETIME(3) PATH '$.at')) paid""";

    private record Row(long orderId, int attempt, long buyerId, long amountCents, Instant at) {}

    private final GroupCommit<Integer, Long, Order> together;
    private final Orders orders;
    private final Moves moves;
    private final Wallets wallets;
    private final Watches watches;
    private final BatchSql sql;
    private final Clock clock;

    WalletPayments(
            Orders orders, Moves moves, Wallets wallets, Watches watches, BatchSql sql, Groups groups, Clock clock) {
        this.together = groups.commit(this::payAll);
        this.orders = orders;
        this.moves = moves;
        this.wallets = wallets;
        this.watches = watches;
        this.sql = sql;
        this.clock = clock;
    }

    /** Returns the order as it stands afterwards, which is as before if it cannot be paid, or has been. */
    Order pay(Order order) {
        return together.run(Shard.of(order.id()).database(), order.id());
    }

    List<Outcome<Order>> payAll(List<Long> ids) {
        var now = clock.instant();
        return Outcome.thenTogether(
                orders.lockEach(ids),
                order -> order.isPayableAt(now),
                payable -> Outcome.thenTogether(
                        wallets.debit(payable), debited -> Outcome.allDone(markPaid(debited, now))));
    }

    private List<Order> markPaid(List<Order> debited, Instant now) {
        var tender = new Event.Tender(Method.BALANCE, ATTEMPT, null);
        var rows = debited.stream()
                .map(order -> new Row(order.id(), ATTEMPT, order.buyerId(), order.totalCents(), now))
                .toList();
        sql.updateEach(INSERT, rows, Row::orderId);
        watches.hurry(debited);
        return moves.make(debited.stream()
                .map(order -> Move.PAY.of(order).by(order.buyerId()).through(tender))
                .toList());
    }
}
