package dev.doorbuster.bench;

import java.util.function.ToDoubleFunction;

/** A figure that a scenario should reach. */
sealed interface Target {
    /** A median of ours, and the bound that it should stay under. */
    record Absolute(String figure, ToDoubleFunction<Run> millis, int underMillis) implements Target {
        String judge(Runs ours) {
            double median = ours.median(millis);
            return verdict(
                    "%s %.1f ms, target under %d ms".formatted(figure, median, underMillis), median < underMillis);
        }
    }

    /** A median of ours as a multiple of the yardstick's. The scenario takes turns with every yardstick that it names. */
    record Ratio(Yardstick yardstick, String figure, ToDoubleFunction<Run> value, Bound bound, double times)
            implements Target {
        String judge(Runs ours, Runs theirs) {
            double ratio = ours.median(value) / theirs.median(value);
            var finding = "%s %.2fx %s".formatted(figure, ratio, yardstick.possessive());
            return switch (bound) {
                case NONE -> finding;
                case AT_LEAST -> verdict("%s, target at least %.1fx".formatted(finding, times), ratio >= times);
                case AT_MOST -> verdict("%s, target at most %.1fx".formatted(finding, times), ratio <= times);
            };
        }
    }

    enum Bound {
        NONE,
        AT_LEAST,
        AT_MOST
    }

    static Target rate(double times, Yardstick yardstick) {
        return new Ratio(yardstick, "rate", Run::rate, Bound.AT_LEAST, times);
    }

    /** Only prints the ratio of the rates. */
    static Target beside(Yardstick yardstick) {
        return new Ratio(yardstick, "rate", Run::rate, Bound.NONE, 0);
    }

    static Target p99NoWorse(Yardstick yardstick) {
        return new Ratio(yardstick, "p99", Run::p99Millis, Bound.AT_MOST, 1);
    }

    static Target p50Under(int millis) {
        return new Absolute("p50", Run::p50Millis, millis);
    }

    static String verdict(String finding, boolean met) {
        return finding + (met ? ": met" : ": MISSED");
    }
}
