package dev.doorbuster.gateway.limit;

import dev.doorbuster.common.Platform;
import dev.doorbuster.common.problem.Problem;
import java.time.Clock;
import java.time.Duration;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.stereotype.Component;

/**
 * Requests a second, for each user and each address. Every gateway counts for itself, in memory: that costs no round
 * trip and still holds when Redis is down.
 */
@Component
public class RateLimits {
    private final RateLimit<Long> users;
    private final RateLimit<String> addresses;

    @Autowired
    RateLimits(LimitSettings settings, Platform platform, Clock clock) {
        this(settings.perUser(), platform.demo() ? settings.perAddressInDemo() : settings.perAddress(), clock);
    }

    public RateLimits(int perUser, int perAddress, Clock clock) {
        users = new RateLimit<>(perUser, clock);
        addresses = new RateLimit<>(perAddress, clock);
    }

    public static Problem exceeded() {
        return Problem.rateLimited("Too many requests. Slow down.", Duration.ofSeconds(1));
    }

    public boolean allowsUser(long userId) {
        return users.allows(userId);
    }

    public boolean allowsAddress(String address) {
        return addresses.allows(address);
    }

    /** For a request that a shortcut has counted, and that its route will count again. */
    public void uncountUser(long userId) {
        users.uncount(userId);
    }

    /** Likewise. */
    public void uncountAddress(String address) {
        addresses.uncount(address);
    }
}
