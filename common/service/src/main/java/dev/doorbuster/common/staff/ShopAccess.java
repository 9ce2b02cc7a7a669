package dev.doorbuster.common.staff;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.doorbuster.common.batch.Batcher;
import dev.doorbuster.common.caller.Caller;
import java.time.Duration;
import java.util.List;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.cloud.openfeign.EnableFeignClients;
import org.springframework.cloud.openfeign.FeignClient;
import org.springframework.context.annotation.Configuration;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;

/** Asks shop-service who may do what at a shop. A yes is kept for a second, so a right that is lost ends within 2 s. */
@Configuration(proxyBeanMethods = false)
@EnableConfigurationProperties(ShopAccess.Settings.class)
@EnableFeignClients(clients = ShopAccess.Client.class)
public class ShopAccess {
    @FeignClient(name = "shop-service", contextId = "shopAccess")
    interface Client {
        @PostMapping("/internal/standings")
        List<Standing> standings(@RequestBody List<Visit> visits);
    }

    /** @param batch the queue of questions to shop-service */
    @ConfigurationProperties("doorbuster.staff-checks")
    record Settings(@DefaultValue Batcher.Bounds batch) {}

    private final Cache<Visit, Standing> admitted = Caffeine.newBuilder()
            .expireAfterWrite(Duration.ofSeconds(1))
            .maximumSize(10_000)
            .build();
    private final Batcher<String, Visit, Standing> together;

    ShopAccess(Client shops, Settings settings) {
        // A second call may always go beside the first, which a frozen replica may be holding.
        this.together = new Batcher<>(settings.batch(), 1, (_, visits) -> shops.standings(visits));
    }

    /** Answers 404 if there is no such shop, and 403 if the caller lacks the permission there. */
    public void require(Caller caller, long shopId, Permission permission) {
        standing(caller, shopId, permission).require(caller, permission);
    }

    public boolean may(Caller caller, long shopId, Permission permission) {
        return standing(caller, shopId, permission).allows(caller, permission);
    }

    /** A no is never taken from memory, so whoever is hired or promoted can start at once. */
    private Standing standing(Caller caller, long shopId, Permission permission) {
        var visit = new Visit(caller.format(), shopId);
        var standing = admitted.getIfPresent(visit);
        if (standing == null || !standing.allows(caller, permission)) {
            standing = together.await("all shops", visit);
            if (standing.role() != null) {
                admitted.put(visit, standing);
            }
        }
        return standing;
    }
}
