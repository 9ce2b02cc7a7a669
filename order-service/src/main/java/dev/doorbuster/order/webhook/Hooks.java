package dev.doorbuster.order.webhook;

import dev.doorbuster.common.Platform;
import dev.doorbuster.common.activity.Activity;
import dev.doorbuster.common.activity.Deed;
import dev.doorbuster.common.caller.Caller;
import dev.doorbuster.common.id.Ids;
import dev.doorbuster.common.idempotency.Idempotency;
import dev.doorbuster.common.idempotency.IdempotencyKey;
import dev.doorbuster.common.json.Id;
import dev.doorbuster.common.page.Page;
import dev.doorbuster.common.page.Paging;
import dev.doorbuster.common.problem.Problem;
import dev.doorbuster.common.sql.Transactions;
import io.swagger.v3.oas.annotations.media.Schema;
import java.security.SecureRandom;
import java.time.Clock;
import java.time.Instant;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** What a shop's owner does with webhooks. */
@Component
class Hooks {
    @Schema(name = "CreatedWebhook")
    record Created(@Id long id, String url, String secret, Instant createdAt) {}

    /** What an Idempotency-Key keeps, so that neither the secret nor the URL outlives its webhook. */
    record Added(@Id long id) {}

    private static final int SECRET_BYTES = 32;
    private static final SecureRandom RANDOM = new SecureRandom();

    private final HookMapper hooks;
    private final DeliveryMapper deliveries;
    private final News news;
    private final Dispatcher dispatcher;
    private final Destinations destinations;
    private final Activity activity;
    private final Idempotency idempotency;
    private final Transactions transactions;
    private final Ids ids;
    private final Settings settings;
    private final Clock clock;
    private final boolean demo;

    Hooks(
            HookMapper hooks,
            DeliveryMapper deliveries,
            News news,
            Dispatcher dispatcher,
            Destinations destinations,
            Activity activity,
            Idempotency idempotency,
            Transactions transactions,
            Ids ids,
            Settings settings,
            Platform platform,
            Clock clock) {
        this.hooks = hooks;
        this.deliveries = deliveries;
        this.news = news;
        this.dispatcher = dispatcher;
        this.destinations = destinations;
        this.activity = activity;
        this.idempotency = idempotency;
        this.transactions = transactions;
        this.ids = ids;
        this.settings = settings;
        this.clock = clock;
        this.demo = platform.demo();
    }

    Created add(Caller caller, @Nullable IdempotencyKey key, long shopId, String typedUrl) {
        var hook = new Hook(ids.next(), shopId, destinations.accept(typedUrl), newSecret(), clock.instant(), false);
        news.follow(shopId); // First, so that no database is deaf to a webhook that exists.
        Supplier<Added> write = () -> {
            insert(hook);
            log(caller, hook, "webhook.created", null, Map.of("url", hook.origin()));
            return new Added(hook.id());
        };
        var added = key == null
                ? transactions.get(write)
                : idempotency
                        .of(key, hook.url(), Added.class, shopId)
                        .unusedElsewhere()
                        .once(write);
        var stored = require(shopId, added.id());
        return new Created(stored.id(), stored.url(), stored.secret(), stored.createdAt());
    }

    /** Nothing leads to its deliveries any more, and they go when they are old. */
    void remove(Caller caller, long shopId, long hookId) {
        transactions.run(() -> {
            var hook = require(shopId, hookId);
            if (hooks.delete(shopId, hookId) == 1) {
                log(caller, hook, "webhook.deleted", Map.of("url", hook.origin()), null);
            }
        });
    }

    /** The delivery keeps its message id, and gets the whole time for retries again. */
    void sendAgain(Caller caller, long shopId, long hookId, long deliveryId) {
        transactions.run(() -> {
            var hook = require(shopId, hookId);
            if (deliveries.queueAgain(hook, deliveryId, clock.instant()) == 0) {
                throw Problem.notFound("delivery");
            }
            log(caller, hook, "webhook.resent", null, Map.of("url", hook.origin(), "deliveryId", deliveryId));
        });
        dispatcher.wake(shopId);
    }

    Page<Hook> of(long shopId, Paging paging) {
        return paging.page(hooks.ofShop(shopId, paging.after(), paging.rows(), demo), Hook::id);
    }

    Hook require(long shopId, long hookId) {
        return hooks.find(shopId, hookId, demo).orElseThrow(() -> Problem.notFound("webhook"));
    }

    private void insert(Hook hook) {
        if (!demo) {
            hooks.deleteThoseOfDemoMode(hook.shopId()); // They would take up the shop's places unseen.
        }
        for (int place = 0; place < settings.perShop(); place++) {
            if (hooks.insert(hook, place, demo) == 1) {
                return;
            }
        }
        throw Problem.conflict("LIMIT_REACHED", "A shop can have at most " + settings.perShop() + " webhooks.")
                .with("limit", settings.perShop());
    }

    private void log(Caller caller, Hook hook, String action, @Nullable Object before, @Nullable Object after) {
        activity.recordAll(hook.shopId(), List.of(new Deed(caller, hook.shopId(), action, hook.id(), before, after)));
    }

    private static String newSecret() {
        var bytes = new byte[SECRET_BYTES];
        RANDOM.nextBytes(bytes);
        return "whsec_" + Base64.getEncoder().encodeToString(bytes);
    }
}
