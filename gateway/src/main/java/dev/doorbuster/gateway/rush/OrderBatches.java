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
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.stereotype.Component;

/**
 * Sends the waiting calls of one kind to order-service together. A batch is as slow as its slowest call, so after one
 * that met an outage all calls go alone for a while, and a database that is down holds up only its own buyers.
 */
@Component
class OrderBatches {
    static final String SERVICE = "order-service";

    /**
     * @param rushAt the calls of one kind a second past which they go in batches
     * @param size the most calls in a batch
     * @param overlapAt so many calls are worth a batch of their own, beside the one in flight
     * @param waiting the most calls of one kind that wait for a batch. Further ones go alone
     * @param timeout how long a batch may take
     * @param rest how long all calls go alone after an outage
     */
    @ConfigurationProperties("doorbuster.order-batches")
    record Settings(
            @DefaultValue("100") int rushAt,
            @DefaultValue("256") int size,
            @DefaultValue("100") int overlapAt,
            @DefaultValue("512") int waiting,
            @DefaultValue("5s") Duration timeout,
            @DefaultValue("30s") Duration rest) {}

    private static final int UNAVAILABLE = 503;

    private final Batcher<OrderCall, Forwarded, Optional<Answer>> batcher;
    private final Rushes<OrderCall> rushes;
    private final Services services;
    private final Settings settings;
    private final Clock clock;
    private volatile Instant restsUntil = Instant.MIN;

    OrderBatches(Services services, Settings settings, Clock clock) {
        var bounds = new Batcher.Bounds(settings.size(), settings.waiting(), Integer.MAX_VALUE, settings.timeout());
        this.batcher = new Batcher<>(
                bounds, settings.overlapAt(), (kind, calls) -> Traces.root("order calls", () -> send(kind, calls)));
        this.rushes = new Rushes<>(settings.rushAt(), clock);
        this.services = services;
        this.settings = settings;
        this.clock = clock;
    }

    /** Counts a call, and says whether it should go in a batch. */
    boolean takes(OrderCall kind) {
        return rushes.joins(kind) && !rests();
    }

    /** The result is empty, or fails, if the call must go alone. */
    CompletableFuture<Optional<Answer>> submit(OrderCall kind, Forwarded call) {
        return batcher.submit(kind, call);
    }

    private List<Optional<Answer>> send(OrderCall kind, List<Forwarded> calls) {
        if (rests()) {
            return Collections.nCopies(calls.size(), Optional.empty());
        }
        var answers = services.post(SERVICE, kind.batchPath, calls, Answer[].class, settings.timeout())
                .doOnError(_ -> rest())
                .blockOptional()
                .orElseThrow();
        return Arrays.stream(answers)
                .map(answer -> Optional.ofNullable(answer).flatMap(this::unlessOutage))
                .toList();
    }

    private Optional<Answer> unlessOutage(Answer answer) {
        if (answer.status() != UNAVAILABLE) {
            return Optional.of(answer);
        }
        rest();
        return Optional.empty();
    }

    private void rest() {
        restsUntil = clock.instant().plus(settings.rest());
    }

    private boolean rests() {
        return clock.instant().isBefore(restsUntil);
    }
}
