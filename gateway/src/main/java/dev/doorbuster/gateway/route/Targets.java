package dev.doorbuster.gateway.route;

import static java.util.Objects.requireNonNull;
import static org.springframework.cloud.gateway.support.RouteMetadataUtils.CONNECT_TIMEOUT_ATTR;
import static org.springframework.cloud.gateway.support.RouteMetadataUtils.RESPONSE_TIMEOUT_ATTR;
import static org.springframework.cloud.gateway.support.ServerWebExchangeUtils.GATEWAY_REQUEST_URL_ATTR;
import static org.springframework.cloud.gateway.support.ServerWebExchangeUtils.GATEWAY_ROUTE_ATTR;

import dev.doorbuster.gateway.upstream.Destination;
import dev.doorbuster.gateway.upstream.OurServices;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.cloud.gateway.config.GatewayProperties;
import org.springframework.cloud.gateway.filter.GatewayFilterChain;
import org.springframework.cloud.gateway.filter.GlobalFilter;
import org.springframework.cloud.gateway.filter.RouteToRequestUrlFilter;
import org.springframework.cloud.gateway.handler.predicate.PredicateDefinition;
import org.springframework.cloud.gateway.route.Route;
import org.springframework.cloud.gateway.route.RouteDefinition;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Component;
import org.springframework.web.server.ServerWebExchange;
import reactor.core.publisher.Mono;

/** Reads each route's {@code uri} and metadata. A route that could not work as written stops the gateway's start. */
@Component
@Order(RouteToRequestUrlFilter.ROUTE_TO_URL_FILTER_ORDER)
class Targets implements GlobalFilter {
    /** The metadata with which an operator says that a fixed host is one of our services. */
    private static final String OWN_SERVICE = "own-service";

    /** @param timeout the longest wait for a service to begin its answer */
    @ConfigurationProperties("doorbuster.proxy-hop")
    record Settings(@DefaultValue("10s") Duration timeout) {}

    /**
     * @param to null for {@code no://op}, whose filters give the answer
     * @param plain whether the path alone says what becomes of a request, so that a shortcut may stand in for the route
     */
    record Target(@Nullable Destination to, Duration timeout, boolean plain) {}

    private final Map<String, Target> byRoute = new ConcurrentHashMap<>();
    private final List<String> services;
    private final Duration timeout;
    private final boolean routedByPathAlone;
    private final boolean hasDefaultFilters;

    Targets(GatewayProperties gateway, OurServices ours, Settings settings) {
        services = ours.services();
        timeout = settings.timeout();
        routedByPathAlone = gateway.getRoutes().stream()
                .flatMap(route -> route.getPredicates().stream())
                .allMatch(Targets::isPath);
        hasDefaultFilters = !gateway.getDefaultFilters().isEmpty();
        gateway.getRoutes().forEach(this::of);
    }

    static boolean isPath(PredicateDefinition predicate) {
        return "Path".equals(predicate.getName());
    }

    /**
     * Filters that change the path also note a URL, whose host is the client's Host header. It is forgotten here, so a
     * URL that the hop finds is one that a later filter chose on purpose.
     */
    @Override
    public Mono<Void> filter(ServerWebExchange exchange, GatewayFilterChain chain) {
        exchange.getAttributes().remove(GATEWAY_REQUEST_URL_ATTR);
        return chain.filter(exchange);
    }

    List<String> services() {
        return services;
    }

    Target of(RouteDefinition route) {
        boolean unfiltered = route.getFilters().isEmpty() && !hasDefaultFilters;
        return read(String.valueOf(route.getId()), requireNonNull(route.getUri()), route.getMetadata(), unfiltered);
    }

    Target of(ServerWebExchange exchange) {
        Route route = exchange.getRequiredAttribute(GATEWAY_ROUTE_ATTR);
        return byRoute.computeIfAbsent(
                route.getId(),
                id -> read(
                        id,
                        route.getUri(),
                        route.getMetadata(),
                        route.getFilters().isEmpty()));
    }

    /** A host that a filter chose is never taken for one of ours, whatever its route's is. */
    @Nullable
    Destination chosenByFilter(ServerWebExchange exchange, URI url) {
        Route route = exchange.getRequiredAttribute(GATEWAY_ROUTE_ATTR);
        return destinationOf(route.getId(), url, false);
    }

    private Target read(String id, URI uri, Map<String, Object> metadata, boolean unfiltered) {
        if (metadata.containsKey(CONNECT_TIMEOUT_ATTR)) {
            throw unusable(id, "connect-timeout can be set only for all routes, under httpclient");
        }
        var millis = metadata.get(RESPONSE_TIMEOUT_ATTR);
        var wait = millis == null ? timeout : Duration.ofMillis(Long.parseLong(millis.toString()));
        if (!wait.isPositive()) {
            throw unusable(id, "response-timeout must be above 0");
        }
        boolean own = Boolean.parseBoolean(String.valueOf(metadata.get(OWN_SERVICE)));
        return new Target(destinationOf(id, uri, own), wait, unfiltered && routedByPathAlone);
    }

    private @Nullable Destination destinationOf(String id, URI uri, boolean own) {
        var host = uri.getHost();
        if (host == null) {
            throw unusable(id, uri + " names no host");
        }
        return switch (String.valueOf(uri.getScheme())) {
            case "lb" -> {
                if (!services.contains(host)) {
                    throw unusable(id, host + " is not in doorbuster.routes.services");
                }
                yield Destination.service(host);
            }
            case "http", "https" ->
                new Destination(
                        id, uri.getScheme() + "://" + host + (uri.getPort() < 0 ? "" : ":" + uri.getPort()), own);
            case "no" -> null;
            default -> throw unusable(id, "its uri must begin with lb://, http:// or https://, or be no://op");
        };
    }

    private static IllegalArgumentException unusable(String id, String reason) {
        return new IllegalArgumentException("The route " + id + " cannot be used: " + reason + ".");
    }
}
