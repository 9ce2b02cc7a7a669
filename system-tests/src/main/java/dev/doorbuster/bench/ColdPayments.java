package dev.doorbuster.bench;

import java.time.Duration;
import java.util.List;

/** Wallet payments in the first seconds after the five programs have started, beside those just before their stop. */
record ColdPayments() implements Benchmark.Trial {
    private static final Duration LENGTH = Duration.ofSeconds(10);
    private static final int LEAST_PERCENT = 50;

    @Override
    public String name() {
        return "cold";
    }

    @Override
    public List<Scenario> warmUps() {
        return List.of(new WalletPayments());
    }

    @Override
    public void run(Doorbuster system, Wrk wrk) throws Exception {
        var payments = new WalletPayments();
        var warm = payments.run(system, wrk);
        IO.println(Report.line("warm", system.name(), warm));

        var cold = payments.runAfter(system::restart, system, wrk.limitedTo(LENGTH));

        IO.println(Report.line("cold", system.name(), cold));
        IO.println(Report.cpu(new Runs(List.of(cold))));
        double percent = 100 * cold.rate() / warm.rate();
        var finding = "%.0f%% of the warm rate in the first %d s, target at least %d%%"
                .formatted(percent, LENGTH.toSeconds(), LEAST_PERCENT);
        IO.println("  => cold: " + Target.verdict(finding, percent >= LEAST_PERCENT));
    }
}
