package dev.doorbuster.gateway.upstream;

import dev.doorbuster.common.Platform;
import dev.doorbuster.common.caller.Handover;
import dev.doorbuster.common.problem.Problem;
import io.netty.buffer.Unpooled;
import io.netty.handler.codec.http.DefaultFullHttpResponse;
import io.netty.handler.codec.http.DefaultHttpResponse;
import io.netty.handler.codec.http.EmptyHttpHeaders;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpResponseStatus;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.cloud.client.ServiceInstance;
import org.springframework.cloud.client.loadbalancer.reactive.ReactiveLoadBalancer;
import org.springframework.stereotype.Component;
import reactor.core.publisher.Mono;
import reactor.netty.Connection;
import reactor.netty.http.client.HttpClient;
import reactor.netty.http.client.HttpClientResponse;
import reactor.netty.transport.AddressUtils;

/** Sends a call, with the shared secret, to the replica whose turn it is. */
@Component
public class Upstream {
    /** {@code stall} is how long a download may stand still, for its service or for its client. */
    @ConfigurationProperties("doorbuster.downloads")
    record Settings(@DefaultValue("1m") Duration stall) {}

    private final Map<String, ReactiveLoadBalancer<ServiceInstance>> balancers = new ConcurrentHashMap<>();
    private final ReactiveLoadBalancer.Factory<ServiceInstance> factory;
    private final HttpClient http;
    private final String secret;
    private final Duration stall;

    Upstream(
            ReactiveLoadBalancer.Factory<ServiceInstance> factory,
            HttpClient http,
            Platform platform,
            Settings settings) {
        this.factory = factory;
        this.http = http;
        this.secret = platform.secret();
        this.stall = settings.stall();
    }

    /** {@code timeout} runs until the whole answer is here, or the head of one that is streamed. */
    public Mono<Reply> send(Call call, Duration timeout) {
        var balancer = balancers.computeIfAbsent(call.service(), factory::getInstance);
        return Mono.from(balancer.choose())
                .flatMap(chosen ->
                        chosen.getServer() == null ? Mono.error(unavailable()) : send(call, chosen.getServer()))
                .timeout(timeout);
    }

    static Problem unavailable() {
        return Problem.unavailable("A service is unavailable. Send the request again.");
    }

    private Mono<Reply> send(Call call, ServiceInstance replica) {
        return http.remoteAddress(() -> AddressUtils.createUnresolved(replica.getHost(), replica.getPort()))
                .request(call.method())
                .uri(call.uri())
                .send((request, out) -> {
                    request.headers(call.headers()).header(Handover.SECRET, secret);
                    request.header(HttpHeaderNames.CONTENT_LENGTH, Integer.toString(call.body().length));
                    return out.sendObject(Unpooled.wrappedBuffer(call.body()));
                })
                .responseConnection(this::receive)
                .single();
    }

    private Mono<Reply> receive(HttpClientResponse head, Connection connection) {
        var headers = head.responseHeaders().copy();
        headers.remove(HttpHeaderNames.TRANSFER_ENCODING).remove(HttpHeaderNames.CONNECTION);
        if (head.status().equals(HttpResponseStatus.OK) && !headers.contains(HttpHeaderNames.CONTENT_LENGTH)) {
            connection.onReadIdle(stall.toMillis(), () -> {
                var _ = connection.channel().close(); // Unlike disposing of it, this fails its reader.
            });
            return Mono.just(
                    new Reply.Streamed(new DefaultHttpResponse(head.version(), head.status(), headers), connection));
        }
        return connection
                .inbound()
                .receive()
                .aggregate()
                .asByteArray()
                .map(Unpooled::wrappedBuffer)
                .defaultIfEmpty(Unpooled.EMPTY_BUFFER)
                .map(body -> new Reply.Whole(new DefaultFullHttpResponse(
                        head.version(), head.status(), body, headers, EmptyHttpHeaders.INSTANCE)));
    }
}
