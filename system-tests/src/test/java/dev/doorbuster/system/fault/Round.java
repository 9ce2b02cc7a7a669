package dev.doorbuster.system.fault;

import static dev.doorbuster.system.fault.Rig.await;
import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.client.Answer;
import dev.doorbuster.client.Together;
import dev.doorbuster.system.fault.Call.Action;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;

/**
 * Clients work on a fresh shop, faults strike and end, and the checker then reads the books. With an odd
 * seed the sale is a draw, which falls due within a second of the fault.
 */
final class Round {
    /** P4's bound, counted from the last answer. */
    private static final Duration SETTLES_WITHIN = Duration.ofSeconds(10);

    private static final Duration FAILS_OVER_WITHIN = Duration.ofSeconds(10);

    /** So many answers in a row, none of them an outage, show that the system serves again. */
    private static final int STREAK = 50;

    /** {@code wroteAfter} is timed after a promotion of MySQL's replica, if no other fault was in the way. */
    record Result(List<Call> calls, Optional<Duration> wroteAfter, Duration servedAfter, Duration settledAfter) {
        List<Call> unknown() {
            return calls.stream().filter(Call::unknown).toList();
        }

        @Override
        public String toString() {
            return "%4d calls, %3d unknown; served after %4.1f s, settled after %4.1f s%s"
                    .formatted(
                            calls.size(),
                            unknown().size(),
                            seconds(servedAfter),
                            seconds(settledAfter),
                            wroteAfter
                                    .map(time -> ", all wrote after %.1f s".formatted(seconds(time)))
                                    .orElse(""));
        }
    }

    private final Rig rig;
    private final Random random;
    private final Shop shop;
    private final Optional<Draw> draw;
    private final Treasurer treasurer;
    private final Workload workload;

    private Round(Rig rig, long seed) {
        this.rig = rig;
        random = new Random(new SplittableRandom(seed).nextLong()); // Neighbouring seeds would start alike.
        shop = await().ignoreExceptions().until(() -> Shop.open(rig.api, seed % 2 != 0), _ -> true);
        draw = shop.draw() ? Optional.of(Draw.enter(rig, shop.saleId(), shop.buyers())) : Optional.empty();
        var pace = new Pace();
        treasurer = new Treasurer(rig, shop.id(), pace);
        workload = new Workload(shop, rig.gateways, random, pace);
    }

    static Result play(Rig rig, long seed, Consumer<Strike> fault) {
        return play(rig, seed, List.of(fault));
    }

    static Result play(Rig rig, long seed, List<Consumer<Strike>> faults) {
        return new Round(rig, seed).play(faults);
    }

    static double seconds(Duration time) {
        return time.toMillis() / 1e3;
    }

    private Result play(List<Consumer<Strike>> faults) {
        var strikes = faults.stream()
                .map(_ -> new Strike(rig, new Random(random.nextLong()), workload))
                .toList();
        Optional<Duration> wroteAfter = Optional.empty();
        Duration servedAfter;
        try (treasurer;
                workload) {
            awaitCall(call -> call.action() == Action.CLAIM && call.succeeded());
            awaitCall(call -> call.action() == Action.CHECK_OUT && call.succeeded());
            awaitCall(call -> call.action() == Action.PAY && call.succeeded());
            draw.ifPresent(entered -> entered.startIn(Duration.ofMillis(random.nextInt(1000))));
            try {
                strikeTogether(faults, strikes);
                var endedAt = Instant.now();
                if (strikes.size() == 1 && strikes.getFirst().promoted) wroteAfter = Optional.of(writeEverywhere());
                servedAfter = awaitServed(endedAt);
            } finally {
                strikes.forEach(strike -> strike.repairs.forEach(Runnable::run));
            }
            if (strikes.stream().anyMatch(strike -> !strike.repairs.isEmpty())) awaitServed(Instant.now());
        }
        var from = Instant.now();
        var calls = workload.calls();
        var evidence = Stream.concat(calls.stream(), workload.seenAtTheProvider().stream())
                .toList();
        draw.ifPresent(entered -> entered.check(Shop.SALE_STOCK, SETTLES_WITHIN));
        awaitSettled(evidence);
        var settledAfter = Duration.between(from, Instant.now());
        sellTheRest();
        awaitSettled(evidence);
        treasurer.check();
        if (wroteAfter.isPresent()) {
            assertThat(List.of(wroteAfter.get(), servedAfter))
                    .as("P9 writing and serving again after a promotion")
                    .allMatch(time -> time.compareTo(FAILS_OVER_WITHIN) <= 0);
        }
        return new Result(calls, wroteAfter, servedAfter, settledAfter);
    }

    /** Returns once all have ended, also if one fails. */
    private static void strikeTogether(List<Consumer<Strike>> faults, List<Strike> strikes) {
        CompletableFuture.allOf(IntStream.range(0, faults.size())
                        .mapToObj(i -> Together.inBackground(() -> {
                            faults.get(i).accept(strikes.get(i));
                            return i;
                        }))
                        .toArray(CompletableFuture[]::new))
                .join();
    }

    /** Returns how long it took until each service, and each order database, had taken a write. */
    private Duration writeEverywhere() {
        var from = Instant.now();
        var sku = Map.of("code", "CUP", "priceCents", 1, "stock", 1);
        var writes = new ArrayList<>(List.of(
                write(shop.staff(), "PATCH", "/api/me", Map.of("nickname", "Promoted")),
                write(
                        shop.staff(),
                        "POST",
                        "/api/shops/" + shop.id() + "/products",
                        Map.of("name", "Cup", "skus", List.of(sku))),
                write(
                        shop.staff(),
                        "POST",
                        "/api/shops/" + shop.id() + "/vouchers",
                        Map.of("title", "Tea", "priceCents", 1, "valueCents", 2))));
        shop.buyers()
                .forEach(buyer ->
                        writes.add(write(buyer, "PUT", "/api/cart/items/" + shop.skuId(), Map.of("quantity", 1))));
        writes.forEach(CompletableFuture::join);
        return Duration.between(from, Instant.now());
    }

    private CompletableFuture<Answer> write(Person who, String method, String path, Object body) {
        var key = UUID.randomUUID().toString();
        return Together.inBackground(() -> await().alias("P9 " + method + " " + path)
                .until(
                        () -> who.send(
                                rig.gateways.getFirst(),
                                client -> client.with("Idempotency-Key", key).send(method, path, body)),
                        answer -> answer.status() / 100 == 2));
    }

    /** Returns how long after {@code from} the answers were regular again. */
    private Duration awaitServed(Instant from) {
        var calls = await().alias("P9 serving again")
                .until(
                        () -> workload.calls().stream()
                                .filter(call -> call.answeredAt().isAfter(from))
                                .toList(),
                        since -> since.size() >= STREAK
                                && since.reversed().stream().limit(STREAK).noneMatch(Round::wasTurnedAway));
        return calls.stream()
                .filter(Round::wasTurnedAway)
                .map(call -> Duration.between(from, call.answeredAt()))
                .reduce(Duration.ZERO, (_, later) -> later);
    }

    private void awaitSettled(List<Call> calls) {
        var deadline = Instant.now().plus(SETTLES_WITHIN);
        var books = await().until(
                        () -> Books.read(rig.mysql, shop),
                        read -> !Checker.broken(calls, read).isEmpty()
                                || Checker.unsettled(calls, read).isEmpty()
                                || Instant.now().isAfter(deadline));
        assertThat(Checker.broken(calls, books)).isEmpty();
        assertThat(Checker.unsettled(calls, books)).isEmpty();
    }

    /** A unit that MySQL calls free is on sale only if the gate lets a buyer through to it. */
    private void sellTheRest() {
        int free = JdbcClient.create(rig.mysql)
                .sql("SELECT GREATEST(remaining - waiting, 0) FROM doorbuster_voucher.sale WHERE voucher_id = "
                        + shop.saleId())
                .query(Integer.class)
                .single();
        var latecomers = await().ignoreExceptions().until(() -> rig.api.buyers(free), _ -> true);
        Together.gently(
                latecomers,
                buyer -> await().alias("P4 a free unit is on sale")
                        .atMost(SETTLES_WITHIN)
                        .until(
                                () -> buyer.claim(shop.saleId()),
                                answer -> answer.body().contains("orderId")));
    }

    private void awaitCall(Predicate<Call> wanted) {
        await().alias("the workload to get going")
                .until(() -> workload.calls().stream().anyMatch(wanted));
    }

    private static boolean wasTurnedAway(Call call) {
        return call.unknown() || call.status() == 401;
    }
}
