package dev.doorbuster.common.job;

import dev.doorbuster.common.problem.Failures;
import dev.doorbuster.common.tracing.Traces;
import io.micrometer.core.instrument.FunctionCounter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.scheduling.TaskScheduler;

/** A round of background work that schedules its own successor, whatever it throws. Two rounds never overlap. */
public final class Job {
    private static final Logger log = LoggerFactory.getLogger(Job.class);

    private final String name;
    private final Duration interval;
    private final boolean sleeps;
    private final BooleanSupplier round;
    private final AtomicLong faults = new AtomicLong();
    private volatile boolean failing;

    private @Nullable TaskScheduler scheduler;
    private @Nullable Future<?> next;
    private boolean running;
    private boolean woken;

    Job(String name, Duration interval, boolean sleeps, BooleanSupplier round) {
        this.name = name;
        this.interval = interval;
        this.sleeps = sleeps;
        this.round = round;
    }

    /** Starts the next round without waiting out the interval. */
    public synchronized void wake() {
        if (!woken && !running) {
            scheduleIn(Duration.ZERO);
        }
        woken = true;
    }

    void reportTo(MeterRegistry meters) {
        Gauge.builder("doorbuster.chore.failing", () -> failing ? 1 : 0)
                .tag("chore", name)
                .register(meters);
        FunctionCounter.builder("doorbuster.chore.faults", faults, AtomicLong::get)
                .tag("chore", name)
                .register(meters);
    }

    synchronized void startOn(TaskScheduler scheduler) {
        this.scheduler = scheduler;
        scheduleIn(Duration.ZERO);
    }

    synchronized void stop() {
        scheduler = null;
    }

    private void scheduleIn(Duration delay) {
        if (next != null) {
            next.cancel(false);
        }
        if (scheduler != null) {
            next = scheduler.schedule(this::run, scheduler.getClock().instant().plus(delay));
        }
    }

    private void run() {
        if (!begin()) {
            return;
        }
        boolean more = false;
        try {
            Thread.currentThread().setName(name);
            more = Traces.unsampled(this::runRound);
        } finally {
            end(more);
        }
    }

    /** A round that a wake-up cancels just as it starts still gets here, beside the one that replaces it. */
    private synchronized boolean begin() {
        if (running || scheduler == null) {
            return false;
        }
        running = true;
        woken = false;
        return true;
    }

    private synchronized void end(boolean more) {
        running = false;
        if (more || woken) {
            scheduleIn(Duration.ZERO);
        } else if (!sleeps || failing) {
            scheduleIn(interval);
        }
    }

    private boolean runRound() {
        try {
            boolean more = round.getAsBoolean();
            if (failing) {
                log.info("{} works again", name);
            }
            failing = false;
            return more;
        } catch (Throwable failure) {
            if (!Failures.isOutage(failure)) {
                faults.incrementAndGet();
                log.error("{} failed", name, failure);
            } else if (!failing) {
                log.warn("{} waits for an outage to end: {}", name, Failures.summary(failure));
            }
            failing = true;
            return false;
        }
    }
}
