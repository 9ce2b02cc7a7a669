package dev.doorbuster.gateway.connection;

import dev.doorbuster.common.problem.Problem;
import dev.doorbuster.gateway.session.Callers;
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpRequest;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.stereotype.Component;
import org.springframework.util.PatternMatchUtils;
import org.springframework.util.unit.DataSize;

/**
 * The calls that take a file. Their bodies have memory of their own, which only somebody with a login gets a part of, so
 * strangers cannot fill it, and uploads take nothing from other requests.
 */
@Component
class Uploads {
    /**
     * @param paths the POSTs that take a file, in which {@code *} stands for anything
     * @param body the largest file
     * @param requestTime how long an upload may take from its first byte to its last
     * @param memory what all uploads together may hold; by default an eighth of the heap
     */
    @ConfigurationProperties("doorbuster.uploads")
    record Settings(
            @DefaultValue List<String> paths,
            @DefaultValue("10MB") DataSize body,
            @DefaultValue("2m") Duration requestTime,
            @Nullable DataSize memory) {}

    /** One upload's part of the memory. It may be given back more than once. */
    final class Room {
        private final AtomicBoolean held = new AtomicBoolean(true);
        private final long actorId;
        private final long bytes;

        private Room(long actorId, long bytes) {
            this.actorId = actorId;
            this.bytes = bytes;
        }

        void giveBack() {
            if (held.getAndSet(false)) {
                count(actorId, -bytes);
            }
        }
    }

    private final Map<Long, Long> bytesByActor = new HashMap<>();
    private final Callers callers;
    private final Settings settings;
    private final long memoryBytes;
    private long usedBytes;

    Uploads(Callers callers, Settings settings) {
        this.callers = callers;
        this.settings = settings;
        var memory = settings.memory();
        this.memoryBytes = Math.max(
                settings.body().toBytes(), memory == null ? Runtime.getRuntime().maxMemory() / 8 : memory.toBytes());
    }

    Settings settings() {
        return settings;
    }

    boolean includes(HttpRequest head) {
        if (!head.method().equals(HttpMethod.POST)) {
            return false;
        }
        var path = head.uri().split("\\?", 2)[0];
        return settings.paths().stream().anyMatch(pattern -> PatternMatchUtils.simpleMatch(pattern, path));
    }

    CompletableFuture<Room> admit(HttpRequest head, long bytes) {
        var authorization = Callers.authorizationIn(head.headers());
        if (authorization == null) {
            throw Problem.unauthenticated();
        }
        return callers.find(authorization)
                .thenApply(caller ->
                        take(caller.orElseThrow(Problem::unauthenticated).actorId(), bytes));
    }

    /** One caller gets a quarter of the memory, or one file. */
    private synchronized Room take(long actorId, long bytes) {
        long own = bytesByActor.getOrDefault(actorId, 0L);
        if (own > 0 && own + bytes > memoryBytes / 4) {
            throw Problem.rateLimited("Your other uploads must finish first.", Duration.ofSeconds(1));
        }
        if (usedBytes + bytes > memoryBytes) {
            throw Problem.busy();
        }
        count(actorId, bytes);
        return new Room(actorId, bytes);
    }

    private synchronized void count(long actorId, long bytes) {
        usedBytes += bytes;
        bytesByActor.merge(actorId, bytes, Long::sum);
        bytesByActor.remove(actorId, 0L);
    }
}
