package dev.doorbuster.gateway.session;

import dev.doorbuster.common.batch.Batcher;
import dev.doorbuster.common.caller.Caller;
import dev.doorbuster.common.caller.KeyToken;
import dev.doorbuster.common.caller.Sessions;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaders;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.stereotype.Component;

/** Finds who is behind an Authorization header. Concurrent requests share one round trip to Redis. */
@Component
public class Callers {
    /** @param batch the queue of token checks */
    @ConfigurationProperties("doorbuster.token-checks")
    record Settings(@DefaultValue Batcher.Bounds batch) {}

    /** Far above a token's length. A header waits in a queue even after its client has gone, so it must be small. */
    private static final int LONGEST_AUTHORIZATION = 256;

    private final Batcher<Integer, String, Optional<Caller>> lookups;
    private final Sessions sessions;
    private final KeyChecks keys;

    Callers(Sessions sessions, KeyChecks keys, Settings settings) {
        this.sessions = sessions;
        this.keys = keys;
        lookups = new Batcher<>(settings.batch(), (_, authorizations) -> sessions.touch(authorizations));
    }

    /** The Authorization header, if it could be a session's or a key's. */
    public static @Nullable String authorizationIn(HttpHeaders headers) {
        var authorization = headers.get(HttpHeaderNames.AUTHORIZATION);
        return authorization == null || authorization.length() > LONGEST_AUTHORIZATION ? null : authorization;
    }

    /** Also slides a session's expiry. */
    public CompletableFuture<Optional<Caller>> find(String authorization) {
        return KeyToken.in(authorization).map(keys::find).orElseGet(() -> lookUp(authorization));
    }

    /** For a request that is answered without knowing its caller. */
    @SuppressWarnings("FutureReturnValueIgnored") // A slide that fails is made up for by the next request.
    public void slide(String authorization) {
        lookUp(authorization);
    }

    /** A queue for each bucket, so that a slow node of a Redis Cluster delays only the sessions that it has. */
    private CompletableFuture<Optional<Caller>> lookUp(String authorization) {
        return lookups.submit(sessions.bucketOf(authorization), authorization);
    }
}
