package dev.doorbuster.gateway.rush;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.doorbuster.common.batch.Answer;
import dev.doorbuster.common.batch.Forwarded;
import dev.doorbuster.common.caller.Caller;
import dev.doorbuster.gateway.answer.Responses;
import dev.doorbuster.gateway.limit.RateLimits;
import dev.doorbuster.gateway.session.Callers;
import dev.doorbuster.gateway.shortcut.Request;
import dev.doorbuster.gateway.shortcut.Shortcut;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaderValues;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import org.springframework.cloud.gateway.config.GatewayProperties;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Component;

/**
 * Takes an {@link OrderCall} while it is in a rush, since a hop and Spring MVC cost more than a payment's own work. It
 * refuses nothing: whatever a batch does not answer goes to its route after all, and gets the answer that it always does.
 */
@Component
@Order(0)
class OrderShortcut implements Shortcut {
    private final OrderBatches batches;
    private final Callers callers;
    private final RateLimits limits;
    private final boolean routesHaveFilters;

    OrderShortcut(OrderBatches batches, Callers callers, RateLimits limits, GatewayProperties gateway) {
        this.batches = batches;
        this.callers = callers;
        this.limits = limits;
        this.routesHaveFilters = !gateway.getDefaultFilters().isEmpty()
                || gateway.getRoutes().stream()
                        .filter(route -> String.valueOf(route.getUri()).endsWith(OrderBatches.SERVICE))
                        .anyMatch(route -> !route.getFilters().isEmpty());
    }

    @Override
    public Optional<CompletableFuture<FullHttpResponse>> take(Request request) {
        var authorization = Callers.authorizationIn(request.head().headers());
        if (authorization == null || routesHaveFilters) {
            return Optional.empty();
        }
        return OrderCall.of(request)
                .filter(match -> batches.takes(match.call()) && limits.allowsAddress(request.address()))
                .map(match -> callers.find(authorization)
                        .thenCompose(caller -> answer(request, match, caller.orElseThrow()))
                        .whenComplete(ifRouted(() -> limits.uncountAddress(request.address()))));
    }

    private CompletableFuture<FullHttpResponse> answer(Request request, OrderCall.Match match, Caller caller) {
        if (!limits.allowsUser(caller.actorId())) {
            throw RateLimits.exceeded();
        }
        return batches.submit(match.call(), forwarded(request, match.id(), caller))
                .thenApply(answer -> responseOf(answer.orElseThrow()))
                .whenComplete(ifRouted(() -> limits.uncountUser(caller.actorId())));
    }

    private static BiConsumer<FullHttpResponse, Throwable> ifRouted(Runnable action) {
        return (_, failure) -> {
            if (failure != null) {
                action.run();
            }
        };
    }

    private static Forwarded forwarded(Request request, long id, Caller caller) {
        var key = request.head().headers().get("Idempotency-Key");
        return new Forwarded(caller.format(), request.path(), id, key, request.body());
    }

    private static FullHttpResponse responseOf(Answer answer) {
        var response = Responses.json(answer.status(), answer.body().getBytes(UTF_8));
        response.headers().set(HttpHeaderNames.CACHE_CONTROL, HttpHeaderValues.NO_STORE);
        return response;
    }
}
