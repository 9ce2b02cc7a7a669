package dev.doorbuster.common.job;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.doorbuster.common.problem.Problem;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class BackgroundJobsTest {
    private static final Duration OFTEN = Duration.ofMillis(20);
    private static final Duration NEVER = Duration.ofDays(1);

    private final BackgroundJobs jobs = new BackgroundJobs();
    private final SimpleMeterRegistry meters = new SimpleMeterRegistry();
    private final AtomicInteger rounds = new AtomicInteger();
    private final Semaphore mayEnd = new Semaphore(0);

    @AfterEach
    void stop() {
        mayEnd.release(100);
        jobs.stop();
    }

    @Test
    void aJobThatThrowsAnErrorGoesOnAndLeavesItsFaultInTheMeters() {
        var job = jobs.every(NEVER, "job", () -> {
            if (rounds.incrementAndGet() == 1) throw new StackOverflowError();
            return false;
        });
        start();

        await().until(() -> failing() == 1);
        job.wake();

        await().until(() -> failing() == 0);
        assertThat(faults()).isOne();
    }

    @Test
    void anOutageIsNoFault() {
        jobs.every(OFTEN, "job", () -> {
            rounds.incrementAndGet();
            throw Problem.busy();
        });
        start();

        await().until(() -> rounds.get() > 2);
        assertThat(failing()).isOne();
        assertThat(faults()).isZero();
    }

    @Test
    void aSleeperRepeatsARoundThatFailedAndOtherwiseWaitsToBeWoken() {
        var job = jobs.whenWoken(OFTEN, "job", () -> {
            if (rounds.incrementAndGet() < 3) throw Problem.busy();
            return false;
        });
        var ticks = new AtomicInteger();
        jobs.every(OFTEN, "ticks", () -> rounds.get() >= 3 && ticks.incrementAndGet() < 0);
        start();

        await().until(() -> ticks.get() > 5);
        assertThat(rounds).hasValue(3);

        job.wake();
        await().until(() -> rounds.get() == 4);
    }

    @Test
    void slowJobsDelayNoOther() {
        for (int i = 0; i < 20; i++) jobs.every(OFTEN, "slow-" + i, this::slowRound);
        var quickRounds = new AtomicInteger();
        jobs.every(OFTEN, "quick", () -> quickRounds.incrementAndGet() < 0);
        start();

        await().until(() -> rounds.get() == 20 && quickRounds.get() > 3);
    }

    @Test
    void aJobWithMoreWorkDoesNotRest() {
        jobs.every(NEVER, "job", () -> rounds.incrementAndGet() < 5);
        start();

        await().until(() -> rounds.get() == 5);
    }

    @Test
    void aWakeUpDuringARoundBringsAnother() {
        var job = jobs.every(NEVER, "job", this::slowRound);
        start();
        await().until(() -> rounds.get() == 1);

        job.wake();
        mayEnd.release();

        await().until(() -> rounds.get() == 2);
    }

    @Test
    void noWakeUpIsLostAndNoRoundsOverlap() {
        var inside = new AtomicBoolean();
        var asked = new AtomicInteger();
        var seen = new AtomicInteger();
        var job = jobs.every(Duration.ofNanos(1), "job", () -> {
            assertThat(inside.getAndSet(true)).isFalse();
            seen.set(asked.get());
            inside.set(false);
            return false;
        });
        var woken = new AtomicInteger();
        var sleeper = jobs.every(NEVER, "sleeper", () -> {
            woken.set(asked.get());
            return false;
        });
        start();

        while (asked.get() < 200_000) {
            asked.incrementAndGet();
            job.wake();
            sleeper.wake();
        }

        await().until(() -> seen.get() == 200_000 && woken.get() == 200_000);
        assertThat(faults()).isZero();
    }

    @Test
    void aStopWaitsForTheRoundAndStartsNoOther() {
        var ended = new AtomicBoolean();
        jobs.every(OFTEN, "job", () -> {
            slowRound();
            ended.set(true);
            return true;
        });
        start();
        await().until(() -> rounds.get() == 1);

        var endedAtStop = CompletableFuture.supplyAsync(
                () -> {
                    jobs.stop();
                    return ended.get();
                },
                Threads.POOL);
        await().until(() -> !jobs.isRunning());
        mayEnd.release();

        assertThat(endedAtStop.join()).isTrue();
        assertThat(rounds).hasValue(1);
    }

    private void start() {
        jobs.bindTo(meters);
        jobs.start();
    }

    private boolean slowRound() {
        rounds.incrementAndGet();
        mayEnd.acquireUninterruptibly();
        return false;
    }

    private double failing() {
        return meters.get("doorbuster.chore.failing")
                .tag("chore", "job")
                .gauge()
                .value();
    }

    private double faults() {
        return meters.get("doorbuster.chore.faults")
                .tag("chore", "job")
                .functionCounter()
                .count();
    }
}
