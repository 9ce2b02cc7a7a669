package dev.doorbuster.gateway.session;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.doorbuster.common.Platform;
import dev.doorbuster.common.caller.Caller;
import dev.doorbuster.common.caller.KeyToken;
import dev.doorbuster.gateway.limit.RateLimit;
import dev.doorbuster.gateway.limit.RateLimits;
import dev.doorbuster.gateway.upstream.Services;
import java.time.Clock;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.stereotype.Component;

/**
 * Finds the caller behind an API key. shop-service is asked about a key at most once a second, however often it is used.
 * One without our seal is made up, or else older than the platform's secret. Those share a small allowance, so that
 * strangers can neither load MySQL nor keep a key out that has been found good.
 */
@Component
class KeyChecks {
    /**
     * @param unsealedPerSecond the lookups a second of API keys that are made up or older than the secret
     * @param timeout the longest wait for shop-service's answer about a key
     */
    @ConfigurationProperties("doorbuster.key-checks")
    record Settings(
            @DefaultValue("10") int unsealedPerSecond,
            @DefaultValue("3s") Duration timeout) {}

    record Use(@Nullable Long keyId) {}

    private static final int KEYS = 100_000;

    private final Cache<String, CompletableFuture<Optional<Caller>>> checks = Caffeine.newBuilder()
            .expireAfterWrite(Duration.ofSeconds(1))
            .maximumSize(KEYS)
            .build();
    private final Cache<String, Boolean> foundGood =
            Caffeine.newBuilder().maximumSize(KEYS).build();
    private final RateLimit<Boolean> unsealed;
    private final Services services;
    private final Platform platform;
    private final Duration timeout;

    KeyChecks(Services services, Platform platform, Settings settings, Clock clock) {
        this.unsealed = new RateLimit<>(settings.unsealedPerSecond(), clock);
        this.services = services;
        this.platform = platform;
        this.timeout = settings.timeout();
    }

    CompletableFuture<Optional<Caller>> find(KeyToken key) {
        var hash = key.hash();
        boolean doubtful =
                !key.isSealedBy(platform) && foundGood.getIfPresent(hash) == null && checks.getIfPresent(hash) == null;
        if (doubtful && !unsealed.allows(true)) {
            return CompletableFuture.failedFuture(RateLimits.exceeded());
        }
        return checks.get(hash, this::ask).copy(); // A client that hangs up cancels only its own copy.
    }

    private CompletableFuture<Optional<Caller>> ask(String hash) {
        return services.post("shop-service", "/internal/api-key-uses", Map.of("hash", hash), Use.class, timeout)
                .toFuture()
                .thenApply(use -> callerOf(hash, requireNonNull(use)));
    }

    private Optional<Caller> callerOf(String hash, Use use) {
        if (use.keyId() == null) {
            return Optional.empty();
        }
        foundGood.put(hash, true);
        return Optional.of(Caller.ofKey(use.keyId()));
    }
}
