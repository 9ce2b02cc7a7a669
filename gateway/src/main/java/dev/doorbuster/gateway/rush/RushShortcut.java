package dev.doorbuster.gateway.rush;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.doorbuster.common.batch.Answer;
import dev.doorbuster.common.batch.Forwarded;
import dev.doorbuster.gateway.answer.Responses;
import dev.doorbuster.gateway.limit.RateLimits;
import dev.doorbuster.gateway.route.Targets;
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
 * refuses nothing: whatever a batch does not answer goes to its route after all, and gets the answer that it always does.
 */
@Component
@Order(0)
class RushShortcut implements Shortcut {
    private final RushBatches batches;
    private final Callers callers;
    private final RateLimits limits;
    private final Targets targets;

    RushShortcut(RushBatches batches, Callers callers, RateLimits limits, Targets targets) {
        this.batches = batches;
        this.callers = callers;
        this.limits = limits;
        this.targets = targets;
    }

    @Override
    public Optional<CompletableFuture<FullHttpResponse>> take(Request request) {
        var authorization = Callers.authorizationIn(request.head().headers());
        return RushCall.of(request)
                .filter(match -> authorization != null || !match.call().needsLogin())
                .filter(match -> targets.isPlain(match.call().service) && batches.takes(match.call()))
                .filter(_ -> limits.allowsAddress(request.address()))
                .map(match -> (authorization != null && match.call().needsLogin()
                                ? answerUser(request, match, authorization)
                                : answer(request, match, null))
                        .whenComplete(ifRouted(() -> limits.uncountAddress(request.address()))));
    }

    private CompletableFuture<FullHttpResponse> answerUser(
            Request request, RushCall.Match match, String authorization) {
        return callers.find(authorization).thenApply(Optional::orElseThrow).thenCompose(caller -> {
            if (!limits.allowsUser(caller.actorId())) {
                throw RateLimits.exceeded();
            }
            return answer(request, match, caller.format())
                    .whenComplete(ifRouted(() -> limits.uncountUser(caller.actorId())));
        });
    }

    private CompletableFuture<FullHttpResponse> answer(Request request, RushCall.Match match, @Nullable String caller) {
        var key = request.head().headers().get("Idempotency-Key");
        return batches.submit(match.call(), new Forwarded(caller, request.path(), match.id(), key, request.body()))
                .thenApply(answer -> responseOf(answer.orElseThrow()));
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
