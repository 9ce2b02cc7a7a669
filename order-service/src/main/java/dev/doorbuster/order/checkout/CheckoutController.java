package dev.doorbuster.order.checkout;

import dev.doorbuster.common.batch.Answer;
import dev.doorbuster.common.batch.Forwarded;
import dev.doorbuster.common.caller.Caller;
import dev.doorbuster.common.idempotency.IdempotencyKey;
import dev.doorbuster.common.rush.Rush;
import dev.doorbuster.order.view.OrderView;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import java.util.List;
import java.util.Optional;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Cart")
class CheckoutController {
    private final Checkout checkout;
    private final Rush rush;

    CheckoutController(Checkout checkout, Rush rush) {
        this.rush = rush;
        this.checkout = checkout;
    }

    @Operation(summary = "Order one shop's items from my cart, all of them or none")
    @PostMapping("/api/cart/checkout")
    @ResponseStatus(HttpStatus.CREATED)
    OrderView checkOut(Caller caller, IdempotencyKey key, @Valid @RequestBody Selection selection) {
        return checkout.checkOut(caller, key, selection);
    }

    @PostMapping("/internal/rush/checkouts")
    List<Optional<Answer>> checkOutAll(@RequestBody List<Forwarded> batch) {
        return rush.answer(batch, HttpStatus.CREATED, call -> {
            var selection = call.body(Selection.class);
            if (selection.expectedTotalCents() == null) {
                throw new Rush.MustGoAlone(); // The gateway may repeat it, and a repeat would accept new prices (P13).
            }
            return checkOut(call.caller(), call.key(), selection);
        });
    }
}
