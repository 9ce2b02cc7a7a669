package dev.doorbuster.gateway.rush;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.doorbuster.common.batch.Answer;
import dev.doorbuster.common.batch.Forwarded;
import dev.doorbuster.common.problem.Problem;
import dev.doorbuster.gateway.answer.Responses;
import dev.doorbuster.gateway.limit.RateLimits;
import dev.doorbuster.gateway.route.Bulkheads;
import dev.doorbuster.gateway.route.PlainPaths;
import dev.doorbuster.gateway.session.Callers;
import dev.doorbuster.gateway.shortcut.Request;
import dev.doorbuster.gateway.shortcut.Shortcut;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaderValues;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Component;

/**
 * Takes a {@link RushCall} while it is in a rush, since a hop and Spring MVC cost more than a payment's own work. It
 * refuses only an overload: whatever a batch does not answer goes to its route after all, and gets the answer that it always does.
 */
@Component
@Order(0)
class RushShortcut implements Shortcut {
    private final RushBatches batches;
    private final Callers callers;
    private final RateLimits limits;
    private final PlainPaths paths;
    private final Bulkheads bulkheads;
    private final Responses responses;

    RushShortcut(
            RushBatches batches,
            Callers callers,
            RateLimits limits,
            PlainPaths paths,
            Bulkheads bulkheads,
            Responses responses) {
        this.batches = batches;
        this.callers = callers;
        this.limits = limits;
        this.paths = paths;
        this.bulkheads = bulkheads;
        this.responses = responses;
    }

    @Override
    public Optional<CompletableFuture<FullHttpResponse>> take(Request request) {
        return RushCall.of(request)
                .filter(match -> batches.takes(match.call()) && paths.leadsTo(match.call().service, request.path()))
                .filter(_ -> limits.allowsAddress(request.address()))
                .map(match -> (match.call().needsLogin() ? answerUser(request, match) : answer(request, match, null))
                        .whenComplete(ifRouted(() -> limits.uncountAddress(request.address()))));
    }

    private CompletableFuture<FullHttpResponse> answerUser(Request request, RushCall.Match match) {
        var authorization = Callers.authorizationIn(request.head().headers());
        if (authorization == null) {
            return CompletableFuture.failedFuture(Problem.unauthenticated());
        }
        if (batches.isOverloaded(match.call())) {
            return shed(match); // Before the token check too, so that a flood costs none.
        }
        return callers.find(authorization).thenApply(Optional::orElseThrow).thenCompose(caller -> {
            if (!limits.allowsUser(caller.actorId())) {
                throw RateLimits.exceeded();
            }
            return answer(request, match, caller.format())
                    .whenComplete(ifRouted(() -> limits.uncountUser(caller.actorId())));
        });
    }

    private CompletableFuture<FullHttpResponse> answer(Request request, RushCall.Match match, @Nullable String caller) {
        if (batches.isOverloaded(match.call())) {
            return shed(match);
        }
        var key = request.head().headers().get("Idempotency-Key");
        return batches.submit(match.call(), new Forwarded(caller, request.path(), match.id(), key, request.body()))
                .thenApply(answer -> responseOf(answer.orElseThrow()));
    }

    private CompletableFuture<FullHttpResponse> shed(RushCall.Match match) {
        return CompletableFuture.completedFuture(responses.refusal(bulkheads.refuse(match.call().service)));
    }

    private static BiConsumer<FullHttpResponse, Throwable> ifRouted(Runnable action) {
        return (_, failure) -> {
            if (failure != null) {
                action.run();
            }
        };
    }

    private static FullHttpResponse responseOf(Answer answer) {
        var response = Responses.json(answer.status(), answer.body().getBytes(UTF_8));
        response.headers().set(HttpHeaderNames.CACHE_CONTROL, HttpHeaderValues.NO_STORE);
        return response;
    }
}
