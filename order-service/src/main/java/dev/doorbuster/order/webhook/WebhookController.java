package dev.doorbuster.order.webhook;

import dev.doorbuster.common.caller.Caller;
import dev.doorbuster.common.idempotency.IdempotencyKey;
import dev.doorbuster.common.json.Id;
import dev.doorbuster.common.page.Page;
import dev.doorbuster.common.page.Paging;
import dev.doorbuster.common.staff.Permission;
import dev.doorbuster.common.staff.ShopAccess;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.Size;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Webhooks")
class WebhookController {
    record NewWebhook(
            @NotBlank @Size(max = Destinations.URL_LENGTH) String url) {}

    @ParameterObject
    record DeliveryFilter(Delivery.@Nullable State state) {}

    record Webhook(@Id long id, String url, Instant createdAt) {
        static Webhook of(Hook hook) {
            return new Webhook(hook.id(), hook.url(), hook.createdAt());
        }
    }

    private final Hooks hooks;

    private final DeliveryMapper deliveries;
    private final ShopAccess access;

    WebhookController(Hooks hooks, DeliveryMapper deliveries, ShopAccess access) {
        this.hooks = hooks;

        this.deliveries = deliveries;
        this.access = access;
    }

    @Operation(summary = "A shop's webhooks (owner)")
    @GetMapping("/api/shops/{id}/webhooks")
    Page<Webhook> listWebhooks(Caller caller, @PathVariable long id, @Valid Paging paging) {
        access.require(caller, id, Permission.MANAGE_WEBHOOKS);
        return hooks.of(id, paging).map(Webhook::of);
    }

    @Operation(summary = "Add a webhook; only this answer has its secret (owner)")
    @PostMapping("/api/shops/{id}/webhooks")
    @ResponseStatus(HttpStatus.CREATED)
    Hooks.Created addWebhook(
            Caller caller, @Nullable IdempotencyKey key, @PathVariable long id, @Valid @RequestBody NewWebhook hook) {
        access.require(caller, id, Permission.MANAGE_WEBHOOKS);
        return hooks.add(caller, key, id, hook.url());
    }

    @Operation(summary = "Delete a webhook, with what it has not been sent yet (owner)")
    @DeleteMapping("/api/shops/{id}/webhooks/{hookId}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void deleteWebhook(Caller caller, @PathVariable long id, @PathVariable long hookId) {
        access.require(caller, id, Permission.MANAGE_WEBHOOKS);
        hooks.remove(caller, id, hookId);
    }

    @Operation(summary = "A webhook's deliveries, newest first (owner)")
    @GetMapping("/api/shops/{id}/webhooks/{hookId}/deliveries")
    Page<Delivery> listWebhookDeliveries(
            Caller caller,
            @PathVariable long id,
            @PathVariable long hookId,
            DeliveryFilter filter,
            @Valid Paging paging) {
        access.require(caller, id, Permission.MANAGE_WEBHOOKS);
        var hook = hooks.require(id, hookId);
        return paging.page(deliveries.newest(hook, filter.state(), paging.before(), paging.rows()), Delivery::id);
    }

    @Operation(summary = "Send a delivery again (owner)")
    @PostMapping("/api/shops/{id}/webhooks/{hookId}/deliveries/{deliveryId}/retry")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void retryWebhookDelivery(
            Caller caller, @PathVariable long id, @PathVariable long hookId, @PathVariable long deliveryId) {
        access.require(caller, id, Permission.MANAGE_WEBHOOKS);
        hooks.sendAgain(caller, id, hookId, deliveryId);
    }
}
