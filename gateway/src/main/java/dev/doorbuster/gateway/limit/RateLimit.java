package dev.doorbuster.gateway.limit;

import java.time.Clock;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;

/** Counts by key within the current second. It forgets all at each tick, so it never holds more than a second's keys. */
public final class RateLimit<K> {
    private record Window<K>(long second, Map<K, Integer> counts) {}

    private final AtomicReference<Window<K>> window =
            new AtomicReference<>(new Window<>(-1, new ConcurrentHashMap<>()));
    private final int perSecond;
    private final Clock clock;

    public RateLimit(int perSecond, Clock clock) {
        this.perSecond = perSecond;
        this.clock = clock;
    }

    public boolean allows(K key) {
        var current = window.updateAndGet(last -> {
            long second = clock.millis() / 1000;
            return last.second() == second ? last : new Window<>(second, new ConcurrentHashMap<>());
        });
        return current.counts().merge(key, 1, Integer::sum) <= perSecond;
    }

    /** For a request that will be counted again. */
    void uncount(K key) {
        window.get().counts().computeIfPresent(key, (_, count) -> count - 1);
    }
}
