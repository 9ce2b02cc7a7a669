package dev.doorbuster.gateway.route;

import dev.doorbuster.common.trace.Trace;
import dev.doorbuster.gateway.answer.Responses;
import dev.doorbuster.gateway.cache.PublicAnswers;
import dev.doorbuster.gateway.limit.Bodies;
import dev.doorbuster.gateway.session.Handovers;
import dev.doorbuster.gateway.upstream.Call;
import dev.doorbuster.gateway.upstream.Reply;
import dev.doorbuster.gateway.upstream.Upstream;
import io.netty.handler.codec.http.HttpMethod;
import java.io.IOException;
import java.net.ConnectException;
import java.net.URI;
import java.time.Duration;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.cloud.gateway.filter.GatewayFilterChain;
import org.springframework.cloud.gateway.filter.GlobalFilter;
import org.springframework.cloud.gateway.route.Route;
import org.springframework.cloud.gateway.support.ServerWebExchangeUtils;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.core.io.buffer.NettyDataBufferFactory;
import org.springframework.http.server.reactive.ServerHttpRequestDecorator;
import org.springframework.http.server.reactive.ServerHttpResponse;
import org.springframework.stereotype.Component;
import org.springframework.web.server.ServerWebExchange;
import reactor.core.publisher.Mono;
import reactor.netty.http.server.HttpServerRequest;

/**
 * The whole way of a routed request. It ends Spring Cloud Gateway's chain, whose own filters would copy the URL and the
 * headers a dozen times, and send each head and body apart.
 */
@Component
@Order(Ordered.HIGHEST_PRECEDENCE)
class ProxyHop implements GlobalFilter {
    @ConfigurationProperties("doorbuster.proxy-hop")
    record Settings(@DefaultValue("10s") Duration timeout) {}

    private final Handovers handovers;
    private final Bodies bodies;
    private final Bulkheads bulkheads;
    private final Upstream upstream;
    private final PublicAnswers publicAnswers;
    private final Settings settings;

    ProxyHop(
            Handovers handovers,
            Bodies bodies,
            Bulkheads bulkheads,
            Upstream upstream,
            PublicAnswers publicAnswers,
            Settings settings) {
        this.handovers = handovers;
        this.bodies = bodies;
        this.bulkheads = bulkheads;
        this.upstream = upstream;
        this.publicAnswers = publicAnswers;
        this.settings = settings;
    }

    @Override
    public Mono<Void> filter(ServerWebExchange exchange, GatewayFilterChain unused) {
        Route route = exchange.getRequiredAttribute(ServerWebExchangeUtils.GATEWAY_ROUTE_ATTR);
        HttpServerRequest request = ServerHttpRequestDecorator.getNativeRequest(exchange.getRequest());
        var uri = pathAndQuery(exchange.getRequest().getURI());
        var trace = Trace.newId();
        exchange.getAttributes().put(Trace.FIELD, trace);
        return handovers
                .of(request, trace)
                .flatMap(headers -> bodies.of(exchange.getRequest())
                        .map(body -> new Call(route.getId(), request.method(), uri, headers, body)))
                .flatMap(call -> pass(call, exchange.getResponse()));
    }

    /** The place is taken after the body is read and left before the answer is written, so a slow client holds none. */
    private Mono<Void> pass(Call call, ServerHttpResponse response) {
        long askedAt = publicAnswers.now();
        return bulkheads.within(call.service(), send(call)).flatMap(reply -> switch (reply) {
            case Reply.Whole(var answer) -> Responses.write(publicAnswers.pass(call, askedAt, answer), response);
            case Reply.Streamed download -> stream(download, response);
        });
    }

    /** Tries another replica if the call never reached the first, or if it is a read whose answer was lost. */
    private Mono<Reply> send(Call call) {
        boolean read = call.method().equals(HttpMethod.GET);
        return upstream.send(call, settings.timeout())
                .onErrorResume(
                        failure -> failure instanceof ConnectException || (read && failure instanceof IOException),
                        _ -> upstream.send(call, settings.timeout()));
    }

    private static Mono<Void> stream(Reply.Streamed download, ServerHttpResponse response) {
        Responses.copyHead(download.head(), response);
        response.getHeaders().setCacheControl("no-store");
        var buffers = (NettyDataBufferFactory) response.bufferFactory();
        var connection = download.connection();
        return response.writeWith(connection.inbound().receive().retain().map(buffers::wrap))
                .doOnCancel(connection::dispose)
                .doOnError(_ -> connection.dispose());
    }

    private static String pathAndQuery(URI uri) {
        return uri.getRawQuery() == null ? uri.getRawPath() : uri.getRawPath() + "?" + uri.getRawQuery();
    }
}
