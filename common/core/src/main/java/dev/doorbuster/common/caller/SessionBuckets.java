package dev.doorbuster.common.caller;

import static io.lettuce.core.cluster.SlotHash.SLOT_COUNT;
import static io.lettuce.core.cluster.SlotHash.getSlot;

import dev.doorbuster.common.job.InParallel;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.springframework.data.redis.connection.lettuce.LettuceConnectionFactory;
import org.springframework.data.redis.core.StringRedisTemplate;

/**
 * Where a session lies. One Redis has one bucket, so that a batch of tokens is one script call. A Redis Cluster has
 * {@value #ON_A_CLUSTER}, evenly spaced over its slots, and a device's id chooses among them.
 */
final class SessionBuckets {
    /** Each bucket costs a batch one script call. Another number would move every session, and so log it out. */
    private static final int ON_A_CLUSTER = 16;

    /** It also has the sessions that name no device, as those of version 0.1.0 do. */
    private static final String FIRST_TAG = "session";

    private final List<SessionBucket> all;

    SessionBuckets(StringRedisTemplate redis, Duration idle) {
        boolean cluster =
                redis.getConnectionFactory() instanceof LettuceConnectionFactory lettuce && lettuce.isClusterAware();
        all = IntStream.range(0, cluster ? ON_A_CLUSTER : 1)
                .mapToObj(number -> new SessionBucket(redis, number, tagOf(number), idle))
                .toList();
    }

    List<SessionBucket> all() {
        return all;
    }

    SessionBucket of(Optional<Long> deviceId) {
        return all.get(Math.floorMod(deviceId.orElse(0L), all.size()));
    }

    SessionBucket ofToken(String token) {
        return all.size() == 1 ? all.getFirst() : of(Sessions.deviceIn(token));
    }

    /** All at once, with the answers in the order of the buckets' numbers. */
    <R> List<R> askAll(Function<SessionBucket, R> call) {
        return InParallel.map(all, all.size(), call);
    }

    private static String tagOf(int number) {
        int slot = (getSlot(FIRST_TAG) + number * SLOT_COUNT / ON_A_CLUSTER) % SLOT_COUNT;
        return Stream.concat(Stream.of(FIRST_TAG), Stream.iterate(0, n -> n + 1).map(n -> FIRST_TAG + "-" + n))
                .filter(tag -> getSlot(tag) == slot)
                .findFirst()
                .orElseThrow();
    }
}
