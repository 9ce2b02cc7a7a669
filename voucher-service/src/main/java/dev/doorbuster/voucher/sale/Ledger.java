package dev.doorbuster.voucher.sale;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.doorbuster.common.id.Ids;
import dev.doorbuster.common.id.OrderIds;
import dev.doorbuster.common.sql.Transactions;
import dev.doorbuster.voucher.sale.ClaimOutcome.AlreadyClaimed;
import dev.doorbuster.voucher.sale.ClaimOutcome.Refusal;
import dev.doorbuster.voucher.sale.ClaimOutcome.Won;
import dev.doorbuster.voucher.sale.Deliveries.Grant;
import dev.doorbuster.voucher.sale.Delivery.Winner;
import dev.doorbuster.voucher.voucher.VoucherLocks;
import dev.doorbuster.voucher.voucher.VoucherMapper;
import java.time.Clock;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.springframework.dao.DuplicateKeyException;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/**
 * The record of who holds a unit, and the only judge of a claim. Every change happens under the sale row's lock, and
 * the schema backs it up: {@code remaining} cannot fall below 0 (P1), and a buyer has one live row a voucher (P2). A
 * claim's row and its delivery commit together, before the buyer hears of it (P3). It refuses an account that
 * is too new for the sale, and a buyer who has given up {@link #TRIES} of its orders.
 */
@Component
public class Ledger {
    /** Distinct claims on one locked sale, and the units that there are for them. */
    private record SaleClaims(FlashSale sale, List<Claim> claims, int units, Optional<Refusal> closed) {
        boolean mayRefuse() {
            return closed.isPresent() || claims.size() > units;
        }
    }

    public static final int TRIES = 3;

    private final ClaimMapper mapper;
    private final FlashSales flashSales;
    private final VoucherLocks locks;
    private final AccountAges ages;
    private final VoucherMapper vouchers;
    private final Deliveries deliveries;
    private final Transactions transactions;
    private final Ids ids;
    private final JsonMapper json;
    private final Clock clock;

    Ledger(
            ClaimMapper mapper,
            FlashSales flashSales,
            VoucherLocks locks,
            AccountAges ages,
            VoucherMapper vouchers,
            Deliveries deliveries,
            Transactions transactions,
            Ids ids,
            JsonMapper json,
            Clock clock) {
        this.mapper = mapper;
        this.flashSales = flashSales;
        this.locks = locks;
        this.ages = ages;
        this.vouchers = vouchers;
        this.deliveries = deliveries;
        this.transactions = transactions;
        this.ids = ids;
        this.json = json;
        this.clock = clock;
    }

    /**
     * The outcomes that need no lock: a holder's, a buyer's who may not enter, and the refusal by a sale that is closed
     * or has no unit. A claim that may win gets none. The sales are read first, so whoever took their last unit is then
     * found holding it.
     */
    Map<Claim, ClaimOutcome> foresee(List<Claim> claims) {
        if (claims.isEmpty()) {
            return Map.of();
        }
        var sales = flashSales.findAll(claims.stream().map(Claim::voucherId).collect(toSet()));
        return foresee(sales, claims);
    }

    private Map<Claim, ClaimOutcome> foresee(List<FlashSale> sales, List<Claim> claims) {
        var refusals = new HashMap<Long, Refusal>();
        var now = clock.instant();
        sales.forEach(sale -> sale.refusalAt(now)
                .ifPresent(refusal -> refusals.put(sale.voucher().id(), refusal)));
        var outcomes = held(claims);
        refuseBuyers(sales, claims, outcomes);
        claims.forEach(claim -> outcomes.computeIfAbsent(claim, _ -> refusals.get(claim.voucherId())));
        return outcomes;
    }

    /** The same for distinct buyers in one sale. */
    public Map<Long, ClaimOutcome> foresee(FlashSale read, List<Long> buyers) {
        return byBuyer(foresee(List.of(read), Claim.on(read.voucher().id(), buyers)));
    }

    /** Outside a transaction, since it may have to ask which accounts are old enough. */
    public Optional<FlashSale> read(long voucherId) {
        var sale = flashSales.find(voucherId);
        if (sale.isPresent() && !knowsWhoMayEnter(sale.get())) {
            ages.learnLastAccount(voucherId);
            return read(voucherId);
        }
        return sale;
    }

    /**
     * Judges distinct claims in one transaction. Only the {@code returning} ones, which the gate has seen before, are
     * looked up in advance. If the gate has forgotten one, the unique key says so.
     */
    Map<Claim, ClaimOutcome> record(Map<Long, List<Claim>> bySale, List<Claim> returning, IfLocked ifLocked) {
        var claims = bySale.values().stream().flatMap(List::stream).toList();
        if (claims.isEmpty()) {
            return new HashMap<>();
        }
        long firstId = ids.take(claims.size());
        try {
            var outcomes = switch (ifLocked) {
                case WAIT -> locks.transaction(forUpdate -> judgeOneSale(claims, returning, firstId, forUpdate));
                case SKIP -> transactions.get(() -> judgeUnlocked(bySale, returning, firstId));
            };
            if (ifLocked == IfLocked.WAIT && outcomes.isEmpty()) {
                ages.learnLastAccount(claims.getFirst().voucherId());
                return record(bySale, returning, ifLocked);
            }
            return outcomes;
        } catch (DuplicateKeyException duplicate) {
            if (returning.size() == claims.size()) {
                throw duplicate;
            }
            return record(bySale, claims, ifLocked);
        }
    }

    /** Runs {@code work} in a transaction that holds the sale. Refuses a voucher that is unknown or has no sale. */
    public <T> T underLock(long voucherId, Function<FlashSale, T> work) {
        return locks.transaction(forUpdate -> work.apply(flashSales
                .lock(voucherId, forUpdate)
                .orElseThrow(() -> whyNoSale(voucherId).problem())));
    }

    /**
     * Gives up to {@code units} units to distinct buyers, in their order. A buyer who holds one gets that back (P6).
     * {@code firstId} starts a block of one id a buyer, taken before the transaction began.
     */
    public Map<Long, ClaimOutcome> grant(FlashSale locked, List<Long> buyers, int units, long firstId) {
        var claims = Claim.on(locked.voucher().id(), buyers);
        return byBuyer(grant(List.of(claimsOn(locked, claims, units)), claims, firstId));
    }

    private static Map<Long, ClaimOutcome> byBuyer(Map<Claim, ClaimOutcome> outcomes) {
        return outcomes.entrySet().stream()
                .collect(toMap(outcome -> outcome.getKey().buyerId(), Map.Entry::getValue));
    }

    /** Judges nobody if it does not know yet which accounts are old enough. */
    private Map<Claim, ClaimOutcome> judgeOneSale(
            List<Claim> claims, List<Claim> returning, long firstId, String forUpdate) {
        long voucherId = claims.getFirst().voucherId();
        var locked = flashSales.lock(voucherId, forUpdate);
        if (locked.isEmpty()) {
            var refusal = whyNoSale(voucherId);
            return claims.stream().collect(toMap(claim -> claim, _ -> refusal));
        }
        if (!knowsWhoMayEnter(locked.get())) {
            return Map.of();
        }
        return grant(List.of(claimsOn(locked.get(), claims, locked.get().sale().free())), returning, firstId);
    }

    private Map<Claim, ClaimOutcome> judgeUnlocked(Map<Long, List<Claim>> bySale, List<Claim> returning, long firstId) {
        var sales = flashSales.lockUnlocked(bySale.keySet()).stream()
                .filter(this::knowsWhoMayEnter)
                .map(sale -> claimsOn(
                        sale,
                        requireNonNull(bySale.get(sale.voucher().id())),
                        sale.sale().free()))
                .toList();
        return grant(sales, returning, firstId);
    }

    private boolean knowsWhoMayEnter(FlashSale sale) {
        return !sale.sale().needsLastAccountAt(clock.instant());
    }

    private SaleClaims claimsOn(FlashSale locked, List<Claim> claims, int units) {
        return new SaleClaims(locked, claims, units, locked.closedAt(clock.instant()));
    }

    private Map<Claim, ClaimOutcome> grant(List<SaleClaims> sales, List<Claim> returning, long firstId) {
        // Nobody is refused on the gate's word that they hold no claim.
        var atRisk = sales.stream().filter(SaleClaims::mayRefuse).flatMap(onSale -> onSale.claims().stream());
        var outcomes = held(Stream.concat(returning.stream(), atRisk).distinct().toList());
        var choosy = sales.stream().filter(onSale -> isChoosy(onSale.sale())).toList();
        refuseBuyers(
                choosy.stream().map(SaleClaims::sale).toList(),
                choosy.stream().flatMap(onSale -> onSale.claims().stream()).toList(),
                outcomes);
        var won = new ArrayList<Grant>();
        long nextId = firstId;
        for (var onSale : sales) {
            var winners = pickWinners(onSale, nextId, outcomes);
            nextId += winners.size();
            if (!winners.isEmpty()) {
                won.add(Grant.of(onSale.sale(), winners));
            }
        }
        if (!won.isEmpty()) {
            store(won);
        }
        return outcomes;
    }

    private void store(List<Grant> won) {
        var runs = won.stream().map(ClaimMapper.Run::of).toList();
        mapper.insert(json.writeValueAsString(runs));
        mapper.takeUnits(json.writeValueAsString(runs.stream()
                .map(run -> new long[] {run.voucherId(), run.winners().size()})
                .toList()));
        deliveries.add(won);
    }

    /** Gives each claim an outcome, unless it has one. */
    private static List<Winner> pickWinners(SaleClaims onSale, long firstId, Map<Claim, ClaimOutcome> outcomes) {
        var winners = new ArrayList<Winner>();
        for (var claim : onSale.claims()) {
            outcomes.computeIfAbsent(claim, _ -> {
                if (onSale.closed().isPresent() || winners.size() == onSale.units()) {
                    return onSale.closed().orElse(Refusal.SOLD_OUT);
                }
                winners.add(new Winner(OrderIds.of(firstId + winners.size(), claim.buyerId()), claim.buyerId()));
                return new Won(winners.getLast().orderId());
            });
        }
        return winners;
    }

    private Map<Claim, ClaimOutcome> held(List<Claim> claims) {
        var outcomes = new HashMap<Claim, ClaimOutcome>();
        if (!claims.isEmpty()) {
            mapper.liveAmong(json.writeValueAsString(claims))
                    .forEach(live -> outcomes.put(
                            new Claim(live.voucherId(), live.buyerId()), new AlreadyClaimed(live.orderId())));
        }
        return outcomes;
    }

    /** Most sales refuse nobody in particular, and their claims pay nothing for those that do. */
    private static boolean isChoosy(FlashSale sale) {
        return sale.sale().lastAccountId() != null || sale.sale().anyOutOfTries();
    }

    /** Refuses the buyers who may not enter their sale, unless they have an outcome. */
    private void refuseBuyers(List<FlashSale> sales, List<Claim> claims, Map<Claim, ClaimOutcome> outcomes) {
        var byId = sales.stream().collect(toMap(sale -> sale.voucher().id(), FlashSale::sale));
        var toCount = new ArrayList<Claim>();
        for (var claim : claims) {
            var sale = byId.get(claim.voucherId());
            if (sale == null || outcomes.containsKey(claim)) {
                continue;
            }
            if (sale.lastAccountId() != null && claim.buyerId() > sale.lastAccountId()) {
                outcomes.put(claim, Refusal.NOT_ELIGIBLE);
            } else if (sale.anyOutOfTries()) {
                toCount.add(claim);
            }
        }
        outOfTries(toCount).forEach(claim -> outcomes.put(claim, Refusal.TOO_MANY_TRIES));
    }

    private List<Claim> outOfTries(List<Claim> claims) {
        return claims.isEmpty() ? List.of() : mapper.outOfTries(json.writeValueAsString(claims));
    }

    public Refusal whyNoSale(long voucherId) {
        return vouchers.find(voucherId).isEmpty() ? Refusal.NOT_FOUND : Refusal.NOT_A_FLASH_SALE;
    }

    /**
     * Puts the units of closed orders back on sale (P4), each once however often it is asked (P6). It passes over claims
     * that are locked, and returns how many it released. Each order among {@code spent} costs its buyer a try.
     */
    int release(FlashSale locked, List<Long> orderIds, Set<Long> spent) {
        long voucherId = locked.voucher().id();
        var live = mapper.lockLiveOrders(voucherId, json.writeValueAsString(orderIds));
        var givenUp =
                json.writeValueAsString(live.stream().filter(spent::contains).toList());
        int tries = mapper.release(voucherId, givenUp, true);
        int units =
                tries == live.size() ? tries : tries + mapper.release(voucherId, json.writeValueAsString(live), false);
        mapper.returnUnits(voucherId, units);
        if (tries > 0
                && !locked.sale().anyOutOfTries()
                && !outOfTries(mapper.claimsOf(givenUp)).isEmpty()) {
            mapper.noteOutOfTries(voucherId);
        }
        return units;
    }

    /** Those of a sale's orders that have not been released. */
    List<Long> liveAmong(long voucherId, List<Long> orderIds) {
        return mapper.liveOrders(voucherId, json.writeValueAsString(orderIds));
    }

    public long countLive(long voucherId) {
        return mapper.countLive(voucherId);
    }
}
