package dev.doorbuster.order.purchase;

import static java.util.Objects.requireNonNull;

import dev.doorbuster.common.batch.Batcher;
import java.util.Map;
import java.util.Set;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.cloud.openfeign.FeignClient;
import org.springframework.stereotype.Component;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;

/** Asks voucher-service about vouchers. Those who ask together share a call, which starts after each of them has asked. */
@Component
class VoucherOffers {
    /** @param batch the queue of questions to voucher-service about vouchers that are being ordered */
    @ConfigurationProperties("doorbuster.voucher-offers")
    record Settings(@DefaultValue Batcher.Bounds batch) {}

    @FeignClient("voucher-service")
    interface Client {
        @PostMapping("/internal/voucher-offers")
        Map<Long, VoucherOffer> offers(@RequestBody Set<Long> voucherIds);
    }

    private final Batcher<String, Long, VoucherOffer> together;

    VoucherOffers(Client vouchers, Settings settings) {
        together = new Batcher<>(settings.batch(), (_, ids) -> {
            var offers = vouchers.offers(Set.copyOf(ids));
            return ids.stream().map(id -> requireNonNull(offers.get(id))).toList();
        });
    }

    VoucherOffer of(long voucherId) {
        return together.await("all vouchers", voucherId);
    }
}
