package dev.doorbuster.voucher.sale;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.doorbuster.common.id.Ids;
import dev.doorbuster.common.id.OrderIds;
import dev.doorbuster.common.outbox.Outbox;
import dev.doorbuster.common.sql.Transactions;
import dev.doorbuster.voucher.sale.Delivery.Winner;
import dev.doorbuster.voucher.sale.Outcome.AlreadyClaimed;
import dev.doorbuster.voucher.sale.Outcome.Refusal;
import dev.doorbuster.voucher.sale.Outcome.Won;
import dev.doorbuster.voucher.voucher.VoucherMapper;
import java.time.Clock;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.springframework.dao.DuplicateKeyException;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/**
 * The record of who holds a unit, and the only judge of a claim. Every change happens under the sale row's lock, and
 * the schema backs it up: {@code remaining} cannot fall below 0 (P1), and a buyer has one live row a voucher (P2). A
 * claim's row and its delivery commit together, before the buyer hears of it (P3).
 */
@Component
public class Ledger {
    /** What to do about a sale that another transaction has locked. Only claims on a single sale may wait. */
    enum IfLocked {
        WAIT,
        SKIP
    }

    /** Distinct claims on one locked sale, for which there are so many units. */
    private record Draw(FlashSale sale, List<Claim> claims, int units, Optional<Refusal> closed) {
        boolean mayRefuse() {
            return closed.isPresent() || claims.size() > units;
        }
    }

    private final ClaimMapper mapper;
    private final VoucherMapper vouchers;
    private final Outbox.Topic<Delivery[]> deliveries;
    private final Transactions transactions;
    private final Ids ids;
    private final JsonMapper json;
    private final Clock clock;

    Ledger(
            ClaimMapper mapper,
            VoucherMapper vouchers,
            Outbox outbox,
            OrderClient orders,
            Transactions transactions,
            Ids ids,
            JsonMapper json,
            Clock clock) {
        this.mapper = mapper;
        this.vouchers = vouchers;
        this.deliveries = outbox.topic(
                "delivery",
                Delivery[].class,
                rows -> orders.deliver(rows.stream().flatMap(Stream::of).toList()));
        this.transactions = transactions;
        this.ids = ids;
        this.json = json;
        this.clock = clock;
    }

    /**
     * Judges distinct claims in one transaction. Only the {@code returning} ones, which the gate has seen before, are
     * looked up in advance. If the gate has forgotten one, the unique key says so.
     */
    Map<Claim, Outcome> record(Map<Long, List<Claim>> bySale, List<Claim> returning, IfLocked ifLocked) {
        var claims = bySale.values().stream().flatMap(List::stream).toList();
        if (claims.isEmpty()) {
            return new HashMap<>();
        }
        long firstId = ids.take(claims.size());
        try {
            return transactions.get(() -> switch (ifLocked) {
                case WAIT -> judgeOneSale(claims, returning, firstId);
                case SKIP -> judgeUnlocked(bySale, returning, firstId);
            });
        } catch (DuplicateKeyException duplicate) {
            if (returning.size() == claims.size()) {
                throw duplicate;
            }
            return record(bySale, claims, ifLocked);
        }
    }

    /** Call it first in a transaction that grants. Refuses a voucher that is unknown or has no sale. */
    public FlashSale lock(long voucherId) {
        return mapper.lock(voucherId).orElseThrow(() -> whyNoSale(voucherId).problem());
    }

    /**
     * Gives up to {@code units} units to distinct buyers, in their order. A buyer who holds one gets that back (P6).
     * {@code firstId} starts a block of one id a buyer, taken before the transaction began.
     */
    public Map<Long, Outcome> grant(FlashSale locked, List<Long> buyers, int units, long firstId) {
        var claims = Claim.on(locked.voucher().id(), buyers);
        return grant(List.of(draw(locked, claims, units)), claims, firstId).entrySet().stream()
                .collect(toMap(outcome -> outcome.getKey().buyerId(), Map.Entry::getValue));
    }

    private Map<Claim, Outcome> judgeOneSale(List<Claim> claims, List<Claim> returning, long firstId) {
        long voucherId = claims.getFirst().voucherId();
        var locked = mapper.lock(voucherId);
        if (locked.isEmpty()) {
            var refusal = whyNoSale(voucherId);
            return claims.stream().collect(toMap(claim -> claim, _ -> refusal));
        }
        return grant(List.of(draw(locked.get(), claims, locked.get().sale().free())), returning, firstId);
    }

    private Map<Claim, Outcome> judgeUnlocked(Map<Long, List<Claim>> bySale, List<Claim> returning, long firstId) {
        var draws = mapper.lockUnlocked(json.writeValueAsString(bySale.keySet())).stream()
                .map(sale -> draw(
                        sale,
                        requireNonNull(bySale.get(sale.voucher().id())),
                        sale.sale().free()))
                .toList();
        return grant(draws, returning, firstId);
    }

    private Draw draw(FlashSale locked, List<Claim> claims, int units) {
        return new Draw(locked, claims, units, locked.closedAt(clock.instant()));
    }

    private Map<Claim, Outcome> grant(List<Draw> draws, List<Claim> returning, long firstId) {
        // Nobody is refused on the gate's word that they hold no claim.
        var atRisk = draws.stream().filter(Draw::mayRefuse).flatMap(draw -> draw.claims().stream());
        var outcomes = held(Stream.concat(returning.stream(), atRisk).distinct().toList());
        var won = new ArrayList<Delivery>();
        long nextId = firstId;
        for (var draw : draws) {
            var winners = pickWinners(draw, nextId, outcomes);
            nextId += winners.size();
            if (!winners.isEmpty()) {
                won.add(new Delivery(draw.sale().voucher().terms(), winners));
            }
        }
        if (!won.isEmpty()) {
            var rows = json.writeValueAsString(won);
            mapper.insert(rows);
            mapper.takeUnits(rows);
            deliveries.add(won.toArray(Delivery[]::new));
        }
        return outcomes;
    }

    /** Gives each of the draw's claims an outcome, unless it has one. */
    private static List<Winner> pickWinners(Draw draw, long firstId, Map<Claim, Outcome> outcomes) {
        var winners = new ArrayList<Winner>();
        for (var claim : draw.claims()) {
            outcomes.computeIfAbsent(claim, _ -> {
                if (draw.closed().isPresent() || winners.size() == draw.units()) {
                    return draw.closed().orElse(Refusal.SOLD_OUT);
                }
                winners.add(new Winner(OrderIds.of(firstId + winners.size(), claim.buyerId()), claim.buyerId()));
                return new Won(winners.getLast().orderId());
            });
        }
        return winners;
    }

    private Map<Claim, Outcome> held(List<Claim> claims) {
        var outcomes = new HashMap<Claim, Outcome>();
        if (!claims.isEmpty()) {
            mapper.liveAmong(json.writeValueAsString(claims))
                    .forEach(live -> outcomes.put(
                            new Claim(live.voucherId(), live.buyerId()), new AlreadyClaimed(live.orderId())));
        }
        return outcomes;
    }

    private Refusal whyNoSale(long voucherId) {
        return vouchers.find(voucherId).isEmpty() ? Refusal.NOT_FOUND : Refusal.NOT_A_FLASH_SALE;
    }

    /** Puts the units of closed orders back on sale (P4), each once however often it is asked (P6). */
    void release(long voucherId, List<Long> orderIds) {
        transactions.run(() -> {
            lock(voucherId);
            mapper.returnUnits(voucherId, mapper.release(voucherId, json.writeValueAsString(orderIds)));
        });
    }

    /** The claim behind an order id, for an order that is asked for before its delivery has arrived. */
    Optional<Delivery> find(long orderId) {
        return mapper.winnerOf(orderId).map(winner -> new Delivery(mapper.termsOf(orderId), List.of(winner)));
    }

    public long countLive(long voucherId) {
        return mapper.countLive(voucherId);
    }
}
