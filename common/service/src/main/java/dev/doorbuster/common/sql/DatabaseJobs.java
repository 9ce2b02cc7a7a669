package dev.doorbuster.common.sql;

import dev.doorbuster.common.job.BackgroundJobs;
import dev.doorbuster.common.job.Job;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.function.IntPredicate;
import org.springframework.stereotype.Component;

/** Background work with a job for each database, so that one that is down holds up no other. */
@Component
public class DatabaseJobs {

    private final BackgroundJobs jobs;
    private final Databases databases;

    DatabaseJobs(BackgroundJobs jobs, Databases databases) {
        this.jobs = jobs;
        this.databases = databases;
    }

    /** As {@link BackgroundJobs#every}. The rounds take a database's number, and the result is in that order. */
    public List<Job> every(Duration interval, String name, IntPredicate round) {
        return perDatabase(name, round, (named, part) -> jobs.every(interval, named, part));
    }

    /** Call it from a constructor. */
    public Lookout lookout(Duration interval, String name, IntPredicate anythingDue) {
        return new Lookout(interval, name, anythingDue);
    }

    private List<Job> perDatabase(String name, IntPredicate round, BiFunction<String, BooleanSupplier, Job> declare) {
        return databases
                .all()
                .mapToObj(database -> declare.apply(name + "-" + database, () -> round.test(database)))
                .toList();
    }

    /** Asks each database one question for several jobs, which sleep until it says yes. That is all an idle system pays. */
    public final class Lookout {
        private final List<List<Job>> sleepers = new CopyOnWriteArrayList<>();

        private final Duration interval;

        private Lookout(Duration interval, String name, IntPredicate anythingDue) {
            this.interval = interval;
            every(interval, name, database -> {
                if (!sleepers.isEmpty() && anythingDue.test(database)) {
                    sleepers.forEach(byDatabase -> byDatabase.get(database).wake());
                }
                return false;
            });
        }

        public List<Job> wakes(String name, IntPredicate round) {
            var byDatabase = perDatabase(name, round, (named, part) -> jobs.whenWoken(interval, named, part));
            sleepers.add(byDatabase);
            return byDatabase;
        }
    }
}
