package dev.doorbuster.voucher.draw;

import dev.doorbuster.common.batch.Batcher;
import dev.doorbuster.common.job.BackgroundJobs;
import dev.doorbuster.common.lock.Locks;
import dev.doorbuster.common.problem.Failures;
import dev.doorbuster.voucher.sale.FlashSale;
import dev.doorbuster.voucher.sale.IfLocked;
import dev.doorbuster.voucher.sale.SaleTurns;
import dev.doorbuster.voucher.voucher.SaleChanged;
import dev.doorbuster.voucher.voucher.SaleMapper;
import dev.doorbuster.voucher.waitlist.DrawnLines;
import java.time.Clock;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.function.Predicate;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.stereotype.Component;

/**
 * Makes the draws that are due (P12). One commit fixes the entries, and from then on the order is a function of what
 * MySQL holds: a replica that starts again after a crash, or beside another because Redis lost the lock, writes the
 * same. A second commit shows the seed and lets the line be served.
 */
@Component
class Draws {
    /**
     * @param every how often draws that are due are looked for
     * @param atOnce how many draws a replica shuffles at a time, which bounds the heap that they take
     */
    @ConfigurationProperties("doorbuster.draws")
    record Settings(
            @DefaultValue("1s") Duration every,
            @DefaultValue("2") int atOnce) {}

    private static final Logger log = LoggerFactory.getLogger(Draws.class);
    private static final int DUE_AT_ONCE = 256;

    private final Batcher<Long, Boolean, Boolean> queue;
    private final Set<Long> queued = ConcurrentHashMap.newKeySet();
    private final Semaphore room;
    private final DrawMapper mapper;
    private final SaleMapper sales;
    private final DrawnLines lines;
    private final SaleTurns turns;
    private final ApplicationEventPublisher events;
    private final Clock clock;

    Draws(
            DrawMapper mapper,
            SaleMapper sales,
            DrawnLines lines,
            SaleTurns turns,
            Locks locks,
            ApplicationEventPublisher events,
            Settings settings,
            BackgroundJobs jobs,
            Clock clock) {
        this.queue =
                turns.queue((voucherId, _) -> locks.tryRun("draw:" + voucherId, Duration.ZERO, () -> draw(voucherId)));
        this.room = new Semaphore(settings.atOnce(), true);
        this.mapper = mapper;
        this.sales = sales;
        this.lines = lines;
        this.turns = turns;
        this.events = events;
        this.clock = clock;
        jobs.every(settings.every(), "draws", this::startDue);
    }

    /** Each on its sale's own thread, so that one that is locked delays no other (P10). */
    private boolean startDue() {
        for (long voucherId : mapper.due(clock.instant(), DUE_AT_ONCE)) {
            if (queued.add(voucherId)) {
                var _ = queue.submit(voucherId, true)
                        .whenComplete((_, _) -> queued.remove(voucherId))
                        .exceptionally(failure -> {
                            Failures.passOver(log, "The draw is tried again", failure);
                            return false;
                        });
            }
        }
        return false;
    }

    private void draw(long voucherId) {
        if (!underLock(voucherId, this::closeEntries)) {
            return;
        }
        mapper.toMake(voucherId).ifPresent(shuffle -> {
            var places = store(voucherId, shuffle);
            if (underLock(voucherId, locked -> publish(locked, shuffle, places))) {
                events.publishEvent(new SaleChanged(voucherId));
            }
        });
    }

    /** An edit may have put the start off meanwhile. */
    private boolean closeEntries(FlashSale locked) {
        var sale = locked.sale();
        boolean due = sale.awaitsDraw() && !sale.takesEntriesAt(clock.instant());
        if (due) {
            sales.closeEntries(sale.voucherId());
        }
        return due;
    }

    /** Without the sale's lock, so that buyers can join and leave meanwhile. Returns the place of each ticket. */
    private int[] store(long voucherId, Shuffle shuffle) {
        room.acquireUninterruptibly();
        try {
            var tickets = shuffle.tickets();
            var places = Shuffle.placesOf(tickets);
            lines.store(voucherId, tickets, places);
            return places;
        } finally {
            room.release();
        }
    }

    /** Another replica may have been first, and a draw that nobody entered may have been opened afresh. */
    private boolean publish(FlashSale locked, Shuffle shuffle, int[] places) {
        long voucherId = locked.voucher().id();
        if (!mapper.toMake(voucherId).equals(Optional.of(shuffle))) {
            return false;
        }
        lines.skipThoseWhoLeft(locked, places);
        mapper.markDrawn(voucherId);
        return true;
    }

    /** False too if the sale stayed locked. The next round then comes again. */
    private boolean underLock(long voucherId, Predicate<FlashSale> work) {
        return turns.take(voucherId, IfLocked.SKIP, work::test)
                .or(() -> turns.take(voucherId, IfLocked.WAIT, work::test))
                .orElse(false);
    }
}
