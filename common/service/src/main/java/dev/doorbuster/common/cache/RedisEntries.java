package dev.doorbuster.common.cache;

import dev.doorbuster.common.job.BackgroundJobs;
import dev.doorbuster.common.job.Job;
import dev.doorbuster.common.problem.Failures;
import dev.doorbuster.common.redis.Scripts;
import dev.doorbuster.common.sql.Failovers;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.data.redis.core.StringRedisTemplate;
import org.springframework.data.redis.core.script.RedisScript;

/** The caches' keys and scripts. Once Redis has failed, nobody waits for it until a probe gets an answer again. */
class RedisEntries {
    /** What to do about an id. A {@code lease} is null while Redis is down. */
    sealed interface Look {
        record Use(String json) implements Look {}

        record Refresh(String json, String lease) implements Look {}

        record Load(@Nullable String lease) implements Look {}

        record Wait() implements Look {}
    }

    record Entry(long id, String lease, String json, Duration life) {}

    private static final Logger log = LoggerFactory.getLogger(RedisEntries.class);
    private static final RedisScript<?> LOOK = Scripts.named("cache-look", List.class);
    private static final RedisScript<Long> STORE = Scripts.named("cache-store", Long.class);

    private final StringRedisTemplate redis;
    private final CacheSettings settings;
    private final AtomicBoolean down = new AtomicBoolean();
    private final Job probes;
    private final Failovers failovers;

    RedisEntries(StringRedisTemplate redis, CacheSettings settings, BackgroundJobs jobs, Failovers failovers) {
        this.failovers = failovers;
        this.redis = redis;
        this.settings = settings;
        this.probes = jobs.whenWoken(settings.probe(), "cache-probe", this::probe);
    }

    List<Look> look(String cache, List<Long> ids, Duration stale) {
        var keys = new ArrayList<>(List.of(key(cache, "run")));
        ids.forEach(id -> addKeys(keys, cache, id));
        var lease = Long.toHexString(ThreadLocalRandom.current().nextLong());
        return unlessDown(() -> (List<?>)
                        redis.execute(LOOK, keys, lease, millis(settings.lease()), millis(stale), failovers.server()))
                .map(replies -> replies.stream()
                        .map(reply -> parse((String) reply, lease))
                        .toList())
                .orElseGet(() -> Collections.nCopies(ids.size(), new Look.Load(null)));
    }

    void store(String cache, List<Entry> entries) {
        var keys = new ArrayList<>(List.of(key(cache, "absent")));
        var arguments = new ArrayList<>(List.of(
                millis(settings.lease()), Integer.toString(settings.absentEntries()), millis(settings.absent())));
        for (var entry : entries) {
            addKeys(keys, cache, entry.id());
            Collections.addAll(arguments, entry.lease(), millis(entry.life()), entry.json());
        }
        unlessDown(() -> redis.execute(STORE, keys, arguments.toArray()));
    }

    /** Fails if Redis does. */
    long evict(String cache, Collection<Long> ids) {
        var keys = new ArrayList<String>();
        ids.forEach(id -> addKeys(keys, cache, id));
        return redis.delete(keys);
    }

    void tryEvict(String cache, Collection<Long> ids) {
        unlessDown(() -> evict(cache, ids));
    }

    private <T> Optional<T> unlessDown(Supplier<T> call) {
        try {
            return down.get() ? Optional.empty() : Optional.of(call.get());
        } catch (DataAccessException failure) {
            if (!Failures.isOutage(failure)) {
                throw failure; // A fault in a script, which reading without Redis would hide.
            }
            if (!down.getAndSet(true)) {
                log.warn("Reading without Redis: {}", Failures.summary(failure));
                // Not at once: in a cluster the probe may reach a node that is well.
                CompletableFuture.delayedExecutor(settings.probe().toMillis(), TimeUnit.MILLISECONDS)
                        .execute(probes::wake);
            }
            return Optional.empty();
        }
    }

    private boolean probe() {
        if (down.get()) {
            redis.opsForValue().set("cache-probe", "", settings.probe());
            down.set(false);
        }
        return false;
    }

    private static Look parse(String reply, String lease) {
        return switch (reply.charAt(0)) {
            case 'U' -> new Look.Use(reply.substring(1));
            case 'R' -> new Look.Refresh(reply.substring(1), lease);
            case 'L' -> new Look.Load(lease);
            default -> new Look.Wait();
        };
    }

    private static void addKeys(List<String> keys, String cache, long id) {
        Collections.addAll(keys, key(cache, Long.toString(id)), key(cache, "lease:" + id));
    }

    /** One hash tag a cache, so that a batch is one script call on Redis Cluster too. */
    private static String key(String cache, String name) {
        return "{cache:" + cache + "}:" + name;
    }

    private static String millis(Duration duration) {
        return Long.toString(duration.toMillis());
    }
}
