package dev.doorbuster.bench;

import dev.doorbuster.client.Answer;
import dev.doorbuster.client.Client;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** A large shop's month among 2,000,000 orders. It fails on a wrong sum, and if a call of the owner's page takes over 1 s. */
record MonthlyStatement() implements Benchmark.Trial {
    private static final int REPEATS = 5;
    private static final Duration MONTH = Duration.ofDays(30);
    private static final Duration LONGEST = Duration.ofSeconds(1);

    @Override
    public String name() {
        return "statement";
    }

    @Override
    public void run(Doorbuster system, Wrk wrk) throws Exception {
        var year = system.tradingYear();
        var shopId = year.shopId();
        var owner = system.api().staffOf(shopId, "OWNER");
        var start = Instant.now();
        year.store();
        IO.println("  %,d orders stored in %d s"
                .formatted(TradingYear.ORDERS, since(start).toSeconds()));

        var from = year.start().plus(MONTH.multipliedBy(6));
        long orders = year.ownOrdersIn(MONTH);
        long earnedCents = orders * TradingYear.PRICE_CENTS;
        long payableCents = earnedCents - orders * TradingYear.COMMISSION_CENTS;
        var path = "/api/shops/" + shopId + "/statement%s?from=" + from + "&to=" + from.plus(MONTH);
        IO.println("  %-40s %8s %8s".formatted("ms for a month of %,d orders".formatted(orders), "median", "longest"));
        time("sums", owner, path.formatted(""), sums -> sums.number("payableCents") == payableCents);
        time(
                "first lines",
                owner,
                path.formatted("/lines"),
                page -> page.items().size() == 20);
        time("days", owner, path.formatted("/days"), days -> soldIn(days) == earnedCents);

        start = Instant.now();
        int bytes = owner.download(path.formatted(".xlsx")).length;
        IO.println("  workbook of %,d bytes in %,d ms"
                .formatted(bytes, since(start).toMillis()));
        timeTheBooks(system.api().admin());
    }

    /** The first call loads classes and pages, and is shown but not judged. */
    private static void time(String name, Client owner, String path, Predicate<Answer> isRight) {
        var times = new ArrayList<Duration>();
        while (times.size() <= REPEATS) {
            var start = Instant.now();
            var answer = owner.get(path).expect(200);
            times.add(since(start));
            if (!isRight.test(answer)) {
                throw new BenchFailure(path + " answered " + answer);
            }
        }
        List<Duration> warm = times.stream().skip(1).sorted().toList();
        IO.println("  %-40s %,8d %,8d  (first call %,d)"
                .formatted(
                        name,
                        warm.get(REPEATS / 2).toMillis(),
                        warm.getLast().toMillis(),
                        times.getFirst().toMillis()));
        if (warm.getLast().compareTo(LONGEST) > 0) {
            throw new BenchFailure("A month's " + name + " took over a second");
        }
    }

    /** They cannot balance, as these orders have no payments, and so they read a little less than real ones do. */
    private static void timeTheBooks(Client admin) throws Exception {
        var start = Instant.now();
        Poll.until(
                "the books",
                Duration.ofMillis(100),
                () -> admin.get("/api/admin/books").status() == 200);
        IO.println("  the platform's books in %,d ms".formatted(since(start).toMillis()));
    }

    private static long soldIn(Answer days) {
        return days.items().stream()
                .mapToLong(day -> day.required("soldCents").asLong())
                .sum();
    }

    private static Duration since(Instant start) {
        return Duration.between(start, Instant.now());
    }
}
