package dev.doorbuster.gateway.limit;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Clock;
import java.time.Duration;

/** Tells, by key, whether requests come so fast that they are worth batching. */
public final class Rushes<K> {
    /** Or the first requests of each second would go alone. */
    private static final Duration LASTS = Duration.ofSeconds(2);

    private final Cache<K, Boolean> rushes =
            Caffeine.newBuilder().expireAfterWrite(LASTS).build();
    private final RateLimit<K> calm;

    public Rushes(int perSecond, Clock clock) {
        calm = new RateLimit<>(perSecond, clock);
    }

    /** Counts a request, and says whether it is part of a rush. */
    public boolean joins(K key) {
        if (!calm.allows(key)) {
            rushes.put(key, true);
        }
        return rushes.getIfPresent(key) != null;
    }
}
