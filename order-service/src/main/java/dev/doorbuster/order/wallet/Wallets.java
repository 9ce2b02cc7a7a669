package dev.doorbuster.order.wallet;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.doorbuster.common.Platform;
import dev.doorbuster.common.caller.Caller;
import dev.doorbuster.common.problem.Problem;
import dev.doorbuster.common.sql.LockWaits;
import dev.doorbuster.common.sql.Outcome;
import dev.doorbuster.common.sql.Transactions;
import dev.doorbuster.order.order.Order;
import dev.doorbuster.order.provider.TradeRefund;
import dev.doorbuster.order.shard.BatchSql;
import java.time.Clock;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.stereotype.Component;
import org.springframework.util.Assert;

/**
 * A balance never falls below zero and always equals the sum of its entries, since both change in one transaction under
 * the wallet's lock (P5). No statement here waits for a lock.
 */
@Component
public class Wallets {
    /** @param playMoneyCents what a new wallet holds in demo mode */
    @ConfigurationProperties("doorbuster.wallet")
    record Settings(@DefaultValue("500000") long playMoneyCents) {}

    private static final String OPEN = "INSERT IGNORE INTO wallet (buyer_id, balance_cents) SELECT wanted, 0 FROM"
            + BatchSql.IDS + "LEFT JOIN wallet known ON known.buyer_id = wanted WHERE known.buyer_id IS NULL";

    private static final String LOCK =
            """
            SELECT buyer_id, balance_cents, play_cents,
                balance_cents = 0 AND (SELECT 1 FROM wallet_entry WHERE buyer_id = wanted LIMIT 1) IS NULL AS unused
            FROM""" + BatchSql.IDS + "STRAIGHT_JOIN wallet ON buyer_id = wanted FOR UPDATE OF wallet SKIP LOCKED";

    private static final String SAVE = """
            UPDATE JSON_TABLE(?, '$[*]' COLUMNS (
                buyer BIGINT PATH '$.buyerId', balance BIGINT PATH '$.balanceCents', play BIGINT PATH '$.playCents')) changed
            STRAIGHT_JOIN wallet ON buyer_id = buyer SET balance_cents = balance, play_cents = play""";

    private static final String APPEND = """
            INSERT INTO wallet_entry (buyer_id, reason, amount_cents, play_cents, order_id, attempt, refund_number,
                admin_id, credit_id, created_at)
            SELECT * FROM JSON_TABLE(?, '$[*]' COLUMNS (
                buyer_id BIGINT PATH '$.entry.buyerId', reason CHAR(10) PATH '$.entry.reason',
                amount_cents BIGINT PATH '$.entry.amountCents', play_cents BIGINT PATH '$.entry.playCents',
                order_id BIGINT PATH '$.entry.orderId', attempt INT PATH '$.entry.attempt',
                refund_number INT PATH '$.entry.refundNumber',
                admin_id BIGINT PATH '$.entry.adminId', credit_id BIGINT PATH '$.entry.creditId',
                created_at DATETIME(3) PATH '$.at')) entries""";

    private record Dated(Wallet.NewEntry entry, Instant at) {}

    private final BatchSql sql;
    private final WalletMapper mapper;
    private final Transactions transactions;
    private final LockWaits lockWaits;
    private final Settings settings;
    private final boolean demo;
    private final Clock clock;

    Wallets(
            BatchSql sql,
            WalletMapper mapper,
            Transactions transactions,
            LockWaits lockWaits,
            Settings settings,
            Platform platform,
            Clock clock) {
        this.sql = sql;
        this.mapper = mapper;
        this.transactions = transactions;
        this.lockWaits = lockWaits;
        this.settings = settings;
        this.demo = platform.demo();
        this.clock = clock;
    }

    /** Takes each order's total from its buyer's wallet, in the transaction that pays it. One outcome an order. */
    public List<Outcome<Order>> debit(List<Order> orders) {
        var wallets = lockFree(orders.stream().map(Order::buyerId).toList());
        var outcomes = orders.stream()
                .map(order -> Outcome.lockedIfNull(wallets.get(order.buyerId()))
                        .then(wallet -> wallet.pay(order.totalCents(), order.id())
                                ? Outcome.done(order)
                                : Outcome.refused(Problem.conflict(
                                        "INSUFFICIENT_BALANCE", "Your wallet holds less than the order's total."))))
                .toList();
        save(wallets.values());
        return outcomes;
    }

    /**
     * Gives a refund back, in the transaction that books it. Play money comes back first, and {@code returnedCents}
     * are back already. Returns false if the wallet is locked.
     */
    public boolean refund(Order order, TradeRefund refund, long returnedCents) {
        long playCentsLeft = -mapper.playCentsPaid(order.buyerId(), order.id()) - returnedCents;
        return takeBack(order, refund, Math.clamp(playCentsLeft, 0, refund.cents()));
    }

    /** Likewise for a payment that was made at a provider, or with {@code play} money in the sandbox. */
    public boolean refundInPlaceOfProvider(Order order, TradeRefund refund, boolean play) {
        return takeBack(order, refund, play ? refund.cents() : 0);
    }

    private boolean takeBack(Order order, TradeRefund refund, long playCents) {
        return change(order.buyerId(), wallet -> wallet.refund(refund, playCents))
                .isDone();
    }

    /** Waits for the wallet's lock, with no connection, and runs {@code work} in the transaction that has got it. */
    <T> T whenFree(long buyerId, Supplier<T> work) {
        return lockWaits.outlast(() ->
                transactions.get(() -> change(buyerId, _ -> {}).then(_ -> Outcome.done(work.get()))));
    }

    /** For a wallet that this transaction has locked. Returns the new balance. */
    long credit(long buyerId, long amountCents, Caller admin) {
        change(buyerId, wallet -> wallet.credit(amountCents, admin.userId()));
        return storedBalance(buyerId);
    }

    /** Likewise. It makes no entry if nothing is left of the credit. */
    void takeBack(long buyerId, Wallet.Credit credit, Caller admin) {
        change(buyerId, wallet -> wallet.takeBack(credit, admin.userId()));
    }

    /** For buyers who do not exist, in a transaction that is rolled back: an empty wallet would refuse, and warm nothing. */
    public void creditForWarmUp(List<Order> orders) {
        Assert.isTrue(orders.stream().allMatch(order -> order.buyerId() < 0), "These buyers may exist");
        var wallets = lockFree(orders.stream().map(Order::buyerId).toList());
        orders.forEach(order -> requireNonNull(wallets.get(order.buyerId())).credit(order.totalCents(), 0));
        save(wallets.values());
    }

    private long storedBalance(long buyerId) {
        return mapper.find(buyerId).orElseThrow().balanceCents();
    }

    /** An empty wallet may be due its play money, and one that has some may have to give it up. */
    long balance(long buyerId) {
        return mapper.find(buyerId)
                .filter(row -> demo ? row.balanceCents() > 0 : row.playCents() == 0)
                .map(Wallet.Row::balanceCents)
                .orElseGet(() -> whenFree(buyerId, () -> storedBalance(buyerId)));
    }

    private Outcome<Wallet> change(long buyerId, Consumer<Wallet> change) {
        return Outcome.lockedIfNull(lockFree(List.of(buyerId)).get(buyerId)).then(wallet -> {
            change.accept(wallet);
            save(List.of(wallet));
            return Outcome.done(wallet);
        });
    }

    /** A wallet is opened when it is first used. */
    private Map<Long, Wallet> lockFree(List<Long> buyerIds) {
        var distinct = new TreeSet<>(buyerIds);
        sql.update(OPEN, distinct);
        return sql
                .query(
                        LOCK,
                        distinct,
                        (found, _) -> new Wallet(
                                new Wallet.Row(found.getLong(1), found.getLong(2), found.getLong(3)),
                                found.getBoolean("unused") ? settings.playMoneyCents() : 0,
                                demo))
                .stream()
                .collect(toMap(wallet -> wallet.row().buyerId(), wallet -> wallet));
    }

    private void save(Collection<Wallet> wallets) {
        var now = clock.instant();
        var changed =
                wallets.stream().filter(wallet -> !wallet.entries().isEmpty()).toList();
        sql.updateEach(SAVE, changed.stream().map(Wallet::row).toList(), Wallet.Row::buyerId);
        sql.updateEach(
                APPEND,
                changed.stream()
                        .flatMap(wallet -> wallet.entries().stream())
                        .map(entry -> new Dated(entry, now))
                        .toList(),
                dated -> dated.entry().buyerId());
    }
}
