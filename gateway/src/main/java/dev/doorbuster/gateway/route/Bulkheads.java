package dev.doorbuster.gateway.route;

import static java.util.Objects.requireNonNull;

import dev.doorbuster.common.problem.Problem;
import dev.doorbuster.gateway.answer.Responses;
import dev.doorbuster.gateway.shortcut.Shortcut;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.QueryStringDecoder;
import java.net.InetSocketAddress;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.cloud.gateway.config.GatewayProperties;
import org.springframework.core.annotation.Order;
import org.springframework.http.server.PathContainer;
import org.springframework.stereotype.Component;
import org.springframework.web.util.pattern.PathPattern;
import org.springframework.web.util.pattern.PathPatternParser;
import reactor.core.publisher.Mono;

/**
 * Bounds the requests that wait for each service, so a slow one costs the other routes nothing. While one is full, its
 * requests are refused as the last of the shortcuts: a flood then costs no token checks, and leaves the CPU to real work.
 */
@Component
@Order(2)
class Bulkheads implements Shortcut {
    @ConfigurationProperties("doorbuster.bulkheads")
    record Settings(@DefaultValue("512") int perService) {}

    private record Bulkhead(List<PathPattern> paths, Semaphore places, Counter refusals) {
        boolean isFull() {
            return places.availablePermits() == 0;
        }

        boolean serves(PathContainer path) {
            return paths.stream().anyMatch(pattern -> pattern.matches(path));
        }

        Problem refuse() {
            refusals.increment();
            return Problem.busy();
        }
    }

    /** In the order of the routes, of which the first that matches wins. */
    private final Map<String, Bulkhead> byService = new LinkedHashMap<>();

    private final Responses responses;

    Bulkheads(GatewayProperties gateway, Settings settings, Responses responses, MeterRegistry meters) {
        for (var route : gateway.getRoutes()) {
            var paths = route.getPredicates().getFirst().getArgs().values().stream()
                    .map(PathPatternParser.defaultInstance::parse)
                    .toList();
            var service = requireNonNull(route.getId());
            var refusals = meters.counter("doorbuster.requests.shed", "service", service);
            byService.put(service, new Bulkhead(paths, new Semaphore(settings.perService()), refusals));
        }
        this.responses = responses;
    }

    @Override
    public Optional<CompletableFuture<FullHttpResponse>> take(HttpRequest request, InetSocketAddress peer) {
        if (byService.values().stream().noneMatch(Bulkhead::isFull)) {
            return Optional.empty();
        }
        var path = PathContainer.parsePath(new QueryStringDecoder(request.uri()).rawPath());
        return byService.values().stream()
                .filter(bulkhead -> bulkhead.serves(path))
                .findFirst()
                .filter(Bulkhead::isFull)
                .map(full -> CompletableFuture.completedFuture(responses.refusal(full.refuse())));
    }

    /** Holds one of the service's places until the call has its result. */
    <T> Mono<T> within(String service, Mono<T> call) {
        var bulkhead = requireNonNull(byService.get(service));
        return bulkhead.places().tryAcquire()
                ? call.doFinally(_ -> bulkhead.places().release())
                : Mono.error(bulkhead.refuse());
    }
}
