package dev.doorbuster.voucher.sale;

import dev.doorbuster.common.batch.Batcher;
import dev.doorbuster.common.lock.Locks;
import dev.doorbuster.common.problem.Failures;
import dev.doorbuster.voucher.voucher.SaleChanged;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/**
 * Makes the gate follow the ledger. A gate may refuse only while it is fresh, which lasts a second from its sync, so
 * whatever a crash or a wiped Redis did to it keeps no unit off sale for longer (P4). Claims set the syncs off, so an
 * idle sale costs nothing.
 */
@Component
public class GateSync {
    /**
     * @param fresh how long after a sync the gate may refuse claims
     * @param keep how long a gate outlives its last sync
     * @param lockWait how long to wait for another replica's sync
     * @param page the most buyers copied by one script; Lua unpacks at most 8,000 values
     * @param requests the queue of requests for a sync
     */
    @ConfigurationProperties("doorbuster.gate")
    record Settings(
            @DefaultValue("1s") Duration fresh,
            @DefaultValue("1h") Duration keep,
            @DefaultValue("500ms") Duration lockWait,
            @DefaultValue("4000") int page,
            @DefaultValue Batcher.Bounds requests) {}

    private static final Logger log = LoggerFactory.getLogger(GateSync.class);

    private final Batcher<Long, Boolean, Boolean> requests;
    private final Gate gate;
    private final ClaimMapper claims;
    private final Ledger ledger;
    private final FlashSales sales;
    private final Locks locks;
    private final Settings settings;
    private final MeterRegistry meters;
    private final Clock clock;

    GateSync(
            Gate gate,
            ClaimMapper claims,
            Ledger ledger,
            FlashSales sales,
            Locks locks,
            Settings settings,
            MeterRegistry meters,
            Clock clock) {
        this.requests = new Batcher<>(
                settings.requests(),
                (voucherId, waiting) -> Collections.nCopies(waiting.size(), syncUnderLock(voucherId)));
        this.gate = gate;
        this.claims = claims;
        this.ledger = ledger;
        this.sales = sales;
        this.locks = locks;
        this.settings = settings;
        this.meters = meters;
        this.clock = clock;
    }

    /** Requests that arrive together share one sync. */
    CompletableFuture<Boolean> request(long voucherId) {
        return requests.submit(voucherId, true);
    }

    /** The units that the gate would offer to the next claim. */
    public Optional<Long> remaining(long voucherId) {
        request(voucherId).join();
        return gate.remaining(voucherId);
    }

    @EventListener
    public void markStale(SaleChanged change) {
        try {
            gate.markStale(change.voucherId());
        } catch (RuntimeException failure) {
            Failures.passOver(log, "The gate goes stale by itself", failure);
        }
    }

    private boolean syncUnderLock(long voucherId) {
        return locks.tryRun(
                "gate:" + voucherId,
                settings.lockWait(),
                () -> gate.beginSync(voucherId).ifPresent(seq -> sync(voucherId, seq)));
    }

    private void sync(long voucherId, long gateSeq) {
        meters.counter("doorbuster.gate.syncs").increment();
        var state = read(voucherId);
        long from = Math.min(gateSeq, state.seq());
        for (; state.seq() - from > settings.page(); from += settings.page()) {
            var partial = new Gate.State(
                    state.closed(),
                    state.lastAccountId(),
                    state.remaining(),
                    from + settings.page(),
                    Instant.EPOCH,
                    state.keep());
            if (!copy(voucherId, from, partial)) {
                return;
            }
        }
        copy(voucherId, from, state);
    }

    private boolean copy(long voucherId, long afterSeq, Gate.State state) {
        var buyers =
                state.seq() == afterSeq ? List.<String>of() : claims.buyersBetween(voucherId, afterSeq, state.seq());
        return gate.sync(voucherId, afterSeq, state, buyers);
    }

    private Gate.State read(long voucherId) {
        var now = clock.instant();
        var freshUntil = now.plus(settings.fresh());
        var flash = sales.find(voucherId).orElse(null);
        if (flash == null) { // Kept only while fresh, so that made-up ids cannot fill Redis.
            return new Gate.State(Optional.of(ledger.whyNoSale(voucherId)), null, 0, 0, freshUntil, settings.fresh());
        }
        if (flash.sale().needsLastAccountAt(now)) { // The gate would spend its units on accounts that may not enter.
            freshUntil = now;
        }
        return new Gate.State(
                flash.closedAt(now),
                flash.sale().lastAccountId(),
                flash.sale().free(),
                flash.sale().seq(),
                Collections.min(List.of(freshUntil, flash.nextChangeAfter(now))),
                settings.keep());
    }
}
