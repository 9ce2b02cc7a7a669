package dev.doorbuster.order.payment;

import dev.doorbuster.common.caller.Caller;
import dev.doorbuster.common.sql.GroupCommit;
import dev.doorbuster.common.sql.Groups;
import dev.doorbuster.common.sql.Outcome;
import dev.doorbuster.order.journal.Event;
import dev.doorbuster.order.move.Move;
import dev.doorbuster.order.move.Moves;
import dev.doorbuster.order.order.Order;
import dev.doorbuster.order.order.Orders;
import dev.doorbuster.order.order.Status;
import dev.doorbuster.order.provider.Method;
import dev.doorbuster.order.shard.BatchSql;
import dev.doorbuster.order.shard.Shard;
import dev.doorbuster.order.view.OrderLookup;
import dev.doorbuster.order.wallet.Wallets;
import java.time.Clock;
import java.time.Instant;
import java.util.HashMap;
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

    record Wish(long orderId, long buyerId) {
        static Wish of(Order order) {
            return new Wish(order.id(), order.buyerId());
        }
    }

    private final GroupCommit<Integer, Wish, Order> together;
    private final OrderLookup lookup;
    private final Orders orders;
    private final Moves moves;
    private final Wallets wallets;
    private final Watches watches;
    private final BatchSql sql;
    private final Clock clock;

    WalletPayments(
            OrderLookup lookup,
            Orders orders,
            Moves moves,
            Wallets wallets,
            Watches watches,
            BatchSql sql,
            Groups groups,
            Clock clock) {
        this.together = groups.commit(this::payAll);
        this.lookup = lookup;
        this.orders = orders;
        this.moves = moves;
        this.wallets = wallets;
        this.watches = watches;
        this.sql = sql;
        this.clock = clock;
    }

    /**
     * Returns the order as it stands afterwards, which is as before if it cannot be paid, or has been. The order is looked
     * up only if the first try cannot lock it, as it may then be missing, on its way, or another's.
     */
    Order pay(Caller buyer, long orderId) {
        int database = Shard.of(orderId).database();
        var wish = new Wish(orderId, buyer.userId());
        return switch (together.attempt(database, wish)) {
            case Outcome.Done<Order>(var order) -> order;
            case Outcome.Refused<Order>(var problem) -> throw problem;
            case Outcome.Locked<Order> _ -> {
                var order = lookup.forBuyer(buyer, orderId);
                yield order.status() == Status.UNPAID ? together.run(database, wish) : order;
            }
        };
    }

    List<Outcome<Order>> payAll(List<Wish> wishes) {
        var now = clock.instant();
        var free = new HashMap<Wish, Order>();
        orders.lockFree(wishes.stream().map(Wish::orderId).toList()).forEach(order -> free.put(Wish.of(order), order));
        return Outcome.thenTogether(
                wishes.stream()
                        .map(wish -> Outcome.lockedIfNull(free.remove(wish)))
                        .toList(),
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
