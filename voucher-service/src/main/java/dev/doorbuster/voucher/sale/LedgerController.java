package dev.doorbuster.voucher.sale;

import java.util.List;
import java.util.Set;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

/** What order-service asks of the ledger. */
@RestController
class LedgerController {
    private final Releases releases;
    private final Deliveries deliveries;

    LedgerController(Releases releases, Deliveries deliveries) {
        this.releases = releases;
        this.deliveries = deliveries;
    }

    /** Answers the ids of the vouchers whose releases met a lock, and must be sent again. */
    @PostMapping("/internal/releases")
    List<Long> release(@RequestBody List<Release> batch) {
        return releases.release(batch);
    }

    /** An order id that no claim has is left out. */
    @PostMapping("/internal/claim-lookups")
    List<Delivery> find(@RequestBody Set<Long> orderIds) {
        return deliveries.find(orderIds);
    }
}
