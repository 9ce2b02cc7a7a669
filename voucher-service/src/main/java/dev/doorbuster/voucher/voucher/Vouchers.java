package dev.doorbuster.voucher.voucher;

import dev.doorbuster.common.activity.Activity;
import dev.doorbuster.common.caller.Caller;
import dev.doorbuster.common.idempotency.Write;
import dev.doorbuster.common.problem.Flaw;
import dev.doorbuster.common.problem.Problem;
import dev.doorbuster.common.sql.Transactions;
import dev.doorbuster.common.usability.UsableHours;
import java.time.Clock;
import java.time.Instant;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Changes to a voucher. Each holds the voucher's lock and its sale's, as the ledger does. */
@Component
class Vouchers {
    /** An edit that leaves these alone goes through, also once the last usable hour has passed. */
    private record Times(
            @Nullable UsableHours hours,
            @Nullable Instant startsAt,
            @Nullable Instant validUntil) {}

    private final VoucherMapper vouchers;
    private final SaleMapper sales;
    private final RulesHistory rules;
    private final EntryRules entry;
    private final HoursCheck hours;
    private final ShopStatusMapper shops;
    private final SuspensionMapper suspensions;
    private final VoucherLocks locks;
    private final Transactions transactions;
    private final Catalog catalog;
    private final Clock clock;
    private final Activity activity;

    Vouchers(
            VoucherMapper vouchers,
            SaleMapper sales,
            RulesHistory rules,
            EntryRules entry,
            HoursCheck hours,
            ShopStatusMapper shops,
            SuspensionMapper suspensions,
            VoucherLocks locks,
            Transactions transactions,
            Catalog catalog,
            Clock clock,
            Activity activity) {
        this.vouchers = vouchers;
        this.sales = sales;
        this.rules = rules;
        this.entry = entry;
        this.hours = hours;
        this.shops = shops;
        this.suspensions = suspensions;
        this.locks = locks;
        this.transactions = transactions;
        this.catalog = catalog;
        this.clock = clock;
        this.activity = activity;
    }

    VoucherView create(long id, long shopId, NewVoucher draft) {
        var voucher = draft.toVoucher(id, shopId, shops.isClosed(shopId));
        var sale = draft.toSale(id);
        check(voucher, sale);
        var now = clock.instant();
        hours.require(voucher, sale, now);
        transactions.run(() -> {
            vouchers.insert(voucher);
            catalog.changed(Set.of(shopId));
            if (sale != null) {
                entry.follow(null, sale, now);
                sales.add(sale, now);
            }
        });
        return VoucherView.of(voucher, sale, now);
    }

    VoucherView edit(Caller caller, long id, VoucherEdit edit) {
        return locks.holding(id, () -> {
            var old = vouchers.require(id);
            var oldSale = sales.find(id).orElse(null);
            var now = clock.instant();
            var shown = old.statusAt(now, oldSale);
            var voucher = edit.applyTo(old, shown);
            var sale = edit.applyTo(oldSale, old.endsAt(oldSale));
            check(voucher, sale);
            if (!timesOf(voucher, sale).equals(timesOf(old, oldSale))) {
                hours.require(voucher, sale, now);
            }
            if (voucher.status() != old.status()) {
                requireNotSuspended(id);
            }
            vouchers.updateById(voucher);
            catalog.changed(Set.of(voucher.shopId()));
            if (oldSale != null && sale != null) {
                entry.follow(oldSale, sale, now);
                sales.reinstate(sale, shown == Voucher.Status.LISTED && !now.isBefore(oldSale.startsAt()), now);
                rules.keep(oldSale, old, voucher);
            }
            var after = VoucherView.of(voucher, sale, now);
            activity.record(caller, old.shopId(), "voucher.edited", id, VoucherView.of(old, oldSale, now), after);
            return after;
        });
    }

    VoucherView restock(Caller caller, long id, int delta, Write<VoucherView> write) {
        return locks.holding(id, () -> write.once(() -> adjustStock(caller, id, delta)));
    }

    /** {@code decide} runs in the transaction that holds the voucher. */
    void setStatus(long id, Function<Voucher, Voucher.Status> decide) {
        locks.holding(id, () -> {
            var voucher = vouchers.require(id);
            var status = decide.apply(voucher);
            if (status != voucher.status()) {
                sales.find(id).ifPresent(sale -> sales.reinstate(sale, false, clock.instant()));
                vouchers.setStatus(id, status);
                catalog.changed(Set.of(voucher.shopId()));
            }
            return status;
        });
    }

    private void requireNotSuspended(long id) {
        suspensions.find(id).ifPresent(suspension -> {
            throw suspension.refusal();
        });
    }

    private VoucherView adjustStock(Caller caller, long id, int delta) {
        var voucher = vouchers.require(id);
        var sale = sales.find(id).orElseThrow(Sale::missing);
        if (sale.remaining() + delta < 0) {
            throw Problem.conflict(
                    "STOCK_IN_USE", "Only %d units are not held by an order.".formatted(sale.remaining()));
        }
        if (sale.stock() + delta > NewVoucher.MAX_STOCK) {
            throw Problem.invalid(
                    "delta",
                    Flaw.Code.TOO_BIG,
                    NewVoucher.MAX_STOCK - sale.stock(),
                    "would raise the stock above " + NewVoucher.MAX_STOCK);
        }
        sales.restock(id, delta);
        catalog.changed(Set.of(voucher.shopId()));
        var now = clock.instant();
        var after = VoucherView.of(voucher, sales.find(id).orElseThrow(), now);
        activity.record(
                caller, voucher.shopId(), "voucher.stock_adjusted", id, VoucherView.of(voucher, sale, now), after);
        return after;
    }

    private static Times timesOf(Voucher voucher, @Nullable Sale sale) {
        return new Times(
                voucher.usability().usableHours(), sale == null ? null : sale.startsAt(), voucher.validUntil());
    }

    private static void check(Voucher voucher, @Nullable Sale sale) {
        if (sale == null) {
            return;
        }
        if (voucher.perBuyerLimit() != null && voucher.perBuyerLimit() > 1) {
            throw Problem.invalid("perBuyerLimit", Flaw.Code.TOO_BIG, 1, "is always 1 in a flash sale");
        }
        if (!sale.endsAt().isAfter(sale.startsAt())) {
            throw Problem.invalid("sale.endsAt", Flaw.Code.NOT_AFTER_START, "must be after sale.startsAt");
        }
        if (!voucher.endsAt(sale).isAfter(sale.startsAt())) {
            throw Problem.invalid("validUntil", Flaw.Code.NOT_AFTER_START, "must be after sale.startsAt");
        }
    }
}
