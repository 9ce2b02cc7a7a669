package dev.doorbuster.voucher.voucher;

import static java.util.Objects.requireNonNull;

import java.time.Clock;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

/** Tells order-service on what terms vouchers can be ordered. It reads MySQL, so an edit reaches the next order (P13). */
@RestController
class OfferController {
    /** {@code terms} are there only while the voucher is listed and its shop is open. */
    record Offer(
            boolean exists,
            boolean flash,
            @Nullable Terms terms,
            @Nullable Integer perBuyerLimit) {
        static final Offer UNKNOWN = new Offer(false, false, null, null);
    }

    private final VoucherMapper vouchers;
    private final SaleMapper sales;
    private final Clock clock;

    OfferController(VoucherMapper vouchers, SaleMapper sales, Clock clock) {
        this.vouchers = vouchers;
        this.sales = sales;
        this.clock = clock;
    }

    /** By voucher id, for each that is asked for. */
    @PostMapping("/internal/voucher-offers")
    Map<Long, Offer> offers(@RequestBody Set<Long> ids) {
        var found = vouchers.findAll(ids);
        var flash = sales.of(found).keySet();
        var now = clock.instant();
        var offers = new HashMap<Long, Offer>();
        ids.forEach(id -> offers.put(id, Offer.UNKNOWN));
        for (var voucher : found) {
            var terms = voucher.isOfferedAt(now, null) ? voucher.terms() : null;
            offers.put(voucher.id(), new Offer(true, flash.contains(voucher.id()), terms, voucher.limitInEffect()));
        }
        return offers;
    }

    /** What an order-service of the last release asks during an upgrade. */
    @GetMapping("/internal/vouchers/{id}/offer")
    Offer offer(@PathVariable long id) {
        return requireNonNull(offers(Set.of(id)).get(id));
    }
}
