package dev.doorbuster.gateway.web;

import dev.doorbuster.common.problem.Problem;
import java.nio.file.InvalidPathException;
import org.springframework.http.HttpHeaders;
import org.springframework.web.reactive.resource.ResourceWebHandler;
import org.springframework.web.server.ServerWebExchange;
import org.springframework.web.server.WebHandler;
import reactor.core.publisher.Mono;

/**
 * Serves files without ranges. Spring answers several ranges, or an impossible one, with the whole file's Content-Length,
 * which would spoil the next answer on that connection.
 */
public record WholeFiles(ResourceWebHandler files) implements WebHandler {
    @Override
    public Mono<Void> handle(ServerWebExchange exchange) {
        var whole = exchange.mutate()
                .request(request -> request.headers(WholeFiles::adjust))
                .build();
        return Mono.defer(() -> files.handle(whole))
                .onErrorMap(InvalidPathException.class, _ -> Problem.notFound("path"));
    }

    private static void adjust(HttpHeaders headers) {
        headers.remove(HttpHeaders.RANGE);
        // Spring takes the first coding that is named, and browsers name gzip before the smaller Brotli.
        var codings = headers.getValuesAsList(HttpHeaders.ACCEPT_ENCODING);
        if (codings.contains("br")) {
            headers.set(HttpHeaders.ACCEPT_ENCODING, "br, " + String.join(", ", codings));
        }
    }
}
