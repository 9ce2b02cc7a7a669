package dev.doorbuster.common.id;

import dev.doorbuster.common.batch.Batcher;
import dev.doorbuster.common.problem.Problem;
import dev.doorbuster.common.redis.Scripts;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.LongStream;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.data.redis.core.StringRedisTemplate;
import org.springframework.data.redis.core.script.RedisScript;
import org.springframework.stereotype.Component;

/**
 * Hands out 53-bit ids from a Redis counter that never falls behind the clock: 41 bits of milliseconds since 2025 and
 * 12 of sequence. They show no running total, need no per-replica setting, and stay unique when Redis loses the
 * counter. A block is taken for one call and never kept, so an id also tells when it was made.
 */
@Component
@EnableConfigurationProperties(Ids.Settings.class)
public class Ids {
    /** @param batch the queue of requests for one new id */
    @ConfigurationProperties("doorbuster.ids")
    record Settings(@DefaultValue Batcher.Bounds batch) {}

    static final Instant EPOCH = Instant.parse("2025-01-01T00:00:00Z");
    static final int SEQUENCE_BITS = 12;

    /** How far ahead of this machine's clock another replica's last id may be. */
    private static final Duration CLOCK_SKEW = Duration.ofMillis(250);

    private static final RedisScript<Long> TAKE = Scripts.named("take-ids", Long.class);

    private final StringRedisTemplate redis;
    private final Clock clock;

    /** Carries the counter over a Redis that has lost it while this machine's clock steps back. */
    private final AtomicLong lastTaken = new AtomicLong();

    private final Batcher<Boolean, Boolean, Long> singles;

    Ids(StringRedisTemplate redis, Settings settings, Clock clock) {
        this.redis = redis;
        this.clock = clock;
        this.singles = new Batcher<>(settings.batch(), (_, waiting) -> {
            long first = take(waiting.size());
            return LongStream.range(first, first + waiting.size()).boxed().toList();
        });
    }

    /** Callers that wait together share a block. */
    public long next() {
        return singles.await(true, true);
    }

    /** Returns the first of {@code count} consecutive ids. */
    public long take(int count) {
        long last = ask(count, 0);
        while (last < 0) {
            waitOutALoss();
            last = ask(count, last);
        }
        lastTaken.accumulateAndGet(last, Math::max);
        return last - count + 1;
    }

    /** Returns the block's last id, or a negative mark if Redis has lost the counter. */
    private long ask(int count, long markSeen) {
        long floor = Math.max(firstAt(clock.instant()), lastTaken.get());
        return redis.execute(
                TAKE, List.of("id-counter"), Long.toString(floor), Integer.toString(count), Long.toString(markSeen));
    }

    private static void waitOutALoss() {
        try {
            Thread.sleep(CLOCK_SKEW);
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
            throw Problem.busy();
        }
    }

    static long firstAt(Instant time) {
        return Math.clamp(time.toEpochMilli() - EPOCH.toEpochMilli(), 0, (1L << 41) - 1) << SEQUENCE_BITS;
    }
}
