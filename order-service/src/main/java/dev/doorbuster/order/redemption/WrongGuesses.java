package dev.doorbuster.order.redemption;

import static java.util.Objects.requireNonNullElse;

import dev.doorbuster.common.caller.Caller;
import dev.doorbuster.common.problem.Problem;
import dev.doorbuster.common.redis.Scripts;
import dev.doorbuster.common.sql.GroupRead;
import dev.doorbuster.common.sql.Groups;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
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

    private record Count(String key, long wrong) {}

    private static final RedisScript<Long> COUNT = Scripts.named("count-in-window", Long.class);

    private final GroupRead<Boolean, String, Count> counts;
    private final StringRedisTemplate redis;
    private final Settings settings;

    WrongGuesses(StringRedisTemplate redis, Groups groups, Settings settings) {
        this.counts = groups.read((_, keys) -> countsOf(keys), Count::key);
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
                ? counts.find(true, key).orElseThrow().wrong()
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

    private List<Count> countsOf(List<String> asked) {
        var keys = asked.stream().distinct().toList();
        var stored = redis.opsForValue().multiGet(keys);
        return IntStream.range(0, keys.size())
                .mapToObj(i -> new Count(keys.get(i), Long.parseLong(requireNonNullElse(stored.get(i), "0"))))
                .toList();
    }
}
