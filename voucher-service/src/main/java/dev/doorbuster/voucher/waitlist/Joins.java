package dev.doorbuster.voucher.waitlist;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.doorbuster.common.id.Ids;
import dev.doorbuster.common.problem.Problem;
import dev.doorbuster.common.sql.Outcome;
import dev.doorbuster.voucher.sale.ClaimOutcome;
import dev.doorbuster.voucher.sale.ClaimOutcome.Refusal;
import dev.doorbuster.voucher.sale.FlashSale;
import dev.doorbuster.voucher.sale.Ledger;
import dev.doorbuster.voucher.voucher.Sale;
import dev.doorbuster.voucher.voucher.SaleChanged;
import dev.doorbuster.voucher.voucher.SaleMapper;
import dev.doorbuster.voucher.waitlist.Lines.Entry;
import java.time.Clock;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.stereotype.Component;

/** Takes a batch of buyers into one sale's line, in one transaction. Each is in MySQL before they hear of it. */
@Component
class Joins {
    /** What a transaction did. Those without an outcome must come again. */
    private record Joined(Map<Long, Outcome<Place>> outcomes, boolean tookUnits) {}

    private final Lines lines;
    private final Ledger ledger;
    private final SaleMapper sales;
    private final Ids ids;
    private final ApplicationEventPublisher events;
    private final int maxLength;
    private final Clock clock;

    Joins(
            Lines lines,
            Ledger ledger,
            SaleMapper sales,
            Ids ids,
            ApplicationEventPublisher events,
            Waitlists.Settings settings,
            Clock clock) {
        this.lines = lines;
        this.ledger = ledger;
        this.sales = sales;
        this.ids = ids;
        this.events = events;
        this.maxLength = settings.length();
        this.clock = clock;
    }

    /**
     * An outcome for each of {@code buyers}. A buyer who is already in line keeps their place, and the others claim at
     * once while units are free. A repeat, or a join that is refused for good, costs no transaction.
     */
    List<Outcome<Place>> joinAll(long voucherId, List<Long> buyers) {
        var sale = ledger.read(voucherId).orElse(null);
        if (sale == null) {
            return Collections.nCopies(
                    buyers.size(), Outcome.refused(ledger.whyNoSale(voucherId).problem()));
        }
        var outcomes = placesAmong(voucherId, lines.rowsOf(voucherId, buyers));
        ledger.foresee(sale, without(buyers, outcomes)).forEach((buyer, outcome) -> {
            if (outcome instanceof Refusal refusal && !mayWait(refusal, sale.sale())) {
                outcomes.put(buyer, Outcome.refused(refusal.problem()));
            }
        });
        var newcomers = without(buyers, outcomes);
        if (!newcomers.isEmpty()) {
            long firstId = ids.take(newcomers.size());
            var joined = ledger.underLock(voucherId, locked -> join(locked, newcomers, firstId));
            outcomes.putAll(joined.outcomes());
            // Merely standing in line must leave the gate as it is, since it is turning a rush away just then.
            if (joined.tookUnits()) {
                events.publishEvent(new SaleChanged(voucherId));
            }
        }
        return buyers.stream()
                .map(buyer -> outcomes.getOrDefault(buyer, Outcome.locked()))
                .toList();
    }

    private Joined join(FlashSale locked, List<Long> buyers, long firstId) {
        long voucherId = locked.voucher().id();
        if (locked.sale().needsLastAccountAt(clock.instant())) {
            return new Joined(Map.of(), false);
        }
        var rows = lines.rowsOf(voucherId, buyers);
        var outcomes = placesAmong(voucherId, rows);
        var lapsed =
                lines.lockUnlocked(rows.stream().filter(row -> !row.isAPlace()).toList());
        rows.stream()
                .filter(row -> !row.isAPlace() && !lapsed.contains(row))
                .forEach(row -> outcomes.put(row.buyerId(), Outcome.locked()));

        var entries = admit(locked, without(buyers, outcomes), firstId, outcomes);
        var entered = entries.stream().map(Entry::buyerId).collect(toSet());
        lines.remove(
                locked,
                lapsed.stream().filter(row -> entered.contains(row.buyerId())).toList());
        lines.add(locked, entries);
        return new Joined(outcomes, entries.stream().anyMatch(entry -> entry.orderId() != null));
    }

    /** Gives each of the newcomers an outcome, and returns those who got in, in their order. */
    private List<Entry> admit(
            FlashSale locked, List<Long> newcomers, long firstId, Map<Long, Outcome<Place>> outcomes) {
        var sale = locked.sale();
        long voucherId = sale.voucherId();
        boolean entering = sale.takesEntriesAt(clock.instant());
        if (sale.awaitsDraw() && !entering) { // Or the draw would take these latecomers' tickets for entries.
            sales.closeEntries(voucherId);
        }
        var claimed = ledger.grant(locked, newcomers, sale.free(), firstId);
        var returned = entering ? lines.returnedBy(locked, newcomers) : Map.<Long, Long>of();
        var entries = new ArrayList<Entry>();
        long lastTicket = sale.tickets();
        long length = sale.waiting();
        for (long buyer : newcomers) {
            var outcome = requireNonNull(claimed.get(buyer));
            if (outcome instanceof ClaimOutcome.Held held) {
                entries.add(new Entry(buyer, 0, held.orderId()));
                outcomes.put(buyer, Outcome.done(new Place(voucherId, null, null, null, held.orderId())));
            } else if (outcome instanceof Refusal refusal && !mayWait(refusal, sale)) {
                outcomes.put(buyer, Outcome.refused(refusal.problem()));
            } else if (!returned.containsKey(buyer) && (entering ? lastTicket : length) >= maxLength) {
                outcomes.put(buyer, Outcome.refused(full()));
            } else {
                long ticket = returned.containsKey(buyer) ? returned.get(buyer) : ++lastTicket;
                length++;
                entries.add(new Entry(buyer, ticket, null));
                outcomes.put(
                        buyer,
                        Outcome.done(
                                new Place(voucherId, entering ? ticket : null, null, entering ? null : length, null)));
            }
        }
        return entries;
    }

    private static boolean mayWait(Refusal refusal, Sale sale) {
        return refusal == Refusal.SOLD_OUT || (refusal == Refusal.NOT_STARTED && sale.draw());
    }

    private Map<Long, Outcome<Place>> placesAmong(long voucherId, List<Row> rows) {
        var places = new HashMap<Long, Outcome<Place>>();
        lines.locate(voucherId, rows.stream().filter(Row::isAPlace).toList())
                .forEach(found -> places.put(found.row().buyerId(), Outcome.done(found.place())));
        return places;
    }

    private static List<Long> without(List<Long> buyers, Map<Long, ?> answered) {
        return buyers.stream()
                .distinct()
                .filter(buyer -> !answered.containsKey(buyer))
                .toList();
    }

    private Problem full() {
        return Problem.conflict("WAITLIST_FULL", "The waiting list holds at most " + maxLength + " buyers.");
    }
}
