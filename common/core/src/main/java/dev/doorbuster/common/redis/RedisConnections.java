package dev.doorbuster.common.redis;

import io.lettuce.core.ClientOptions.DisconnectedBehavior;
import io.lettuce.core.resource.Delay;
import io.lettuce.core.resource.NettyCustomizer;
import io.netty.channel.Channel;
import io.netty.util.HashedWheelTimer;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.springframework.boot.data.redis.autoconfigure.ClientResourcesBuilderCustomizer;
import org.springframework.boot.data.redis.autoconfigure.LettuceClientOptionsBuilderCustomizer;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.data.redis.connection.RedisConnectionFactory;

/** Replaces those of Lettuce's defaults which would stretch a short outage into a long one. */
@Configuration(proxyBeanMethods = false)
public class RedisConnections {
    private static final Duration TICK = Duration.ofMillis(250);

    /** At every tick. By default the wait between attempts doubles up to 30 s, and the timer wakes ten times a second. */
    @Bean
    ClientResourcesBuilderCustomizer reconnectSoon() {
        var timer = new HashedWheelTimer(
                Thread.ofPlatform().daemon().name("lettuce-timer").factory(), TICK.toMillis(), TimeUnit.MILLISECONDS);
        return resources -> resources.timer(timer).reconnectDelay(Delay.constant(TICK.dividedBy(2)));
    }

    @Bean
    ClientResourcesBuilderCustomizer leaveASilentServer() {
        return resources -> resources.nettyCustomizer(new NettyCustomizer() {
            @Override
            public void afterChannelInitialized(Channel channel) {
                channel.pipeline().addFirst(new SilenceGuard());
            }
        });
    }

    @Bean
    RedisVersion requireRedis7(RedisConnectionFactory redis) {
        return new RedisVersion(redis);
    }

    /** By default commands queue up, without a bound, while there is no connection. */
    @Bean
    LettuceClientOptionsBuilderCustomizer failAtOnceWhileDisconnected() {
        return options -> options.disconnectedBehavior(DisconnectedBehavior.REJECT_COMMANDS);
    }
}
