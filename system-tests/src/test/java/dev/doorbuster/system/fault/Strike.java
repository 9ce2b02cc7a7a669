package dev.doorbuster.system.fault;

import static dev.doorbuster.system.fault.Rig.await;

import dev.doorbuster.runner.Daemon;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** One fault's part in a round. It has choices of its own, so that a fault beside it changes none of them. */
final class Strike {
    final Rig rig;
    final Random random;

    /** What is put right only after the clients have been served without it. */
    final List<Runnable> repairs = new ArrayList<>();

    /** Whether it ended by promoting MySQL's replica. */
    boolean promoted;

    private final Workload workload;

    Strike(Rig rig, Random random, Workload workload) {
        this.rig = rig;
        this.random = random;
        this.workload = workload;
    }

    /** Lets the clients work for one to two seconds. */
    void hold() {
        hold(Duration.ofMillis(1000 + random.nextInt(1000)));
    }

    void hold(Duration time) {
        await().pollDelay(time).until(() -> true);
    }

    /** The clients go on meanwhile, more slowly. */
    void start(Daemon program) {
        workload.pace.easedDuring(program::start);
    }

    <T> T pick(List<T> among) {
        return among.get(random.nextInt(among.size()));
    }

    /** The calls that are answered while {@code work} runs. */
    List<Call> during(Runnable work) {
        int earlier = workload.calls().size();
        work.run();
        return workload.calls().stream().skip(earlier).toList();
    }
}
