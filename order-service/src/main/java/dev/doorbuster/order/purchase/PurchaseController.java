package dev.doorbuster.order.purchase;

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
@Tag(name = "Orders")
class PurchaseController {
    private final Purchases purchases;
    private final Rush rush;

    PurchaseController(Purchases purchases, Rush rush) {
        this.rush = rush;
        this.purchases = purchases;
    }

    @Operation(summary = "Order an ordinary voucher")
    @PostMapping("/api/orders")
    @ResponseStatus(HttpStatus.CREATED)
    OrderView orderVoucher(Caller caller, IdempotencyKey key, @Valid @RequestBody Purchase purchase) {
        return purchases.order(caller, key, purchase);
    }

    @PostMapping("/internal/rush/purchases")
    List<Optional<Answer>> orderVouchers(@RequestBody List<Forwarded> batch) {
        return rush.answer(
                batch, HttpStatus.CREATED, call -> orderVoucher(call.caller(), call.key(), call.body(Purchase.class)));
    }
}
