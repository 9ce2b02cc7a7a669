package dev.doorbuster.common.routing;

import dev.doorbuster.common.routing.Ping.Reply;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.cloud.client.ServiceInstance;

/** One service's replicas: those that the registry lists or has just dropped, and how each answers pings. */
final class Replicas {
    private static final class Replica {
        final ServiceInstance instance;
        boolean pinging;
        boolean refusing;

        @Nullable
        Instant silentSince;

        @Nullable
        Instant unlistedSince;

        Replica(ServiceInstance instance) {
            this.instance = instance;
        }
    }

    private static final int TICKS_UNTIL_IDLE = 20;
    private static final int TICKS_BETWEEN_IDLE_PINGS = 60;

    private final ReplicaHealth.Settings settings;
    private final InstantSource clock;
    private final Function<ServiceInstance, CompletableFuture<Reply>> ping;
    private final Map<URI, Replica> known = new LinkedHashMap<>();
    private volatile List<ServiceInstance> usable = List.of();
    private final AtomicLong ticksSinceCall = new AtomicLong();

    Replicas(
            ReplicaHealth.Settings settings,
            InstantSource clock,
            Function<ServiceInstance, CompletableFuture<Reply>> ping) {
        this.settings = settings;
        this.clock = clock;
        this.ping = ping;
    }

    List<ServiceInstance> usable() {
        ticksSinceCall.set(0);
        return usable;
    }

    /** Replicas that are well and that nobody has called lately are pinged seldom, so that an idle system stays idle. */
    synchronized void tick() {
        long idle = ticksSinceCall.incrementAndGet();
        boolean allWell = known.values().stream()
                .allMatch(replica -> !replica.refusing && replica.silentSince == null && replica.unlistedSince == null);
        if (idle < TICKS_UNTIL_IDLE || idle % TICKS_BETWEEN_IDLE_PINGS == 0 || !allWell) {
            check();
        }
    }

    /** Takes the registry's whole list. Those that it leaves out are pinged at once, as most of them have died. */
    synchronized void list(List<ServiceInstance> listed) {
        known.values().stream()
                .filter(replica -> replica.unlistedSince == null)
                .forEach(replica -> replica.unlistedSince = clock.instant());
        listed.forEach(
                instance -> known.computeIfAbsent(instance.getUri(), _ -> new Replica(instance)).unlistedSince = null);
        check();
    }

    synchronized void check() {
        choose();
        for (var replica : List.copyOf(known.values())) {
            if (!replica.pinging) {
                replica.pinging = true;
                if (replica.silentSince == null) {
                    replica.silentSince = clock.instant();
                }
                var _ = ping.apply(replica.instance).thenAccept(reply -> hear(replica, reply));
            }
        }
    }

    private synchronized void hear(Replica replica, Reply reply) {
        replica.pinging = false;
        if (reply != Reply.NONE) {
            replica.silentSince = null;
            replica.refusing = reply == Reply.REFUSING;
        }
        choose();
    }

    private void choose() {
        // Once an unlisted replica has refused, its address may be given to anybody.
        known.values()
                .removeIf(replica -> replica.unlistedSince != null
                        && (replica.refusing
                                || hasLasted(replica.silentSince, settings.dead())
                                || hasLasted(replica.unlistedSince, settings.unlisted())));
        var quick = answeringWithin(settings.slow());
        usable = quick.isEmpty() ? answeringWithin(settings.dead()) : quick;
    }

    private List<ServiceInstance> answeringWithin(Duration limit) {
        return known.values().stream()
                .filter(replica -> !replica.refusing && !hasLasted(replica.silentSince, limit))
                .map(replica -> replica.instance)
                .toList();
    }

    private boolean hasLasted(@Nullable Instant since, Duration limit) {
        return since != null && !clock.instant().isBefore(since.plus(limit));
    }
}
