package dev.doorbuster.bench;

import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** GET requests, all of whose answers hold {@code text}. Only {@code me} sends a token. */
record Reads(String name, double times, String text, Load load) implements Scenario {
    @FunctionalInterface
    interface Load {
        List<Request> prepare(Contender system, Wrk wrk) throws Exception;
    }

    private static final String A_SHOP = "Market Street";

    /** Shares no factor with the number of shops, so its multiples visit each of them, far apart. */
    private static final long STRIDE = 7919;

    static List<Scenario> all() {
        return List.of(
                new Reads("shop", 7.6, "\"Shop " + Town.HOT_SHOP + "\"", (system, _) -> {
                    var path = system.town().shop(Town.HOT_SHOP);
                    return gets(system, _ -> path);
                }),
                new Reads("vouchers", 5, "Benchmark", (system, _) -> {
                    var path = system.town().vouchers();
                    return gets(system, _ -> path);
                }),
                new Reads("nearby", 2.7, A_SHOP, (system, _) -> nearby(system)),
                new Reads("me", 0.6, "Buyer", (system, _) -> me(system)),
                new Reads("spread", 0.6, A_SHOP, spread()));
    }

    @Override
    public List<Target> targets(Wrk wrk) {
        return List.of(Target.rate(times, Yardstick.PEER));
    }

    @Override
    public Run run(Contender system, Wrk wrk) throws Exception {
        return wrk.send(system, load.prepare(system, wrk), new Expected(200, text));
    }

    private static List<Request> nearby(Contender system) throws Exception {
        var town = system.town();
        var random = new Random(1);
        return gets(
                system,
                _ -> town.nearby(
                        1 + random.nextInt(Town.CATEGORIES), within(Town.WEST, random), within(Town.SOUTH, random)));
    }

    private static List<Request> me(Contender system) throws Exception {
        var request = Request.get(system.town().me());
        return system.buyers().stream()
                .map(token -> request.with("Authorization", token))
                .toList();
    }

    /** Each system first reads every shop once, so that both start with all of them in Redis. */
    private static Load spread() {
        Set<Contender> filled = new HashSet<>();
        return (system, wrk) -> {
            var town = system.town();
            IntFunction<String> path = n -> town.shop(1 + (int) (n * STRIDE % Town.SHOPS));
            if (filled.add(system)) {
                wrk.sendAll(system, gets(Town.SHOPS, path), new Expected(200, A_SHOP));
            }
            return gets(system, path);
        };
    }

    private static List<Request> gets(Contender system, IntFunction<String> path) {
        return gets(system.buyers().size(), path);
    }

    private static List<Request> gets(int count, IntFunction<String> path) {
        return IntStream.range(0, count).mapToObj(path).map(Request::get).toList();
    }

    /** Six decimals, as phones give them. */
    private static String within(double degree, Random random) {
        return Double.toString((degree * 1e6 + random.nextInt(1_000_000)) / 1e6);
    }
}
