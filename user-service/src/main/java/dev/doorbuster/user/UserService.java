package dev.doorbuster.user;

import dev.doorbuster.common.ServiceBasics;
import dev.doorbuster.common.activity.ActivityStore;
import dev.doorbuster.common.cache.Caches;
import dev.doorbuster.common.contact.Phones;
import dev.doorbuster.common.idempotency.Idempotency;
import dev.doorbuster.common.outbox.Outbox;
import dev.doorbuster.common.rush.Rush;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.context.properties.ConfigurationPropertiesScan;
import org.springframework.cloud.openfeign.EnableFeignClients;
import org.springframework.context.annotation.Import;

/** Starts user-service. */
@SpringBootApplication(proxyBeanMethods = false)
@ConfigurationPropertiesScan
@EnableFeignClients
@Import({
    ServiceBasics.class,
    Outbox.class,
    ActivityStore.Remote.class,
    Caches.class,
    Idempotency.class,
    Phones.class,
    Rush.class
})
public final class UserService {
    private UserService() {}

    public static void main(String[] args) {
        SpringApplication.run(UserService.class, args);
    }
}
