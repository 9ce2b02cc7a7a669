package dev.doorbuster.order.payment;

import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Maps;
import dev.doorbuster.common.batch.Answer;
import dev.doorbuster.common.batch.Forwarded;
import dev.doorbuster.common.caller.Caller;
import dev.doorbuster.common.page.Page;
import dev.doorbuster.common.page.Paging;
import dev.doorbuster.common.rush.Rush;
import dev.doorbuster.order.order.Order;
import dev.doorbuster.order.order.Status;
import dev.doorbuster.order.provider.Method;
import dev.doorbuster.order.provider.Providers;
import dev.doorbuster.order.provider.Scene;
import dev.doorbuster.order.view.OrderLookup;
import dev.doorbuster.order.view.OrderView;
import dev.doorbuster.order.view.OrderViews;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Payments")
class PaymentController {
    record NewPayment(@NotNull Method method, @Nullable Scene scene) {}

    /** The buyer goes on to an outside provider at {@code payUrl}, or by giving {@code jsapi} to WeChat's bridge. */
    record PaymentResult(
            OrderView order,
            @Nullable String payUrl,
            @Nullable Map<String, String> jsapi) {}

    record WechatAuthorization(
            @NotBlank @Size(max = 256) String code,
            @NotBlank @Size(max = 128) String state) {}

    /** {@code surplus} marks money that came late or a second time, and so goes back by itself. {@code returnedCents} is back already. */
    @Schema(name = "Payment")
    record PaymentView(
            int attempt,
            Method method,
            Payment.State state,
            long amountCents,
            long returnedCents,
            boolean surplus,
            Instant createdAt) {
        static PaymentView of(Payment payment) {
            return new PaymentView(
                    payment.attempt(),
                    payment.method(),
                    payment.state(),
                    payment.amountCents(),
                    payment.state() == Payment.State.REFUNDED ? payment.amountCents() : payment.returnedCents(),
                    payment.surplus(),
                    payment.createdAt());
        }
    }

    record PaymentMethods(List<Method> items, Map<Scene, List<Method>> scenes) {}

    private final OrderViews views;
    private final OrderLookup lookup;
    private final WalletPayments fromWallets;
    private final Scenes scenes;
    private final Openids openids;
    private final Closings closings;
    private final Providers providers;
    private final PaymentMapper mapper;
    private final Rush rush;

    PaymentController(
            OrderViews views,
            OrderLookup lookup,
            WalletPayments fromWallets,
            Scenes scenes,
            Openids openids,
            Closings closings,
            Providers providers,
            PaymentMapper mapper,
            Rush rush) {
        this.rush = rush;
        this.views = views;
        this.lookup = lookup;
        this.fromWallets = fromWallets;
        this.scenes = scenes;
        this.openids = openids;
        this.closings = closings;
        this.providers = providers;
        this.mapper = mapper;
    }

    @Operation(summary = "The payment methods that are switched on, and those that work in each scene")
    @GetMapping("/api/payment-methods")
    PaymentMethods listPaymentMethods() {
        return new PaymentMethods(
                withWallet(providers.methods()),
                Maps.toMap(List.of(Scene.values()), scene -> withWallet(providers.methodsIn(scene))));
    }

    @Operation(summary = "Pay for an order, by default in the scene DESKTOP; a repeat changes nothing")
    @PostMapping("/api/orders/{id}/payments")
    PaymentResult payOrder(
            Caller caller,
            @PathVariable long id,
            @Valid @RequestBody NewPayment payment,
            @Parameter(hidden = true) @RequestHeader HttpHeaders headers) {
        boolean fromWallet = payment.method() == Method.BALANCE;
        var order = fromWallet ? fromWallets.pay(caller, id) : lookup.forBuyer(caller, id);
        if (!fromWallet && order.status() == Status.UNPAID) {
            var scene = requireNonNullElse(payment.scene(), Scene.DESKTOP);
            var cashier = scenes.begin(order, payment.method(), scene, Payer.of(caller, headers))
                    .orElse(null);
            if (cashier != null) {
                return new PaymentResult(views.of(order, caller), cashier.payUrl(), cashier.jsapi());
            }
            order = lookup.current(id);
        }
        requirePaid(order);
        return new PaymentResult(views.of(order, caller), null, null);
    }

    @PostMapping("/internal/rush/payments")
    List<Optional<Answer>> payOrders(@RequestBody List<Forwarded> batch) {
        return rush.answer(batch, HttpStatus.OK, call -> {
            var payment = call.body(NewPayment.class);
            if (payment.method() != Method.BALANCE) {
                throw new Rush.MustGoAlone(); // A provider takes its time, and needs the request's headers.
            }
            return payOrder(call.caller(), call.id(), payment, HttpHeaders.EMPTY);
        });
    }

    @Operation(summary = "Hand in what WeChat's OAuth step sent back, after which this session can pay inside WeChat")
    @PostMapping("/api/wechat-authorizations")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void authorizeInWechat(
            Caller caller,
            @Valid @RequestBody WechatAuthorization authorization,
            @Parameter(hidden = true) @RequestHeader HttpHeaders headers) {
        openids.learn(Payer.of(caller, headers), authorization.code(), authorization.state());
    }

    @Operation(summary = "An order's payments: those at providers, newest first, then the wallet's as attempt 0")
    @GetMapping("/api/orders/{id}/payments")
    Page<PaymentView> listPayments(Caller caller, @PathVariable long id, @Valid Paging paging) {
        var order = lookup.forReader(caller, id);
        var found = mapper.ofOrder(order.id(), paging.before(), paging.rows());
        return paging.page(found.stream().map(PaymentView::of).toList(), PaymentView::attempt);
    }

    @Operation(summary = "Cancel an unpaid order, which puts its units back on sale")
    @PostMapping("/api/orders/{id}/cancel")
    OrderView cancelOrder(Caller caller, @PathVariable long id) {
        return views.of(closings.cancel(lookup.forBuyerOrStaff(caller, id), caller), caller);
    }

    @Operation(
            summary =
                    "Refund all that is left of a paid order, or as staff of a shipped or completed one; a repeat changes nothing")
    @PostMapping("/api/orders/{id}/refund")
    OrderView refundOrder(Caller caller, @PathVariable long id) {
        return views.of(closings.refund(lookup.forBuyerOrStaff(caller, id), caller), caller);
    }

    static void requirePaid(Order order) {
        if (order.paidAt() == null) {
            throw order.cannotBe(order.status() == Status.UNPAID ? "paid after its payBy" : "paid");
        }
    }

    private static List<Method> withWallet(List<Method> outside) {
        return Stream.concat(Stream.of(Method.BALANCE), outside.stream()).toList();
    }
}
