package dev.doorbuster.user.device;

import dev.doorbuster.common.caller.Caller;
import dev.doorbuster.common.caller.Sessions;
import dev.doorbuster.common.job.BackgroundJobs;
import dev.doorbuster.common.problem.Failures;
import dev.doorbuster.common.sql.Transactions;
import dev.doorbuster.user.account.Accounts;
import dev.doorbuster.user.account.RightsFeed;
import java.time.Clock;
import java.util.List;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/**
 * What was ended stays ended. An ending commits in MySQL, and each run of Redis is told of it before that run is
 * trusted. So old data in Redis bring nothing back, and the sessions that were not ended outlive a restart.
 */
@Component
class Endings {
    private static final JsonMapper JSON = JsonMapper.shared();

    private final EndingMapper mapper;
    private final Sessions sessions;
    private final Accounts accounts;
    private final RightsFeed rights;
    private final Transactions transactions;
    private final Clock clock;
    private final int batch;

    Endings(
            EndingMapper mapper,
            Sessions sessions,
            Accounts accounts,
            RightsFeed rights,
            Transactions transactions,
            BackgroundJobs jobs,
            Clock clock,
            DeviceSettings settings) {
        this.mapper = mapper;
        this.sessions = sessions;
        this.accounts = accounts;
        this.rights = rights;
        this.transactions = transactions;
        this.clock = clock;
        this.batch = settings.batch();
        jobs.every(settings.catchUpEvery(), "session-endings", this::tellSome);
        jobs.every(settings.sweepEvery(), "ending-sweep", this::sweep);
    }

    /** The subjects are those of {@link Sessions}. An outage of Redis only delays the effect. */
    void add(List<String> subjects) {
        Transactions.requireOne();
        mapper.insert(JSON.writeValueAsString(subjects));
        transactions.afterCommit(() -> {
            try {
                sessions.end(subjects);
            } catch (RuntimeException failure) {
                if (!Failures.isOutage(failure)) {
                    throw failure;
                }
            }
        });
    }

    boolean has(String subject) {
        return mapper.exists(subject);
    }

    /** Returns once Redis knows every ending and all rights, and is trusted. */
    void catchUp() {
        boolean more;
        do {
            more = tellSome();
        } while (more);
    }

    private boolean tellSome() {
        var run = sessions.currentRun();
        var missed = mapper.unknownTo(run.id(), batch);
        if (!missed.isEmpty()) {
            var told = sessions.tellEndings(missed).id();
            transactions.run(() -> mapper.markTold(JSON.writeValueAsString(missed), told, clock.instant()));
        }
        return missed.size() == batch || rights.tellSome() || !sessions.trust(run, this::today);
    }

    private Caller today(long userId) {
        return accounts.find(userId).map(accounts::callerOf).orElse(new Caller(userId, false));
    }

    private boolean sweep() {
        return transactions.get(() -> mapper.deleteOld(clock.instant().minus(sessions.endingsMatterFor()), batch))
                == batch;
    }
}
