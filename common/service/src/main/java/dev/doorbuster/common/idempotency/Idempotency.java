package dev.doorbuster.common.idempotency;

import static java.util.stream.Collectors.toCollection;

import dev.doorbuster.common.hash.Sha256;
import dev.doorbuster.common.problem.Failures;
import dev.doorbuster.common.problem.Problem;
import dev.doorbuster.common.sql.DatabaseJobs;
import dev.doorbuster.common.sql.Databases;
import dev.doorbuster.common.sql.DirectDatabases;
import dev.doorbuster.common.sql.GroupRead;
import dev.doorbuster.common.sql.Groups;
import dev.doorbuster.common.sql.Outcome;
import dev.doorbuster.common.sql.Transactions;
import java.time.Clock;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Import;
import org.springframework.dao.DuplicateKeyException;
import org.springframework.http.HttpStatus;
import org.springframework.transaction.support.TransactionSynchronizationManager;
import org.springframework.util.Assert;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.json.JsonMapper;

/**
 * Makes a write happen once however often it is sent (P6). The key and the answer are stored in the write's own
 * transaction, so a refusal or a crash leaves neither, and a twin that arrives meanwhile waits for the key's row.
 */
@Configuration(proxyBeanMethods = false)
@EnableConfigurationProperties(Idempotency.Settings.class)
@Import(IdempotencyKeyResolver.class)
public class Idempotency {
    /**
     * @param keep how long an idempotency key and its answer are kept
     * @param sweep how often expired keys are deleted
     * @param batch the most keys that one transaction deletes
     * @param elsewhereWait the longest that a request waits for a database that it does not write
     */
    @ConfigurationProperties("doorbuster.idempotency")
    record Settings(
            @DefaultValue("24h") Duration keep,
            @DefaultValue("1m") Duration sweep,
            @DefaultValue("1000") int batch,
            @DefaultValue("500ms") Duration elsewhereWait) {}

    /** A key with its answer, as it is stored. By its {@code slot}, a split of the databases can place the row. */
    public record Kept(int shard, @Nullable Integer slot, String id, String fingerprint, String answer) {}

    private static final int SLOTS = 1024;

    private final KeyTable table;
    private final GroupRead<Integer, String, Kept> kept;
    private final Transactions transactions;
    private final Databases databases;
    private final Settings settings;
    private final JsonMapper json;
    private final Clock clock;

    Idempotency(
            DirectDatabases direct,
            Transactions transactions,
            Databases databases,
            Settings settings,
            JsonMapper json,
            Clock clock,
            DatabaseJobs jobs,
            Groups groups) {
        this.table = new KeyTable(direct);
        this.kept = groups.read(table::read, Kept::id);
        this.transactions = transactions;
        this.databases = databases;
        this.settings = settings;
        this.json = json;
        this.clock = clock;
        jobs.every(settings.sweep(), "idempotency-sweep", this::sweep);
    }

    /** One request under its key, kept in the database of {@code shardKey}, which must be the one that it writes. */
    public <T> Request<T> of(IdempotencyKey key, Object body, Class<T> answerType, long shardKey) {
        return new Request<>(key, body, answerType, databases.of(shardKey), Math.floorMod(shardKey, SLOTS));
    }

    /** For a service with one database. Without a key, the write simply runs. */
    public <T> Write<T> of(@Nullable IdempotencyKey key, Object body, Class<T> answerType) {
        return key == null ? new Unkeyed<>(transactions) : new Request<>(key, body, answerType, 0, null);
    }

    public static Problem inProgress() {
        return Problem.conflict("IN_PROGRESS", "The first request with this Idempotency-Key is still running.");
    }

    public static Problem reused() {
        return new Problem(
                HttpStatus.UNPROCESSABLE_CONTENT,
                "IDEMPOTENCY_KEY_REUSED",
                "This Idempotency-Key was used for a different request.");
    }

    /** The ids of those requests, all of one database, whose keys are stored. Add to it to find twins in a batch. */
    public Set<String> taken(List<? extends Request<?>> requests) {
        if (requests.isEmpty()) {
            return new HashSet<>();
        }
        Request<?> first = requests.getFirst();
        return table.read(first.shard, requests.stream().map(Request::id).toList()).stream()
                .map(Kept::id)
                .collect(toCollection(HashSet::new));
    }

    /**
     * For writes whose twins already wait for a lock of their own: takes the keys as the last step of the transaction.
     * If one has been taken since {@link #taken} was asked, the refusal rolls the writes back.
     */
    public void keep(List<Kept> keys) {
        requireTransaction();
        if (!keys.isEmpty() && !insert(keys)) {
            throw inProgress();
        }
    }

    /**
     * Lets a key be used again, in the transaction that undoes its write. {@code id} is its request's. Returns false, and
     * changes nothing, if another transaction has the key's row.
     */
    public boolean free(String id, long shardKey) {
        requireTransaction();
        int shard = databases.of(shardKey);
        if (!table.tryLock(shard, id)) {
            return table.read(shard, List.of(id)).isEmpty();
        }
        table.delete(shard, List.of(id));
        return true;
    }

    /**
     * For erasing a user's data in a service with one database: frees the keys whose answers have the user's id as a
     * field {@code userId}. It reads every stored answer. Returns false if another transaction has one of those rows.
     */
    public boolean freeAnswersAbout(long userId) {
        boolean all = true;
        for (var id : table.idsOfAnswersWith(0, "\"userId\":\"" + userId + '"')) {
            all &= free(id, 0);
        }
        return all;
    }

    /** Deletes a batch of expired keys, and says whether more may be due. */
    boolean sweep(int shard) {
        return transactions.get(() -> {
            var ids = table.lockExpired(shard, clock.instant(), settings.batch());
            table.delete(shard, ids);
            return ids.size() == settings.batch();
        });
    }

    private boolean insert(List<Kept> keys) {
        try {
            table.insert(keys, clock.instant().plus(settings.keep()));
            return true;
        } catch (DuplicateKeyException _) {
            return false;
        } catch (RuntimeException failure) {
            // Twins that waited for a request that was then refused deadlock, and all but one lose.
            throw Transactions.isLockConflict(failure) ? inProgress() : failure;
        }
    }

    private static void requireTransaction() {
        Assert.state(TransactionSynchronizationManager.isActualTransactionActive(), "Needs the write's transaction");
    }

    private record Unkeyed<T>(Transactions transactions) implements Write<T> {
        @Override
        public T once(Supplier<T> write) {
            return transactions.get(write);
        }

        @Override
        public Outcome<T> onceInBatch(Supplier<Outcome<T>> write) {
            return write.get();
        }

        @Override
        public Optional<T> earlierAnswer() {
            return Optional.empty();
        }
    }

    /** A write and its key. */
    public final class Request<T> implements Write<T> {
        private final String id;
        private final String fingerprint;
        private final Class<T> answerType;
        private final int shard;
        private final @Nullable Integer slot;

        private Request(IdempotencyKey key, Object body, Class<T> answerType, int shard, @Nullable Integer slot) {
            this.id = Sha256.hex(key.userId() + " " + key.value());
            this.fingerprint = Sha256.hex(key.call() + " " + json.writeValueAsString(body));
            this.answerType = answerType;
            this.shard = shard;
            this.slot = slot;
        }

        @Override
        public T once(Supplier<T> write) {
            return transactions.get(() -> {
                if (!insert(List.of(new Kept(shard, slot, id, fingerprint, "")))) {
                    return earlierAnswer().orElseThrow(Idempotency::inProgress);
                }
                var answer = write.get();
                table.setAnswer(with(answer));
                return answer;
            });
        }

        @Override
        public Outcome<T> onceInBatch(Supplier<Outcome<T>> write) {
            requireTransaction();
            var stored = kept.find(shard, id);
            if (stored.isPresent()) {
                return isSame(stored.get()) ? Outcome.done(answerOf(stored.get())) : Outcome.refused(reused());
            }
            var outcome = write.get();
            if (outcome instanceof Outcome.Done<T>(var answer)) {
                keep(List.of(with(answer)));
            }
            return outcome;
        }

        @Override
        public Optional<T> earlierAnswer() {
            return kept.find(shard, id).map(this::answerOf);
        }

        /** What to pass to {@link Idempotency#keep}. */
        public Kept with(T answer) {
            return new Kept(shard, slot, id, fingerprint, json.writeValueAsString(answer));
        }

        public String id() {
            return id;
        }

        /**
         * For staff, whose keys lie in whichever database a call wrote: refuses a key that was used in another one. A
         * database that is down or slow is passed over, as nothing in it can be written twice by this request.
         */
        public Request<T> unusedElsewhere() {
            databases.all().filter(other -> other != shard).forEach(other -> {
                try {
                    kept.findWithin(settings.elsewhereWait(), other, id).ifPresent(this::requireSame);
                } catch (RuntimeException failure) {
                    if (!Failures.isOutage(failure)) {
                        throw failure;
                    }
                }
            });
            return this;
        }

        private T answerOf(Kept stored) {
            requireSame(stored);
            // The record may have a field that its JSON leaves out, or that it has gained since.
            return json.readerFor(answerType)
                    .without(DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES)
                    .readValue(stored.answer());
        }

        private boolean isSame(Kept stored) {
            return stored.fingerprint().equals(fingerprint);
        }

        private void requireSame(Kept stored) {
            if (!isSame(stored)) {
                throw reused();
            }
        }
    }
}
