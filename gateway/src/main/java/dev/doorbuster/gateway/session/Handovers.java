package dev.doorbuster.gateway.session;

import dev.doorbuster.common.caller.Caller;
import dev.doorbuster.common.caller.Handover;
import dev.doorbuster.common.problem.Failures;
import dev.doorbuster.common.trace.Trace;
import dev.doorbuster.gateway.limit.Limits;
import io.netty.handler.codec.http.DefaultHttpHeaders;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaders;
import java.net.InetSocketAddress;
import java.util.List;
import org.springframework.stereotype.Component;
import reactor.core.publisher.Mono;
import reactor.netty.http.server.HttpServerRequest;

/**
 * Applies the rate limits to a routed request and tells the service who sent it. Nothing that a client wrote under
 * the hand-over prefix gets through (P8). Whether a call needs a login is for its service to say.
 */
@Component
public class Handovers {
    /** What a client might pose with, and what is said only of its own connection. */
    private static final List<String> DROPPED_PREFIXES = List.of(
            Handover.PREFIX,
            "X-Forwarded-",
            "Forwarded",
            "Proxy-",
            "Host",
            "Connection",
            "Keep-Alive",
            "Upgrade",
            "Expect",
            "Transfer-Encoding",
            "Content-Length");

    private final Callers callers;
    private final Limits limits;

    Handovers(Callers callers, Limits limits) {
        this.callers = callers;
        this.limits = limits;
    }

    /** The headers that the service gets. */
    public Mono<HttpHeaders> of(HttpServerRequest request, String trace) {
        var sent = request.requestHeaders();
        var address = limits.addressOf((InetSocketAddress) request.connectionRemoteAddress(), sent);
        if (!limits.allowsAddress(address)) {
            return Mono.error(Limits.exceeded());
        }
        var headers = harmless(sent).set(Handover.ADDRESS, address).set(Trace.HEADER, trace);
        var authorization = sent.get(HttpHeaderNames.AUTHORIZATION);
        if (authorization == null) {
            return Mono.just(headers);
        }
        return Mono.fromFuture(callers.find(authorization))
                .map(caller -> caller.isEmpty() ? headers : headers.set(Handover.CALLER, withinLimit(caller.get())))
                .onErrorResume(
                        Failures::isOutage, _ -> Mono.just(headers.set(Handover.CALLER, Handover.UNKNOWN_CALLER)));
    }

    private String withinLimit(Caller caller) {
        if (!limits.allowsUser(caller.userId())) {
            throw Limits.exceeded();
        }
        return caller.format();
    }

    private static HttpHeaders harmless(HttpHeaders sent) {
        var kept = new DefaultHttpHeaders();
        for (var header : sent) {
            var name = header.getKey();
            if (DROPPED_PREFIXES.stream()
                    .noneMatch(prefix -> name.regionMatches(true, 0, prefix, 0, prefix.length()))) {
                kept.add(name, header.getValue());
            }
        }
        return kept;
    }
}
