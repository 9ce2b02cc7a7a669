package dev.doorbuster.common.redis;

import java.util.Properties;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.InitializingBean;
import org.springframework.dao.DataAccessException;
import org.springframework.data.redis.connection.RedisConnectionFactory;

/** Stops a start on a Redis that lacks what the scripts use: their flags, {@code SET NX GET} and {@code PEXPIRE NX}. */
record RedisVersion(RedisConnectionFactory redis) implements InitializingBean {
    private static final Logger log = LoggerFactory.getLogger(RedisVersion.class);
    private static final int OLDEST_MAJOR = 7;

    @Override
    public void afterPropertiesSet() {
        try (var connection = redis.getConnection()) {
            require(connection.serverCommands().info("server"));
        } catch (DataAccessException failure) {
            // A program may start during an outage, and an ACL may forbid INFO.
            log.warn("Redis's version was not checked: {}", failure.getMessage());
        }
    }

    /** A cluster gives each field once for every node, behind the node's address. */
    static void require(@Nullable Properties info) {
        if (info == null) return;
        for (var field : info.stringPropertyNames()) {
            var version = info.getProperty(field).strip();
            if (field.endsWith("redis_version") && Integer.parseInt(version.split("\\.", 2)[0]) < OLDEST_MAJOR) {
                throw new IllegalStateException("Doorbuster needs Redis %s.0 or later, and this server runs %s."
                        .formatted(OLDEST_MAJOR, version));
            }
        }
    }
}
