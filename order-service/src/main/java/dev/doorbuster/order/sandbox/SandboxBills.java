package dev.doorbuster.order.sandbox;

import com.google.common.base.Splitter;
import dev.doorbuster.order.provider.Bills;
import dev.doorbuster.order.provider.Bills.Line;
import dev.doorbuster.order.provider.Method;
import java.time.Clock;
import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.springframework.data.redis.core.StringRedisTemplate;
import org.springframework.stereotype.Component;

/**
 * The sandbox's own record of the money that it has moved: a sorted set in Redis for each method and day, of which a
 * repeat changes nothing. It never looks at the journal, so a bill of its can differ from that like a real one.
 */
@Component
class SandboxBills {
    private static final Duration LIFETIME = Duration.ofDays(90);
    private static final int LINES_AT_ONCE = 1_000;

    /** A method's first bill has these as well, so that the demo has differences to show. */
    private static final List<Line> EXAMPLES = List.of(
            new Line("COUNTER-0417", null, "sandbox-example-1", 6_800),
            new Line("1001_1", "CONSOLE-0052", "sandbox-example-2", 1_990));

    private final StringRedisTemplate redis;
    private final Clock clock;

    SandboxBills(StringRedisTemplate redis, Clock clock) {
        this.redis = redis;
        this.clock = clock;
    }

    void add(Method method, Line line) {
        var now = clock.instant();
        var key = keyOf(method, LocalDate.ofInstant(now, Bills.ZONE));
        var text = String.join(
                ",",
                line.tradeNumber(),
                Objects.toString(line.refundNumber(), ""),
                line.transactionNumber(),
                Long.toString(line.cents()));
        new ExpiringKeys(redis, LIFETIME).write("ZADD", key, Stream.of("NX", Long.toString(now.toEpochMilli()), text));
    }

    Bills of(Method method) {
        return new Bills() {
            @Override
            public Answer read(LocalDate day, Consumer<Line> each) {
                if (isFirstBill(method, day)) {
                    EXAMPLES.forEach(each);
                }
                var key = keyOf(method, day);
                long size = Objects.requireNonNullElse(redis.opsForZSet().size(key), 0L);
                for (long first = 0; first < size; first += LINES_AT_ONCE) {
                    Objects.requireNonNull(redis.opsForZSet().range(key, first, first + LINES_AT_ONCE - 1))
                            .forEach(text -> each.accept(parse(text)));
                }
                return Answer.READ;
            }

            @Override
            public Duration delay() {
                return Duration.ofMinutes(10);
            }
        };
    }

    private boolean isFirstBill(Method method, LocalDate day) {
        var key = "sandbox-first-bill:" + method.slug();
        redis.opsForValue().setIfAbsent(key, day.toString(), LIFETIME);
        return day.toString().equals(redis.opsForValue().get(key));
    }

    private static Line parse(String text) {
        var cells = Splitter.on(',').splitToList(text);
        return new Line(
                cells.get(0), cells.get(1).isEmpty() ? null : cells.get(1), cells.get(2), Long.parseLong(cells.get(3)));
    }

    private static String keyOf(Method method, LocalDate day) {
        return "sandbox-bill:" + method.slug() + ":" + day;
    }
}
