package dev.doorbuster.voucher.sale;

import dev.doorbuster.voucher.sale.ClaimOutcome.Refusal;
import dev.doorbuster.voucher.voucher.Sale;
import dev.doorbuster.voucher.voucher.Voucher;
import java.time.Instant;
import java.util.Optional;
import java.util.stream.Stream;

/** A flash voucher with its sale, as read at one moment. */
public record FlashSale(Voucher voucher, Sale sale) {
    /** Why nobody can claim at {@code now}, whatever the stock. */
    public Optional<Refusal> closedAt(Instant now) {
        if (voucher.status() != Voucher.Status.LISTED || voucher.shopClosed()) {
            return Optional.of(Refusal.NOT_ON_SALE);
        }
        if (!now.isBefore(voucher.endsAt(sale))) {
            return Optional.of(Refusal.ENDED);
        }
        boolean started = sale.draw() ? sale.drawn() : !now.isBefore(sale.startsAt());
        return started ? Optional.empty() : Optional.of(Refusal.NOT_STARTED);
    }

    /** Why a newcomer cannot have a unit at {@code now}. */
    Optional<Refusal> refusalAt(Instant now) {
        return closedAt(now).or(() -> sale.free() == 0 ? Optional.of(Refusal.SOLD_OUT) : Optional.empty());
    }

    /** The next moment at which the passing of time alone changes {@link #closedAt}. */
    Instant nextChangeAfter(Instant now) {
        return Stream.of(sale.startsAt(), voucher.endsAt(sale))
                .filter(now::isBefore)
                .findFirst()
                .orElse(Instant.MAX);
    }
}
