package dev.doorbuster.gateway.limit;

import dev.doorbuster.common.Platform;
import dev.doorbuster.common.problem.Problem;
import io.netty.handler.codec.http.HttpHeaders;
import java.net.InetSocketAddress;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.event.ApplicationReadyEvent;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;
import org.springframework.util.unit.DataSize;

/**
 * Requests a second, for each user and each address. Every gateway counts for itself, in memory: that costs no round
 * trip and still holds when Redis is down.
 */
@Component
public class Limits {
    /** {@code proxies} is how many of the operator's own proxies, each adding to X-Forwarded-For, stand in front. */
    @ConfigurationProperties("doorbuster.limits")
    record Settings(
            @DefaultValue("100") int perUser,
            @DefaultValue("1000") int perAddress,
            @DefaultValue("1000000") int perAddressInDemo,
            @DefaultValue("0") int proxies,
            @DefaultValue("128KB") DataSize body) {}

    private final RateLimit<Long> users;
    private final RateLimit<String> addresses;
    private final int proxies;

    /** Until the gateway is ready, its only client is its own rehearsal. */
    private volatile boolean ready;

    Limits(Settings settings, Platform platform, Clock clock) {
        users = new RateLimit<>(settings.perUser(), clock);
        addresses = new RateLimit<>(platform.demo() ? settings.perAddressInDemo() : settings.perAddress(), clock);
        proxies = settings.proxies();
    }

    public static Problem exceeded() {
        return Problem.rateLimited("Too many requests. Slow down.", Duration.ofSeconds(1));
    }

    @EventListener(ApplicationReadyEvent.class)
    void begin() {
        ready = true;
    }

    public boolean allowsUser(long userId) {
        return users.allows(userId) || !ready;
    }

    public boolean allowsAddress(String address) {
        return addresses.allows(address) || !ready;
    }

    /** The address that limits count by. */
    public String addressOf(@Nullable InetSocketAddress peer, HttpHeaders headers) {
        return ClientAddress.of(peer, proxies == 0 ? List.of() : headers.getAll("X-Forwarded-For"), proxies);
    }
}
