package dev.doorbuster.common;

import dev.doorbuster.common.sql.Databases;
import dev.doorbuster.common.sql.DirectDatabases;
import java.time.Clock;
import java.time.ZoneOffset;
import javax.sql.DataSource;
import org.springframework.beans.factory.config.BeanFactoryPostProcessor;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.ComponentScan;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Fallback;
import org.springframework.core.env.Environment;

/** What every service behind the gateway imports. Outbox, locks and idempotency are imported by those that use them. */
@Configuration(proxyBeanMethods = false)
@EnableConfigurationProperties({Platform.class, SiteZone.class, Databases.class})
@ComponentScan({
    "dev.doorbuster.common.admission",
    "dev.doorbuster.common.caller",
    "dev.doorbuster.common.job",
    "dev.doorbuster.common.id",
    "dev.doorbuster.common.json",
    "dev.doorbuster.common.openapi",
    "dev.doorbuster.common.problem",
    "dev.doorbuster.common.redis",
    "dev.doorbuster.common.routing",
    "dev.doorbuster.common.sql",
    "dev.doorbuster.common.tracing"
})
public class ServiceBasics {
    /** Runs before any connection is tried. Spring would send an unset variable's placeholder as the password. */
    @Bean
    static BeanFactoryPostProcessor requireSecrets(Environment environment) {
        return _ -> {
            Binder.get(environment).bindOrCreate("doorbuster", Platform.class);
            if (environment.getProperty("doorbuster.mysql.password", "").isBlank()) {
                throw new IllegalStateException("Set DOORBUSTER_MYSQL_PASSWORD to this service's password for MySQL.");
            }
        };
    }

    @Bean
    @Fallback
    DirectDatabases onlyDatabase(DataSource database) {
        return _ -> database;
    }

    /** Whole milliseconds, as MySQL stores them, so that an answer equals what a later read returns. */
    @Bean
    Clock clock() {
        return Clock.tickMillis(ZoneOffset.UTC);
    }
}
