package dev.doorbuster.bench;

import java.util.List;
import java.util.stream.Stream;

/** One kind of load. To add one, implement this and list it in {@link #all}. */
non-sealed interface Scenario extends Benchmark {
    static List<Scenario> all() {
        return Stream.concat(
                        Stream.of(
                                new WinningClaims(),
                                new SoldOutClaims(),
                                new StoredOrders(),
                                new LoneClaim(),
                                new ManySales(),
                                new Draw(),
                                new VoucherOrders(),
                                new CartCheckouts(),
                                new WalletPayments(),
                                new Redemptions(),
                                new Journeys(true),
                                new Renewals()),
                        Reads.all().stream())
                .toList();
    }

    List<Target> targets(Wrk wrk);

    /** Prepares, loads and checks one system, and leaves no work behind. */
    Run run(Contender system, Wrk wrk) throws Exception;

    /** The scenario whose load warms up the code that this one needs. */
    default Scenario warmUp() {
        return this;
    }
}
