package dev.doorbuster.system.fault;

import java.time.Duration;
import java.util.concurrent.locks.LockSupport;

/** How long a round's clients rest between their calls. */
final class Pace {
    private static final int EASED = 6;

    private volatile int slowdown = 1;

    void rest(Duration usually) {
        LockSupport.parkNanos(usually.multipliedBy(slowdown).toNanos());
    }

    /** At their full pace the clients would double the time that a JVM takes to start on two cores. */
    void easedDuring(Runnable start) {
        slowdown = EASED;
        try {
            start.run();
        } finally {
            slowdown = 1;
        }
    }
}
