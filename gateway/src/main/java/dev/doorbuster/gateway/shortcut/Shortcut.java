package dev.doorbuster.gateway.shortcut;

import io.netty.handler.codec.http.FullHttpResponse;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/**
 * A kind of request that is so frequent and so cheap that Reactor and Spring would cost more than its answer. It meets
 * no route, and so no filter.
 */
public interface Shortcut {
    /** Must not block or throw. Empty leaves the request to the others, and a result that fails leaves it to its route. */
    Optional<CompletableFuture<FullHttpResponse>> take(Request request);
}
