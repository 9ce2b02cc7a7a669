package dev.doorbuster.order.sandbox;

import dev.doorbuster.common.redis.Scripts;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.springframework.data.redis.core.StringRedisTemplate;
import org.springframework.data.redis.core.script.RedisScript;

/** Keys that end {@code lifetime} after their last write. */
record ExpiringKeys(StringRedisTemplate redis, Duration lifetime) {
    private static final RedisScript<Long> WRITE = Scripts.named("write-expiring", Long.class);

    void write(String command, String key, Stream<String> arguments) {
        var all = Stream.concat(Stream.of(Long.toString(lifetime.toMillis()), command), arguments);
        redis.execute(WRITE, List.of(key), all.toArray());
    }
}
