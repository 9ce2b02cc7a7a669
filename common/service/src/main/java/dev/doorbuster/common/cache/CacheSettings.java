package dev.doorbuster.common.cache;

import dev.doorbuster.common.batch.Batcher;
import java.time.Duration;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * The bounds of every cache of a service.
 *
 * @param local how long a replica goes on with what it has read; part of the 2 s of P7
 * @param localEntries the most ids that a replica keeps for one cache
 * @param lease how long other replicas wait for a loader that has died
 * @param poll how often the other replicas look whether a loader is done
 * @param patience how long a reader waits before it gets a 503
 * @param absent how long an unknown id is remembered
 * @param absentEntries the most unknown ids that one cache stores in that time
 * @param probe how often a Redis that has failed is tried again
 * @param batch the queue of lookups in Redis, and that of loads from MySQL
 */
@ConfigurationProperties("doorbuster.cache")
record CacheSettings(
        @DefaultValue("300ms") Duration local,
        @DefaultValue("10000") int localEntries,
        @DefaultValue("2s") Duration lease,
        @DefaultValue("20ms") Duration poll,
        @DefaultValue("3s") Duration patience,
        @DefaultValue("30s") Duration absent,
        @DefaultValue("10000") int absentEntries,
        @DefaultValue("250ms") Duration probe,
        @DefaultValue Batcher.Bounds batch) {}
