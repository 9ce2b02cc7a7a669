package dev.doorbuster.system.fault;

import dev.doorbuster.client.Answer;
import java.time.Instant;

/**
 * One request, and what its client was told.
 *
 * @param key the idempotency key, or a provider's page, or empty
 * @param orderId the order that the request or its answer named, or empty
 */
record Call(Action action, String buyerId, String key, String orderId, int status, Instant answeredAt) {
    enum Action {
        CLAIM,
        FILL_CART,
        CHECK_OUT,
        PAY,
        CHOOSE_PROVIDER,
        /** At the provider's page, which calls back before it answers. */
        PAY_PROVIDER,
        /** The money comes once the trade is closed, and with no callback. */
        PAY_PROVIDER_LATE,
        /** The provider's page said afterwards that it has the money. */
        SEE_PAID,
        CANCEL,
        REFUND,
        REFUND_PART,
        REDEEM,
        UNDO_REDEMPTION,
        RESTOCK_SALE,
        RESTOCK_SKU
    }

    boolean succeeded() {
        return status / 100 == 2 || status == 303;
    }

    /** It may or may not have taken effect. */
    boolean unknown() {
        return status == Answer.NONE || status == 503;
    }

    /** An id that names the database which the call needs. */
    long shardKey() {
        return Long.parseLong(orderId.isEmpty() ? buyerId : orderId);
    }

    boolean gaveAnOrderId() {
        return (action == Action.CLAIM || action == Action.CHECK_OUT) && !orderId.isEmpty();
    }
}
