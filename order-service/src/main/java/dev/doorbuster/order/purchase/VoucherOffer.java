package dev.doorbuster.order.purchase;

import dev.doorbuster.common.problem.Problem;
import dev.doorbuster.order.order.Terms;
import org.jspecify.annotations.Nullable;

/** A voucher as voucher-service has it now. {@code terms} are there only while it is on sale. */
record VoucherOffer(
        boolean exists,
        boolean flash,
        @Nullable Terms terms,
        @Nullable Integer perBuyerLimit) {
    /** Refuses a voucher that cannot be ordered, or not at the price that its buyer expects. */
    Terms termsFor(Purchase purchase) {
        if (!exists) {
            throw Problem.notFound("voucher");
        }
        if (flash) {
            throw Problem.conflict("CLAIM_REQUIRED", "This is a flash voucher. Claim it instead.");
        }
        if (terms == null) {
            throw Problem.conflict("NOT_ON_SALE", "The voucher is not on sale.");
        }
        if (purchase.expectedTotalCents() != null && purchase.expectedTotalCents() != terms.priceCents()) {
            throw Problem.conflict("PRICE_CHANGED", "The voucher's price is not the one that you expect.")
                    .with("totalCents", terms.priceCents());
        }
        return terms;
    }
}
