package dev.doorbuster.order.webhook;

import dev.doorbuster.common.job.Job;
import dev.doorbuster.common.job.Threads;
import dev.doorbuster.common.problem.Failures;
import dev.doorbuster.common.sql.DatabaseJobs;
import dev.doorbuster.common.sql.Databases;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/** Gives each webhook that has deliveries due a turn on a thread of its own, and waits for none of them. */
@Component
class Dispatcher {
    private static final Logger log = LoggerFactory.getLogger(Dispatcher.class);

    private final DeliveryTable deliveries;
    private final Turns turns;
    private final Databases databases;
    private final Settings settings;
    private final Lanes lanes;
    private final List<Job> rounds;

    Dispatcher(DeliveryTable deliveries, Turns turns, Databases databases, DatabaseJobs jobs, Settings settings) {
        this.deliveries = deliveries;
        this.turns = turns;
        this.databases = databases;
        this.settings = settings;
        this.lanes = new Lanes(settings.lanes(), settings.perShop());
        this.rounds = jobs.every(settings.poll(), "webhooks", this::round);
    }

    void wake(long shopId) {
        rounds.get(databases.of(shopId)).wake();
    }

    private boolean round(int database) {
        for (var hook : deliveries.freeHooksWithDue(database, settings.lanes())) {
            lanes.enter(hook).ifPresent(width -> Threads.POOL.execute(() -> run(hook, width)));
        }
        return false;
    }

    private void run(Hook hook, Lanes.Width width) {
        try {
            turns.take(hook, width == Lanes.Width.WIDE ? settings.atOnce() : 1);
        } catch (RuntimeException failure) {
            Failures.passOver(log, "Webhook " + hook.id() + " waits for its next turn", failure);
            return;
        } finally {
            lanes.leave(hook);
        }
        wake(hook.shopId());
    }
}
