package dev.doorbuster.gateway.claim;

import dev.doorbuster.common.batch.Answer;
import dev.doorbuster.common.batch.Batcher;
import dev.doorbuster.common.caller.Caller;
import dev.doorbuster.common.caller.KeyToken;
import dev.doorbuster.common.caller.Sessions;
import dev.doorbuster.common.caller.Sessions.Verdict;
import dev.doorbuster.common.problem.Problem;
import dev.doorbuster.common.tracing.Traces;
import dev.doorbuster.gateway.limit.RateLimit;
import dev.doorbuster.gateway.limit.RateLimits;
import dev.doorbuster.gateway.upstream.Services;
import java.time.Clock;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.stereotype.Component;
import reactor.core.publisher.Mono;

/**
 * Serves waiting claims with one token check and one call to voucher-service. A sale in a rush has a queue of its own,
 * and all others share one, so that their claims too are batched. Joins of a line in a rush go the same way.
 */
@Component
class Claims {
    /**
     * @param batch the queues of claims
     * @param overlapAt so many claims are worth a call of their own, which keeps the CPU busy while the other commits
     * @param rushAt the claims a second past which a sale has its own queue
     * @param timeout the longest wait for voucher-service's answer to a batch
     */
    @ConfigurationProperties("doorbuster.claims")
    record Settings(
            @DefaultValue Batcher.Bounds batch,
            @DefaultValue("100") int overlapAt,
            @DefaultValue("100") int rushAt,
            @DefaultValue("3s") Duration timeout) {}

    private record Claim(long voucherId, String authorization) {}

    private sealed interface Fate {
        record Answered(Answer answer) implements Fate {}

        record Refused(Problem problem) implements Fate {}

        /** The shared queue waits for no sale's lock, so this claim must wait in its sale's own. */
        record MetALock() implements Fate {}
    }

    private enum Kind {
        SHARED_CLAIMS,
        CLAIMS,
        JOINS
    }

    private record Queue(Kind kind, long voucherId) {}

    private static final Queue SHARED = new Queue(Kind.SHARED_CLAIMS, 0);

    private final Batcher<Queue, Claim, Fate> batcher;
    private final RateLimit<Long> calm;
    private final Sessions sessions;
    private final RateLimits limits;
    private final Services services;
    private final Duration timeout;

    Claims(Sessions sessions, RateLimits limits, Services services, Settings settings, Clock clock) {
        this.batcher = new Batcher<>(settings.batch(), settings.overlapAt(), this::forwardTraced);
        this.calm = new RateLimit<>(settings.rushAt(), clock);
        this.sessions = sessions;
        this.limits = limits;
        this.services = services;
        this.timeout = settings.timeout();
    }

    /** The result is voucher-service's answer, or the gateway's own refusal as a failure. */
    CompletableFuture<Answer> submit(long voucherId, String authorization) {
        return submit(
                calm.allows(voucherId) ? SHARED : new Queue(Kind.CLAIMS, voucherId),
                new Claim(voucherId, authorization));
    }

    /** Likewise. */
    CompletableFuture<Answer> join(long voucherId, String authorization) {
        return submit(new Queue(Kind.JOINS, voucherId), new Claim(voucherId, authorization));
    }

    private CompletableFuture<Answer> submit(Queue queue, Claim claim) {
        return batcher.submit(queue, claim).thenCompose(fate -> switch (fate) {
            case Fate.Answered(var answer) -> CompletableFuture.completedFuture(answer);
            case Fate.Refused(var problem) -> CompletableFuture.failedFuture(problem);
            case Fate.MetALock() -> submit(new Queue(Kind.CLAIMS, claim.voucherId()), claim);
        });
    }

    /** One trace a batch, as a span would cost more than a claim does. A failure is logged once, under that trace's id. */
    private List<Fate> forwardTraced(Queue queue, List<Claim> claims) {
        return Traces.root(queue.kind() == Kind.JOINS ? "joins" : "claims", () -> {
            try {
                return forward(queue, claims);
            } catch (RuntimeException failure) {
                throw Problem.from(failure);
            }
        });
    }

    private List<Fate> forward(Queue queue, List<Claim> claims) {
        var verdicts = sessions.check(claims.stream().map(Claim::authorization).toList());
        var refusals = IntStream.range(0, claims.size())
                .mapToObj(i -> refusalOf(claims.get(i), verdicts.get(i)))
                .toList();
        var admitted = IntStream.range(0, claims.size())
                .filter(i -> refusals.get(i).isEmpty())
                .mapToObj(i -> new long[] {
                    claims.get(i).voucherId(),
                    ((Verdict.LoggedIn) verdicts.get(i)).caller().userId()
                })
                .toList();
        var answers = ask(queue, admitted).iterator();
        return refusals.stream()
                .map(refusal -> refusal.<Fate>map(Fate.Refused::new).orElseGet(() -> fateOf(answers.next())))
                .toList();
    }

    private Optional<Problem> refusalOf(Claim claim, Verdict verdict) {
        return switch (verdict) {
            case Verdict.Unknown(var outage) -> Optional.of(outage);
            case Verdict.NotLoggedIn _ ->
                Optional.of(
                        KeyToken.in(claim.authorization()).isPresent() ? Caller.noPerson() : Problem.unauthenticated());
            case Verdict.LoggedIn(var caller) when caller.blocked() -> Optional.of(Problem.blocked());
            case Verdict.LoggedIn(var caller) ->
                limits.allowsUser(caller.userId()) ? Optional.empty() : Optional.of(RateLimits.exceeded());
        };
    }

    private static Fate fateOf(@Nullable Answer answer) {
        return answer == null ? new Fate.MetALock() : new Fate.Answered(answer);
    }

    /** Each claim is a voucher's id and a buyer's. */
    private List<@Nullable Answer> ask(Queue queue, List<long[]> claims) {
        if (claims.isEmpty()) {
            return List.of();
        }
        var call = switch (queue.kind()) {
            case SHARED_CLAIMS -> post("/claims", claims);
            case CLAIMS -> post("/vouchers/" + queue.voucherId() + "/claims", buyersOf(claims));
            case JOINS -> post("/vouchers/" + queue.voucherId() + "/joins", buyersOf(claims));
        };
        return Arrays.<@Nullable Answer>asList(call.blockOptional().orElseThrow());
    }

    private static long[] buyersOf(List<long[]> claims) {
        return claims.stream().mapToLong(claim -> claim[1]).toArray();
    }

    private Mono<Answer[]> post(String path, Object body) {
        return services.post("voucher-service", "/internal" + path, body, Answer[].class, timeout);
    }
}
