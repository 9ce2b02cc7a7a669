package dev.doorbuster.order;

import dev.doorbuster.common.ServiceBasics;
import dev.doorbuster.common.activity.ActivityStore;
import dev.doorbuster.common.contact.Phones;
import dev.doorbuster.common.idempotency.Idempotency;
import dev.doorbuster.common.outbox.Outbox;
import dev.doorbuster.common.rush.Rush;
import dev.doorbuster.common.staff.ShopAccess;
import dev.doorbuster.common.warmup.WarmUp;
import dev.doorbuster.order.shard.Shard;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.boot.context.properties.ConfigurationPropertiesScan;
import org.springframework.cloud.openfeign.EnableFeignClients;
import org.springframework.context.annotation.Import;

/** Starts order-service. */
@SpringBootApplication(proxyBeanMethods = false)
@ConfigurationPropertiesScan
@EnableFeignClients
@Import({
    ServiceBasics.class,
    Outbox.class,
    ActivityStore.Remote.class,
    Idempotency.class,
    ShopAccess.class,
    Phones.class,
    Rush.class,
    WarmUp.class
})
public final class OrderService {
    private OrderService() {}

    public static void main(String[] args) {
        new SpringApplicationBuilder(OrderService.class)
                .properties("doorbuster.databases.count=" + Shard.DATABASES)
                .run(args);
    }
}
