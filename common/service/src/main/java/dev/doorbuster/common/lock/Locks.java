package dev.doorbuster.common.lock;

import dev.doorbuster.common.problem.Failures;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.redisson.RedissonMultiLock;
import org.redisson.api.RLock;
import org.redisson.api.RedissonClient;
import org.redisson.client.RedisException;
import org.redisson.spring.starter.RedissonAutoConfigurationV4;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.DisposableBean;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.boot.data.redis.autoconfigure.DataRedisAutoConfiguration;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Import;

/**
 * Redisson locks, renewed by its watchdog and so free again a few seconds after their holder dies. They only save
 * work: no promise rests on one, and a lock that cannot be had counts as held by someone else.
 */
@Configuration(proxyBeanMethods = false)
@EnableConfigurationProperties(Locks.Settings.class)
// In this order, or the starter would replace Lettuce for data too.
@Import({DataRedisAutoConfiguration.class, RedissonAutoConfigurationV4.class, RedissonSetup.class})
public class Locks implements DisposableBean {
    /**
     * @param lease how long a lock outlasts a holder that has died
     * @param nodes the redis:// URLs of independent servers, which make each lock a MultiLock over all of them
     */
    @ConfigurationProperties("doorbuster.locks")
    record Settings(
            @DefaultValue("3s") Duration lease,
            @DefaultValue List<String> nodes) {}

    private static final Logger log = LoggerFactory.getLogger(Locks.class);

    private final RedissonClient main;
    private final List<RedissonClient> nodes;

    Locks(Settings settings, RedissonClient main, RedissonSetup setup) {
        this.main = main;
        this.nodes = settings.nodes().stream()
                .map(url -> setup.clientOf(url, main.getConfig()))
                .toList();
    }

    /** Runs {@code work} under the lock, unless it stays taken for all of {@code wait}. Returns whether it ran. */
    public boolean tryRun(String name, Duration wait, Runnable work) {
        var lock = lockOn("lock:" + name);
        if (!acquire(lock, wait)) {
            return false;
        }
        try {
            work.run();
            return true;
        } finally {
            release(lock, name);
        }
    }

    private RLock lockOn(String key) {
        return nodes.isEmpty()
                ? main.getLock(key)
                : new RedissonMultiLock(
                        nodes.stream().map(node -> node.getLock(key)).toArray(RLock[]::new));
    }

    private static boolean acquire(RLock lock, Duration wait) {
        try {
            return lock.tryLock(wait.toMillis(), TimeUnit.MILLISECONDS);
        } catch (RedisException failure) {
            log.debug("No lock to be had", failure);
            return false;
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
            return false;
        }
    }

    private static void release(RLock lock, String name) {
        try {
            lock.unlock();
        } catch (RuntimeException lost) { // Its lease ran out during a pause, or Redis lost it.
            log.info("Lock {} was lost while held: {}", name, Failures.summary(lost));
        }
    }

    @Override
    public void destroy() {
        nodes.forEach(RedissonClient::shutdown);
    }
}
