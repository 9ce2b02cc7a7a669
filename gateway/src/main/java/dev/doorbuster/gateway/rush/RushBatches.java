package dev.doorbuster.gateway.rush;

import dev.doorbuster.common.batch.Answer;
import dev.doorbuster.common.batch.Batcher;
import dev.doorbuster.common.batch.Forwarded;
import dev.doorbuster.common.tracing.Traces;
import dev.doorbuster.gateway.limit.Rushes;
import dev.doorbuster.gateway.upstream.Services;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.stereotype.Component;

/**
 * Sends the waiting calls of one kind to their service together. A batch is as slow as its slowest call, so after one
 * that met an outage all calls to that service go alone for a while, and a database that is down holds up only its own
 * buyers.
 */
@Component
class RushBatches {
    /**
     * @param rushAt the calls of one kind a second past which they go in batches
     * @param size the most calls in a batch
     * @param overlapAt so many calls are worth a batch of their own, beside the one in flight
     * @param waiting the most calls of one kind that wait for a batch. Further ones get a 503
     * @param stalledAfter once no batch has begun for so long, those further ones go alone instead
     * @param timeout how long a batch may take
     * @param rest how long a service's calls go alone after an outage
     */
    @ConfigurationProperties("doorbuster.rush-batches")
    record Settings(
            @DefaultValue("100") int rushAt,
            @DefaultValue("256") int size,
            @DefaultValue("100") int overlapAt,
            @DefaultValue("512") int waiting,
            @DefaultValue("1s") Duration stalledAfter,
            @DefaultValue("5s") Duration timeout,
            @DefaultValue("30s") Duration rest) {}

    private static final int UNAVAILABLE = 503;

    private final Batcher<RushCall, Forwarded, Optional<Answer>> batcher;
    private final Rushes<RushCall> rushes;
    private final Services services;
    private final Settings settings;
    private final Clock clock;
    private final Map<RushCall, Instant> lastBegun = new ConcurrentHashMap<>();
    private final Map<String, Instant> restsUntil = new ConcurrentHashMap<>();

    RushBatches(Services services, Settings settings, Clock clock) {
        var bounds = new Batcher.Bounds(settings.size(), settings.waiting(), Integer.MAX_VALUE, settings.timeout());
        this.batcher = new Batcher<>(
                bounds, settings.overlapAt(), (kind, calls) -> Traces.root("rush", () -> send(kind, calls)));
        this.rushes = new Rushes<>(settings.rushAt(), clock);
        this.services = services;
        this.settings = settings;
        this.clock = clock;
    }

    /** Counts a call, and says whether it should go in a batch. */
    boolean takes(RushCall kind) {
        return rushes.joins(kind) && !rests(kind);
    }

    /**
     * Whether more calls come than the batches can serve. Going alone, they would take the service's time from those. A
     * queue that is full behind a stalled batch is another matter: its calls may need a database that is up.
     */
    boolean isOverloaded(RushCall kind) {
        var stalledAt = lastBegun.getOrDefault(kind, Instant.MIN).plus(settings.stalledAfter());
        return batcher.isFull(kind) && clock.instant().isBefore(stalledAt);
    }

    /** The result is empty, or fails, if the call must go alone. */
    CompletableFuture<Optional<Answer>> submit(RushCall kind, Forwarded call) {
        return batcher.submit(kind, call);
    }

    private List<Optional<Answer>> send(RushCall kind, List<Forwarded> calls) {
        if (rests(kind)) {
            return Collections.nCopies(calls.size(), Optional.empty());
        }
        lastBegun.put(kind, clock.instant());
        var answers = services.post(kind.service, kind.batchPath, calls, Answer[].class, settings.timeout())
                .doOnError(_ -> rest(kind))
                .blockOptional()
                .orElseThrow();
        if (Arrays.stream(answers).anyMatch(RushBatches::isOutage)) {
            rest(kind);
        }
        return Arrays.stream(answers)
                .map(answer -> isOutage(answer) ? Optional.<Answer>empty() : Optional.ofNullable(answer))
                .toList();
    }

    private static boolean isOutage(@Nullable Answer answer) {
        return answer != null && answer.status() == UNAVAILABLE;
    }

    private void rest(RushCall kind) {
        restsUntil.put(kind.service, clock.instant().plus(settings.rest()));
    }

    private boolean rests(RushCall kind) {
        return clock.instant().isBefore(restsUntil.getOrDefault(kind.service, Instant.MIN));
    }
}
