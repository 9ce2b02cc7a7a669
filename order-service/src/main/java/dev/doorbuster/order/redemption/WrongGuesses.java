package dev.doorbuster.order.redemption;

import static java.util.Objects.requireNonNullElse;

import dev.doorbuster.common.caller.Caller;
import dev.doorbuster.common.problem.Problem;
import dev.doorbuster.common.redis.Scripts;
import java.time.Duration;
import java.util.List;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.data.redis.core.StringRedisTemplate;
import org.springframework.data.redis.core.script.RedisScript;
import org.springframework.stereotype.Component;

/** Limits the unknown codes that one member of staff may try at one shop. */
@Component
class WrongGuesses {
    /**
     * @param wrongGuesses the most unknown codes that one member of staff may try at one shop
     * @param window the time over which wrong guesses at the till are counted
     */
    @ConfigurationProperties("doorbuster.redemption")
    record Settings(
            @DefaultValue("10") int wrongGuesses,
            @DefaultValue("1m") Duration window) {}

    private static final RedisScript<Long> COUNT = Scripts.named("count-in-window", Long.class);

    private final StringRedisTemplate redis;
    private final Settings settings;

    WrongGuesses(StringRedisTemplate redis, Settings settings) {
        this.redis = redis;
        this.settings = settings;
    }

    /**
     * Call it between the look-up and the answer, so that guesses sent together cannot all pass before the first is
     * counted. Past the limit a right code is refused too, or the answer would still tell the two apart.
     */
    void admit(Caller staff, long shopId, boolean right) {
        var key = "wrong-guesses:" + shopId + ":" + staff.actorId();
        long wrongBefore = right
                ? Long.parseLong(requireNonNullElse(redis.opsForValue().get(key), "0"))
                : redis.execute(
                                COUNT,
                                List.of(key),
                                Long.toString(settings.window().toMillis()))
                        - 1;
        if (wrongBefore >= settings.wrongGuesses()) {
            throw Problem.rateLimited(
                    "Too many unknown codes were tried. Wait a minute.", Duration.ofSeconds(redis.getExpire(key)));
        }
    }
}
