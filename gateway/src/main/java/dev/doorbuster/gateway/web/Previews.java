package dev.doorbuster.gateway.web;

import static java.util.stream.Collectors.joining;

import com.github.benmanes.caffeine.cache.AsyncCache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.doorbuster.gateway.upstream.Services;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.stereotype.Component;
import org.springframework.util.StringUtils;
import reactor.core.publisher.Mono;

/**
 * Finds the preview of a voucher or a shop in the services' public answers. Requests for one link share a lookup and its
 * result, also if that is nothing. Whatever goes wrong only leaves a link without a preview.
 */
@Component
class Previews {
    /**
     * @param keep how long all requests for a link share one lookup. Only a lookup counts against an address's limit
     * @param timeout the longest wait for each service's answer, of which a voucher needs two
     * @param atOnce how many links are looked up at a time. Others get the plain page
     */
    @ConfigurationProperties("doorbuster.previews")
    record Settings(
            @DefaultValue("1s") Duration keep,
            @DefaultValue("400ms") Duration timeout,
            @DefaultValue("64") int atOnce) {}

    record Voucher(
            String shopId,
            String title,
            @Nullable String subtitle,
            @Nullable String image,
            long priceCents,
            String status,
            boolean shopClosed) {}

    record Shop(
            String name,
            @Nullable String area,
            String address,
            @Nullable String openHours,
            List<String> images,
            String status) {
        boolean isOpen() {
            return status.equals("OPEN");
        }

        @Nullable
        String image() {
            return images.isEmpty() ? null : images.getFirst();
        }
    }

    private static final int MOST_KEPT = 10_000;

    private final AsyncCache<String, Optional<Preview>> kept;
    private final Semaphore room;
    private final Services services;
    private final Duration timeout;

    Previews(Services services, Settings settings) {
        this.kept = Caffeine.newBuilder()
                .expireAfterWrite(settings.keep())
                .maximumSize(MOST_KEPT)
                .executor(Runnable::run)
                .buildAsync();
        this.room = new Semaphore(settings.atOnce());
        this.services = services;
        this.timeout = settings.timeout();
    }

    /** {@code page} is a voucher's or a shop's path. {@code mayAsk} is consulted only if no result is at hand. */
    Mono<Preview> of(String page, BooleanSupplier mayAsk) {
        var found = kept.getIfPresent(page);
        if (found == null) {
            if (!mayAsk.getAsBoolean()) {
                return Mono.empty();
            }
            found = kept.get(page, (_, _) -> lookUp(page).singleOptional().toFuture());
        }
        // A client that hangs up must not cancel it for the others.
        return Mono.fromFuture(found, true).flatMap(Mono::justOrEmpty);
    }

    private Mono<Preview> lookUp(String page) {
        if (!room.tryAcquire()) {
            return Mono.empty();
        }
        return Mono.defer(() -> page.startsWith("/shops/") ? ofShop(page) : ofVoucher(page))
                .onErrorComplete()
                .doFinally(_ -> room.release());
    }

    private Mono<Preview> ofShop(String page) {
        return read("shop-service", page, Shop.class)
                .filter(Shop::isOpen)
                .map(shop ->
                        new Preview(shop.name(), join(shop.area(), shop.address(), shop.openHours()), shop.image()));
    }

    private Mono<Preview> ofVoucher(String page) {
        return read("voucher-service", page, Voucher.class)
                .filter(voucher -> voucher.status().equals("LISTED") && !voucher.shopClosed())
                .flatMap(voucher -> read("shop-service", "/shops/" + voucher.shopId(), Shop.class)
                        .singleOptional()
                        .filter(shop -> shop.map(Shop::isOpen).orElse(true))
                        .map(shop -> previewOf(voucher, shop.orElse(null))));
    }

    private <T> Mono<T> read(String service, String page, Class<T> answer) {
        // One deadline for the call and its retry, which comes before either's own.
        return services.get(service, "/api" + page, answer, timeout.multipliedBy(2))
                .timeout(timeout)
                .onErrorComplete();
    }

    /** It has no words of its own, so that it suits readers of either language. */
    private static Preview previewOf(Voucher voucher, @Nullable Shop shop) {
        var price = "¥"
                + BigDecimal.valueOf(voucher.priceCents(), 2).toPlainString().replace(".00", "");
        return new Preview(
                voucher.title(),
                join(price, voucher.subtitle(), shop == null ? null : shop.name()),
                voucher.image() != null || shop == null ? voucher.image() : shop.image());
    }

    private static String join(@Nullable String... parts) {
        return Stream.of(parts).filter(StringUtils::hasText).collect(joining(" · "));
    }
}
