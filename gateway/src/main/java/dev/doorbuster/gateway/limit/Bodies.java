package dev.doorbuster.gateway.limit;

import dev.doorbuster.common.problem.Problem;
import org.springframework.core.io.buffer.DataBuffer;
import org.springframework.core.io.buffer.DataBufferLimitException;
import org.springframework.core.io.buffer.DataBufferUtils;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.server.reactive.ServerHttpRequest;
import org.springframework.stereotype.Component;
import reactor.core.publisher.Mono;

/** Reads a request's body whole, up to the limit. No service then waits on a slow client, and a retry can resend it. */
@Component
public class Bodies {
    private static final byte[] NONE = {};

    private final int maxBytes;

    Bodies(Limits.Settings settings) {
        maxBytes = Math.toIntExact(settings.body().toBytes());
    }

    public Mono<byte[]> of(ServerHttpRequest request) {
        long length = request.getHeaders().getContentLength();
        if (length > maxBytes) {
            return Mono.error(tooLarge());
        }
        if (length <= 0 && !request.getHeaders().containsHeader(HttpHeaders.TRANSFER_ENCODING)) {
            return Mono.just(NONE);
        }
        return DataBufferUtils.join(request.getBody(), maxBytes)
                .onErrorMap(DataBufferLimitException.class, _ -> tooLarge())
                .map(Bodies::drain)
                .defaultIfEmpty(NONE);
    }

    private Problem tooLarge() {
        return new Problem(
                HttpStatus.CONTENT_TOO_LARGE, "TOO_LARGE", "The body may have at most " + maxBytes + " bytes.");
    }

    private static byte[] drain(DataBuffer pooled) {
        var bytes = new byte[pooled.readableByteCount()];
        DataBufferUtils.release(pooled.read(bytes));
        return bytes;
    }
}
