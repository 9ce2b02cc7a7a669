package dev.doorbuster.gateway.route;

import static java.util.Comparator.comparingInt;

import dev.doorbuster.gateway.upstream.Destination;
import java.util.List;
import org.springframework.cloud.gateway.config.GatewayProperties;
import org.springframework.cloud.gateway.handler.predicate.PathRoutePredicateFactory;
import org.springframework.cloud.gateway.handler.predicate.PredicateDefinition;
import org.springframework.cloud.gateway.route.RouteDefinition;
import org.springframework.cloud.gateway.support.ConfigurationService;
import org.springframework.http.server.PathContainer;
import org.springframework.stereotype.Component;
import org.springframework.web.util.pattern.PathPattern;
import org.springframework.web.util.pattern.PathPatternParser;

/** Finds a path's route for a shortcut, which has no exchange to test the route's own predicates with. */
@Component
public class PlainPaths {
    /** A path must match one pattern of each predicate. */
    private record PathRoute(List<List<PathPattern>> predicates, Targets.Target target) {
        boolean takes(PathContainer path) {
            return predicates.stream()
                    .allMatch(patterns -> patterns.stream().anyMatch(pattern -> pattern.matches(path)));
        }
    }

    private final List<PathRoute> routes;

    PlainPaths(
            GatewayProperties gateway, Targets targets, ConfigurationService binder, PathRoutePredicateFactory paths) {
        routes = gateway.getRoutes().stream()
                .sorted(comparingInt(RouteDefinition::getOrder))
                .map(route -> new PathRoute(
                        route.getPredicates().stream()
                                .filter(Targets::isPath)
                                .map(predicate -> patternsOf(predicate, binder, paths))
                                .toList(),
                        targets.of(route)))
                .toList();
    }

    /** Whether the route would do no more than hand a request for this path to this service. */
    public boolean leadsTo(String service, String path) {
        var parsed = PathContainer.parsePath(path);
        return routes.stream()
                .filter(route -> route.takes(parsed))
                .findFirst()
                .map(PathRoute::target)
                .filter(target -> target.plain() && Destination.service(service).equals(target.to()))
                .isPresent();
    }

    private static List<PathPattern> patternsOf(
            PredicateDefinition predicate, ConfigurationService binder, PathRoutePredicateFactory paths) {
        return binder.with(paths).name("Path").properties(predicate.getArgs()).bind().getPatterns().stream()
                .map(PathPatternParser.defaultInstance::parse)
                .toList();
    }
}
