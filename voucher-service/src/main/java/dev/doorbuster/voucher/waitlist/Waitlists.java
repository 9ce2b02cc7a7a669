package dev.doorbuster.voucher.waitlist;

import static java.util.stream.Collectors.toSet;

import dev.doorbuster.common.batch.Batcher;
import dev.doorbuster.common.sql.GroupRead;
import dev.doorbuster.common.sql.Groups;
import dev.doorbuster.common.sql.LockWaits;
import dev.doorbuster.common.sql.Outcome;
import dev.doorbuster.voucher.sale.Ledger;
import dev.doorbuster.voucher.voucher.SaleChanged;
import dev.doorbuster.voucher.waitlist.Lines.Located;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.stereotype.Component;

/**
 * One buyer's joining, asking and leaving. Those of one sale that wait together share a transaction or a query, so a
 * locked sale keeps two connections waiting at most.
 */
@Component
public class Waitlists {
    /**
     * @param length the most buyers in a line, and the most tickets in a draw
     * @param serveAtOnce the most buyers in line that one transaction serves
     * @param sweep how often lines that could be served are looked for
     * @param keep how long a line is kept after its sale's end
     * @param cleanup how often the lines of long-ended sales are deleted
     * @param deleteAtOnce the most rows that one transaction deletes
     * @param joins the queues of joins
     */
    @ConfigurationProperties("doorbuster.waitlist")
    record Settings(
            @DefaultValue("1000000") int length,
            @DefaultValue("500") int serveAtOnce,
            @DefaultValue("3s") Duration sweep,
            @DefaultValue("7d") Duration keep,
            @DefaultValue("1h") Duration cleanup,
            @DefaultValue("1000") int deleteAtOnce,
            @DefaultValue Batcher.Bounds joins) {}

    private final Batcher<Long, Long, Outcome<Place>> joins;
    private final Batcher<Long, Long, Outcome<Long>> leaves;
    private final GroupRead<Long, Long, Located> places;
    private final WaitlistMapper mapper;
    private final Lines lines;
    private final ReturnedTickets returned;
    private final Ledger ledger;
    private final LockWaits lockWaits;
    private final ApplicationEventPublisher events;

    Waitlists(
            WaitlistMapper mapper,
            Lines lines,
            Joins joins,
            ReturnedTickets returned,
            Ledger ledger,
            LockWaits lockWaits,
            Groups groups,
            ApplicationEventPublisher events,
            Settings settings) {
        this.joins = new Batcher<>(settings.joins(), joins::joinAll);
        this.leaves = new Batcher<>(settings.joins(), this::leaveAll);
        this.places = groups.read(
                (voucherId, buyers) -> lines.locate(voucherId, lines.rowsOf(voucherId, buyers)),
                found -> found.row().buyerId());
        this.mapper = mapper;
        this.lines = lines;
        this.returned = returned;
        this.ledger = ledger;
        this.lockWaits = lockWaits;
        this.events = events;
    }

    Place join(long voucherId, long buyerId) {
        return lockWaits.outlast(() -> joins.await(voucherId, buyerId));
    }

    Optional<Place> find(long voucherId, long buyerId) {
        return locate(voucherId, buyerId)
                .filter(found -> found.row().isAPlace())
                .map(Located::place);
    }

    /** Also finds a buyer whose order has closed. */
    Optional<Located> locate(long voucherId, long buyerId) {
        return places.find(voucherId, buyerId);
    }

    public void leave(long voucherId, long buyerId) {
        lockWaits.outlast(() -> leaves.await(voucherId, buyerId));
    }

    /** Takes a deleted account's id off the tickets that it has returned. */
    public void forget(long buyerId) {
        returned.forget(buyerId);
    }

    public long countWaiting(long voucherId) {
        return mapper.countWaiting(voucherId);
    }

    private List<Outcome<Long>> leaveAll(long voucherId, List<Long> buyers) {
        record Left(Set<Long> stuck, boolean freedAUnit) {}
        var left = ledger.underLock(voucherId, locked -> {
            var rows = lines.rowsOf(voucherId, buyers);
            var free = lines.lockUnlocked(rows);
            lines.remove(locked, free);
            return new Left(
                    rows.stream()
                            .filter(row -> !free.contains(row))
                            .map(Row::buyerId)
                            .collect(toSet()),
                    free.stream().anyMatch(Row::isWaiting) && locked.sale().remaining() > 0);
        });
        if (left.freedAUnit()) {
            events.publishEvent(new SaleChanged(voucherId));
        }
        return buyers.stream()
                .map(buyer -> left.stuck().contains(buyer) ? Outcome.<Long>locked() : Outcome.done(buyer))
                .toList();
    }
}
