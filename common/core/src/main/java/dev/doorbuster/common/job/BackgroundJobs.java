package dev.doorbuster.common.job;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.MeterBinder;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.springframework.context.SmartLifecycle;
import org.springframework.scheduling.concurrent.ThreadPoolTaskScheduler;
import org.springframework.stereotype.Component;
import org.springframework.util.Assert;

/** Runs the program's jobs on Spring's scheduler, and lets each finish its round when the program stops. */
@Component
public class BackgroundJobs implements SmartLifecycle, MeterBinder {
    private static final Duration LAST_ROUND = Duration.ofSeconds(5);

    private final List<Job> jobs = new CopyOnWriteArrayList<>();
    private volatile @Nullable ThreadPoolTaskScheduler scheduler;

    /** Call it from a constructor. {@code round} returns true if more work waits, and then runs again at once. */
    public Job every(Duration interval, String name, BooleanSupplier round) {
        return add(new Job(name, interval, false, round));
    }

    /** Likewise, but after its first round it sleeps until it is woken. Only a round that failed is repeated by itself. */
    public Job whenWoken(Duration retry, String name, BooleanSupplier round) {
        return add(new Job(name, retry, true, round));
    }

    private Job add(Job job) {
        Assert.state(!isRunning(), "Jobs are declared before the start");
        jobs.add(job);
        return job;
    }

    /** Spring calls it once every constructor has run. */
    @Override
    public void bindTo(MeterRegistry meters) {
        jobs.forEach(job -> job.reportTo(meters));
    }

    @Override
    public void start() {
        var threads = new ThreadPoolTaskScheduler();
        threads.setPoolSize(Math.max(1, jobs.size())); // So that a slow job delays no other.
        threads.setDaemon(true);
        threads.setRemoveOnCancelPolicy(true);
        threads.setExecuteExistingDelayedTasksAfterShutdownPolicy(false);
        threads.setWaitForTasksToCompleteOnShutdown(true);
        threads.setAwaitTerminationMillis(LAST_ROUND.toMillis());
        threads.initialize();
        scheduler = threads;
        jobs.forEach(job -> job.startOn(threads));
    }

    @Override
    public void stop() {
        var threads = scheduler;
        scheduler = null;
        jobs.forEach(Job::stop);
        if (threads != null) {
            threads.shutdown();
        }
    }

    @Override
    public boolean isRunning() {
        return scheduler != null;
    }

    /** Above Redis, which jobs use, and below the web server, whose last requests still wake them. */
    @Override
    public int getPhase() {
        return 1;
    }
}
