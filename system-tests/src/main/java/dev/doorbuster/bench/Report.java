package dev.doorbuster.bench;

import static java.util.stream.Collectors.joining;

import java.util.List;

/** Runs as lines of text. */
final class Report {
    private Report() {}

    static String line(String label, String system, Run run) {
        return figures(label, system, new Runs(List.of(run)));
    }

    static String medians(String system, Runs runs) {
        return figures("median", system, runs) + "\n" + cpu(runs);
    }

    private static String figures(String label, String system, Runs runs) {
        return "  %-10s %-10s %,7.0f requests in %5.2f s  %,7.0f a second  p50 %6.1f ms  p99 %6.1f ms"
                .formatted(
                        label,
                        system,
                        runs.median(Run::requests),
                        runs.median(Run::seconds),
                        runs.median(Run::rate),
                        runs.median(Run::p50Millis),
                        runs.median(Run::p99Millis));
    }

    static String cpu(Runs runs) {
        var processes = runs.all().getFirst().cpu().byProcess().keySet();
        return processes.stream()
                .map(process -> "%s %.1f".formatted(process, runs.median(run -> run.cpuMicrosEach(process))))
                .collect(joining(", ", "             CPU microseconds a request: ", ""));
    }
}
