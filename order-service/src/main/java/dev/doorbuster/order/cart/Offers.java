package dev.doorbuster.order.cart;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.doorbuster.common.batch.Batcher;
import dev.doorbuster.common.sql.Groups;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.cloud.openfeign.FeignClient;
import org.springframework.stereotype.Component;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;

/** Asks shop-service about SKUs, outside any transaction. Those who ask together share one call. */
@Component
class Offers {
    /** @param batch the queue of questions to shop-service about SKUs */
    @ConfigurationProperties("doorbuster.offers")
    record Settings(@DefaultValue Batcher.Bounds batch) {}

    @FeignClient(name = "shop-service", contextId = "skus")
    interface Client {
        @PostMapping("/internal/offers")
        List<Offer> offers(@RequestBody Set<Long> skuIds);
    }

    private final Batcher<String, List<Long>, Map<Long, Offer>> together;

    Offers(Client shops, Groups groups, Settings settings) {
        together = groups.call(settings.batch(), (_, wanted) -> {
            var found = shops.offers(wanted.stream().flatMap(List::stream).collect(toSet()));
            return Collections.nCopies(wanted.size(), found.stream().collect(toMap(Offer::id, offer -> offer)));
        });
    }

    /** By SKU id. Unknown ids are left out, and others' may be among them. */
    Map<Long, Offer> of(List<Long> skuIds) {
        return skuIds.isEmpty() ? Map.of() : together.await("all shops", skuIds);
    }
}
