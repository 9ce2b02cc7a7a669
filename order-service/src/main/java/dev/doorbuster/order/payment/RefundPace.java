package dev.doorbuster.order.payment;

import dev.doorbuster.common.redis.Scripts;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.locks.LockSupport;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.data.redis.core.StringRedisTemplate;
import org.springframework.data.redis.core.script.RedisScript;
import org.springframework.stereotype.Component;
import org.springframework.util.Assert;

/**
 * Keeps the refunds of all replicas within each provider's limits. Any call may fail, so no more are in flight than may
 * still fail in this second. Without Redis there are no turns, and refunds wait as in any outage.
 */
@Component
class RefundPace {
    /**
     * WeChat Pay takes 150 refunds a second, but 5,000 a minute of payments that are over a month old, and 6 a second
     * that fail.
     *
     * @param perSecond the most refunds a second to one provider, from all replicas together
     * @param failuresPerSecond the most refunds that may fail in a second, and so also the most in flight
     * @param patience how long a refund waits for a turn before it goes to the back of its queue
     * @param lease how long the turn of a replica that has died stays taken
     */
    @ConfigurationProperties("doorbuster.refund-pace")
    record Settings(
            @DefaultValue("80") int perSecond,
            @DefaultValue("6") int failuresPerSecond,
            @DefaultValue("1s") Duration patience,
            @DefaultValue("30s") Duration lease) {
        Settings {
            Assert.isTrue(perSecond > 0 && failuresPerSecond > 0, "No refund could be made with a pace below 1");
        }
    }

    /** It has failed unless it is told otherwise. */
    final class Turn implements AutoCloseable {
        private final String id = UUID.randomUUID().toString();
        private final List<String> keys;
        private boolean failed = true;

        private Turn(Payment payment) {
            var key = "refund-turns:{" + payment.method().slug() + "}";
            keys = payment.sandbox() ? List.of() : List.of(key, key + ":failing");
        }

        void succeeded() {
            failed = false;
        }

        @Override
        public void close() {
            try {
                run(failed ? "FAILED" : "SUCCEEDED");
            } catch (RuntimeException failure) { // It must not hide the provider's answer.
                log.debug("The turn ends with its lease", failure);
            }
        }

        private boolean run(String step) {
            return keys.isEmpty()
                    || redis.execute(
                                    TURN,
                                    keys,
                                    step,
                                    id,
                                    Integer.toString(settings.perSecond()),
                                    Integer.toString(settings.failuresPerSecond()),
                                    Long.toString(settings.lease().toMillis()))
                            == 1;
        }
    }

    private static final Logger log = LoggerFactory.getLogger(RefundPace.class);
    private static final RedisScript<Long> TURN = Scripts.named("refund-turn", Long.class);
    private static final Duration PAUSE = Duration.ofMillis(50);

    private final StringRedisTemplate redis;
    private final Settings settings;

    RefundPace(StringRedisTemplate redis, Settings settings) {
        this.redis = redis;
        this.settings = settings;
    }

    /** Empty if none came free in time. The sandbox has no limits. */
    Optional<Turn> await(Payment payment) {
        var turn = new Turn(payment);
        for (long pauses = settings.patience().dividedBy(PAUSE); !turn.run("TAKE"); pauses--) {
            if (pauses <= 0) {
                return Optional.empty();
            }
            LockSupport.parkNanos(PAUSE.toNanos());
        }
        return Optional.of(turn);
    }
}
