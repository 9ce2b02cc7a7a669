package dev.doorbuster.order.redemption;

import dev.doorbuster.common.batch.Answer;
import dev.doorbuster.common.batch.Forwarded;
import dev.doorbuster.common.caller.Caller;
import dev.doorbuster.common.idempotency.IdempotencyKey;
import dev.doorbuster.common.problem.Problem;
import dev.doorbuster.common.rush.Rush;
import dev.doorbuster.common.staff.Permission;
import dev.doorbuster.common.staff.ShopAccess;
import dev.doorbuster.order.order.Order;
import dev.doorbuster.order.order.RedemptionCode;
import dev.doorbuster.order.view.OrderLookup;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.Size;
import java.util.List;
import java.util.Optional;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** A code is found only by the staff of its own shop and of its branches (P8). */
@RestController
@Tag(name = "Redemption")
class RedemptionController {
    record TypedCode(@NotBlank @Size(max = 100) String code) {}

    /** The buyer sees the reason. */
    record NewReversal(@NotBlank @Size(max = 200) String reason) {}

    private final Redemptions redemptions;
    private final Reversals reversals;
    private final OrderLookup lookup;
    private final WrongGuesses guesses;
    private final ShopAccess access;
    private final Rush rush;

    RedemptionController(
            Redemptions redemptions,
            Reversals reversals,
            OrderLookup lookup,
            WrongGuesses guesses,
            ShopAccess access,
            Rush rush) {
        this.rush = rush;
        this.redemptions = redemptions;
        this.reversals = reversals;
        this.lookup = lookup;
        this.guesses = guesses;
        this.access = access;
    }

    @Operation(summary = "See what a code is good for, without using it")
    @PostMapping("/api/shops/{shopId}/redemption-checks")
    Redemption checkCode(Caller caller, @PathVariable long shopId, @Valid @RequestBody TypedCode typed) {
        return redemptions.preview(find(caller, shopId, typed));
    }

    @Operation(summary = "Redeem a code, once")
    @PostMapping("/api/shops/{shopId}/redemptions")
    @ResponseStatus(HttpStatus.CREATED)
    Redemption redeemCode(
            Caller caller, IdempotencyKey key, @PathVariable long shopId, @Valid @RequestBody TypedCode typed) {
        return redemptions.redeem(find(caller, shopId, typed), shopId, caller, key);
    }

    @PostMapping("/internal/rush/redemptions")
    List<Optional<Answer>> redeemCodes(@RequestBody List<Forwarded> batch) {
        return rush.answer(
                batch,
                HttpStatus.CREATED,
                call -> redeemCode(call.caller(), call.key(), call.id(), call.body(TypedCode.class)));
    }

    @Operation(summary = "Undo a redemption, after which its code works again; as a cashier, my own within 10 minutes")
    @PostMapping("/api/orders/{id}/redemption-reversals")
    @ResponseStatus(HttpStatus.CREATED)
    Reversals.RedemptionReversal reverseRedemption(
            Caller caller, IdempotencyKey key, @PathVariable long id, @Valid @RequestBody NewReversal reversal) {
        var order = lookup.forStaffWith(Permission.REDEEM, Order::tillShopId, caller, id);
        return reversals.reverse(order, reversal.reason().strip(), caller, key);
    }

    private Order find(Caller caller, long shopId, TypedCode typed) {
        access.require(caller, shopId, Permission.REDEEM);
        var code = RedemptionCode.parse(typed.code());
        var order = code.flatMap(wellFormed -> lookup.byCode(shopId, wellFormed));
        guesses.admit(caller, shopId, order.isPresent());
        return order.orElseThrow(() ->
                Problem.notFound(code.isPresent() ? "code at this shop" : "code: a code has 12 letters and digits"));
    }
}
