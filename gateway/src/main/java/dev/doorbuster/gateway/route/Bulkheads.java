package dev.doorbuster.gateway.route;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.doorbuster.common.problem.Problem;
import dev.doorbuster.gateway.answer.Responses;
import dev.doorbuster.gateway.shortcut.Request;
import dev.doorbuster.gateway.shortcut.Shortcut;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.netty.handler.codec.http.FullHttpResponse;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.cloud.gateway.filter.GatewayFilterChain;
import org.springframework.cloud.gateway.filter.GlobalFilter;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Component;
import org.springframework.web.server.ServerWebExchange;
import reactor.core.publisher.Mono;

/**
 * Bounds the requests that wait for each service, so a slow one costs the other routes nothing. While one is full, its
 * requests are refused first in the chain, and a path that was refused before by a shortcut: a flood then costs no token
 * checks, and leaves the CPU to real work.
 */
@Component
@Order(Ordered.HIGHEST_PRECEDENCE + 1)
public class Bulkheads implements GlobalFilter {
    /** @param perService the most requests that wait for one service, at each gateway */
    @ConfigurationProperties("doorbuster.bulkheads")
    record Settings(@DefaultValue("512") int perService) {}

    private record Bulkhead(Semaphore places, Counter refusals) {
        boolean isFull() {
            return places.availablePermits() == 0;
        }

        Problem refuse() {
            refusals.increment();
            return Problem.busy();
        }
    }

    /** The last of the shortcuts, so that kept answers are served even while their service is full. */
    @Component
    @Order(2)
    static class KnownFloods implements Shortcut {
        private final Bulkheads bulkheads;
        private final Responses responses;

        KnownFloods(Bulkheads bulkheads, Responses responses) {
            this.bulkheads = bulkheads;
            this.responses = responses;
        }

        @Override
        public Optional<CompletableFuture<FullHttpResponse>> take(Request request) {
            return Optional.ofNullable(bulkheads.refusedPaths.getIfPresent(request.path()))
                    .filter(Bulkhead::isFull)
                    .map(full -> CompletableFuture.completedFuture(responses.refusal(full.refuse())));
        }
    }

    private static final int MOST_PATHS = 256;

    private final Map<String, Bulkhead> byService = new ConcurrentHashMap<>();
    private final Cache<String, Bulkhead> refusedPaths = Caffeine.newBuilder()
            .maximumSize(MOST_PATHS)
            .executor(Runnable::run)
            .build();
    private final Targets targets;
    private final Settings settings;
    private final MeterRegistry meters;

    Bulkheads(Targets targets, Settings settings, MeterRegistry meters) {
        this.targets = targets;
        this.settings = settings;
        this.meters = meters;
        // A counter that began at its first refusal would show no increase.
        targets.services().forEach(this::of);
    }

    @Override
    public Mono<Void> filter(ServerWebExchange exchange, GatewayFilterChain chain) {
        var target = targets.of(exchange);
        var bulkhead = target.to() == null ? null : of(target.to().name());
        if (bulkhead == null || !bulkhead.isFull()) {
            return chain.filter(exchange);
        }
        if (target.plain()) {
            refusedPaths.put(exchange.getRequest().getPath().value(), bulkhead);
        }
        return Mono.error(bulkhead.refuse());
    }

    /** Counts and words the refusal of a request that another queue for the service has no room for. */
    public Problem refuse(String service) {
        return of(service).refuse();
    }

    /** Holds one of the service's places until the call has its result. */
    <T> Mono<T> within(String service, Mono<T> call) {
        var bulkhead = of(service);
        return Mono.using(
                () -> {
                    if (!bulkhead.places().tryAcquire()) {
                        throw bulkhead.refuse();
                    }
                    return bulkhead.places();
                },
                _ -> call,
                Semaphore::release);
    }

    private Bulkhead of(String service) {
        return byService.computeIfAbsent(
                service,
                _ -> new Bulkhead(
                        new Semaphore(settings.perService()),
                        meters.counter("doorbuster.requests.shed", "service", service)));
    }
}
