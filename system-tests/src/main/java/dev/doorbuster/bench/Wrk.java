package dev.doorbuster.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.time.temporal.ChronoUnit.MICROS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import tools.jackson.databind.json.JsonMapper;

/**
 * The load generator. A run ends when its requests are used up or its time is over, whichever comes first, and only
 * once every request sent has its answer.
 *
 * @param rest how long a connection waits before each request
 */
record Wrk(int connections, Duration limit, Duration rest) {
    private static final Duration ANSWER_TIMEOUT = Duration.ofSeconds(30);

    /** The last line that load.lua prints. */
    record Summary(
            int sent,
            int answered,
            int wrong,
            int refused,
            String firstWrong,
            long startMicros,
            long endMicros,
            long cpuMicros,
            long p50Micros,
            long p99Micros) {}

    /** A run in which {@code refused} requests got a 429 or a 503. */
    record Flood(Run run, int refused) {
        double usefulRate() {
            return (run.requests() - refused) / run.seconds();
        }
    }

    Wrk limitedTo(Duration newLimit) {
        return new Wrk(connections, newLimit, rest);
    }

    /** Sends every one of the requests, however short the runs of this sitting are. */
    Run sendAll(Contender to, List<Request> requests, Expected expected) throws IOException, InterruptedException {
        var run = limitedTo(Duration.ofMinutes(2)).send(to, requests, expected);
        if (run.requests() < requests.size()) {
            throw new BenchFailure(
                    "%s answered only %d of %d requests in time".formatted(to.name(), run.requests(), requests.size()));
        }
        return run;
    }

    Run send(Contender to, List<Request> requests, Expected expected) throws IOException, InterruptedException {
        return send(to, requests, expected, false).run();
    }

    /** Takes a 429 or a 503 as a right answer too. Its connections rest for random times, as independent clients do. */
    Flood flood(Contender to, List<Request> requests, Expected expected) throws IOException, InterruptedException {
        return send(to, requests, expected, true);
    }

    private Flood send(Contender to, List<Request> requests, Expected expected, boolean mayRefuse)
            throws IOException, InterruptedException {
        var script = Files.createTempFile("doorbuster-bench", ".lua");
        var load = Files.createTempFile("doorbuster-bench", ".load");
        try (var source = Objects.requireNonNull(Wrk.class.getResourceAsStream("load.lua"))) {
            Files.write(script, source.readAllBytes());
            write(load, to, requests, expected);
            var before = to.cpu();
            var summary = execute(to, script, load, mayRefuse);
            var used = to.cpu().since(before);
            check(to, summary, expected, mayRefuse);
            var run = new Run(
                    summary.answered(),
                    Instant.EPOCH.plus(summary.startMicros(), MICROS),
                    Instant.EPOCH.plus(summary.endMicros(), MICROS),
                    Duration.of(summary.p50Micros(), MICROS),
                    Duration.of(summary.p99Micros(), MICROS),
                    used.plus(new Cpu(Map.of("wrk", Duration.of(summary.cpuMicros(), MICROS)))));
            return new Flood(run, summary.refused());
        } finally {
            Files.delete(script);
            Files.delete(load);
        }
    }

    private static void write(Path load, Contender to, List<Request> requests, Expected expected) throws IOException {
        var host = to.url().getAuthority();
        try (var out = Files.newBufferedWriter(load)) {
            out.write(expected.status() + "\0" + expected.text() + "\0");
            for (var request : requests) {
                out.append(request.text(host)).append('\0');
            }
        }
    }

    private Summary execute(Contender to, Path script, Path load, boolean scattered)
            throws IOException, InterruptedException {
        var process = new ProcessBuilder(
                        "wrk",
                        "--threads=1",
                        "--connections=" + connections,
                        "--duration=" + limit.plus(ANSWER_TIMEOUT).toSeconds(),
                        "--timeout=" + ANSWER_TIMEOUT.toSeconds(),
                        "--script=" + script,
                        to.url().toString(),
                        "--",
                        load.toString(),
                        String.valueOf(limit.toMillis() / 1e3),
                        String.valueOf(rest.toMillis()),
                        String.valueOf(scattered))
                .redirectErrorStream(true)
                .start();
        var output = new String(process.getInputStream().readAllBytes(), UTF_8);
        if (process.waitFor() != 0) {
            throw new BenchFailure("wrk failed: " + output.strip());
        }
        return JsonMapper.shared().readValue(output.lines().toList().getLast(), Summary.class);
    }

    private static void check(Contender to, Summary summary, Expected expected, boolean mayRefuse) {
        if (summary.wrong() > (mayRefuse ? summary.refused() : 0)) {
            throw new BenchFailure("%d of %d answers from %s were not %d with %s. The first: %s"
                    .formatted(
                            summary.wrong(),
                            summary.answered(),
                            to.name(),
                            expected.status(),
                            expected.text(),
                            summary.firstWrong()));
        }
        if (summary.endMicros() == 0) {
            throw new BenchFailure(
                    "%s answered only %d of %d requests".formatted(to.name(), summary.answered(), summary.sent()));
        }
    }
}
