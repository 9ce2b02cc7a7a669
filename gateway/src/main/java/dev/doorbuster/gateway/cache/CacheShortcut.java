package dev.doorbuster.gateway.cache;

import dev.doorbuster.gateway.answer.Responses;
import dev.doorbuster.gateway.limit.Limits;
import dev.doorbuster.gateway.session.Callers;
import dev.doorbuster.gateway.shortcut.Shortcut;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaderValues;
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpRequest;
import java.net.InetSocketAddress;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Component;

/** Serves kept answers. {@code Cache-Control: no-cache} goes past it, so that staff see their edit. */
@Component
@Order(0)
class CacheShortcut implements Shortcut {
    private final PublicAnswers publicAnswers;
    private final Limits limits;
    private final Callers callers;
    private final Responses responses;

    CacheShortcut(PublicAnswers publicAnswers, Limits limits, Callers callers, Responses responses) {
        this.publicAnswers = publicAnswers;
        this.limits = limits;
        this.callers = callers;
        this.responses = responses;
    }

    @Override
    public Optional<CompletableFuture<FullHttpResponse>> take(HttpRequest request, InetSocketAddress peer) {
        if (!request.method().equals(HttpMethod.GET)
                || request.headers().containsValue(HttpHeaderNames.CACHE_CONTROL, HttpHeaderValues.NO_CACHE, true)) {
            return Optional.empty();
        }
        return Optional.ofNullable(publicAnswers.find(request.uri()))
                .map(answer -> CompletableFuture.completedFuture(serve(answer, request, peer)));
    }

    private FullHttpResponse serve(PublicAnswers.Kept answer, HttpRequest request, InetSocketAddress peer) {
        var headers = request.headers();
        if (!limits.allowsAddress(limits.addressOf(peer, headers))) {
            return responses.refusal(Limits.exceeded());
        }
        var authorization = headers.get(HttpHeaderNames.AUTHORIZATION);
        if (authorization != null) {
            callers.slide(authorization);
        }
        return answer.to(headers);
    }
}
