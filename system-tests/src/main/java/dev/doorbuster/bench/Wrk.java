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
import java.util.stream.Stream;
import org.springframework.core.io.ClassPathResource;
import tools.jackson.databind.json.JsonMapper;

/**
 * The load generator. A run ends when its requests are used up or its time is over, whichever comes first, and only
 * once every request sent has its answer.
 *
 * @param rest how long a connection waits before each request
 */
record Wrk(int connections, Duration limit, Duration rest) {
    private static final Duration ANSWER_TIMEOUT = Duration.ofSeconds(30);
    private static final Duration TIME_FOR_ALL = Duration.ofMinutes(5);

    /** The file of a plan for load.lua, and the fields that it reads. */
    record Script(String plan, Iterable<String> fields) {}

    /** The last line that load.lua prints. It counts tasks, which are single requests but for a journey. */
    record Summary(
            int begun,
            int ended,
            int wrong,
            int refused,
            String firstWrong,
            long startMicros,
            long endMicros,
            long cpuMicros,
            long p50Micros,
            long p99Micros) {}

    /** A run in which {@code refused} requests got a 429 or a 503. Requests were sent for at most {@code limit}. */
    record Flood(Run run, int refused, Duration limit) {
        double usefulRate() {
            return (run.requests() - refused) / run.seconds();
        }

        double offeredRate() {
            return run.requests() / Math.min(run.seconds(), limit.toMillis() / 1e3);
        }
    }

    Wrk limitedTo(Duration newLimit) {
        return new Wrk(connections, newLimit, rest);
    }

    Run send(Contender to, List<Request> requests, Expected expected) throws IOException, InterruptedException {
        return run(to, scriptOf(to, requests, expected));
    }

    /** Sends every one of the requests, however short the runs of this sitting are. */
    Run sendAll(Contender to, List<Request> requests, Expected expected) throws IOException, InterruptedException {
        return runAll(to, scriptOf(to, requests, expected), requests.size());
    }

    /** Takes a 429 or a 503 as a right answer too. Its connections rest for random times, as independent clients do. */
    Flood flood(Contender to, List<Request> requests, Expected expected) throws IOException, InterruptedException {
        return run(to, scriptOf(to, requests, expected), true);
    }

    Run run(Contender to, Script script) throws IOException, InterruptedException {
        return run(to, script, false).run();
    }

    Run runAll(Contender to, Script script, int tasks) throws IOException, InterruptedException {
        var run = limitedTo(TIME_FOR_ALL).run(to, script);
        if (run.requests() < tasks) {
            throw new BenchFailure("%s answered only %d of %d in time".formatted(to.name(), run.requests(), tasks));
        }
        return run;
    }

    private Flood run(Contender to, Script script, boolean mayRefuse) throws IOException, InterruptedException {
        var lua = Files.createTempFile("doorbuster-bench", ".lua");
        var load = Files.createTempFile("doorbuster-bench", ".load");
        try {
            Files.writeString(lua, source(script.plan()) + source("load.lua"));
            try (var out = Files.newBufferedWriter(load)) {
                for (var field : script.fields()) {
                    out.append(field).append('\0');
                }
            }
            var before = to.cpu();
            var summary = execute(to, lua, load, mayRefuse);
            var used = to.cpu().since(before);
            check(to, summary, mayRefuse);
            var run = new Run(
                    summary.ended(),
                    Instant.EPOCH.plus(summary.startMicros(), MICROS),
                    Instant.EPOCH.plus(summary.endMicros(), MICROS),
                    Duration.of(summary.p50Micros(), MICROS),
                    Duration.of(summary.p99Micros(), MICROS),
                    used.plus(new Cpu(Map.of("wrk", Duration.of(summary.cpuMicros(), MICROS)))));
            return new Flood(run, summary.refused(), limit);
        } finally {
            Files.delete(lua);
            Files.delete(load);
        }
    }

    private static Script scriptOf(Contender to, List<Request> requests, Expected expected) {
        var host = to.url().getAuthority();
        return new Script(
                "requests.lua",
                () -> Stream.concat(
                                Stream.of(String.valueOf(expected.status()), expected.text()),
                                requests.stream().map(request -> request.text(host)))
                        .iterator());
    }

    private static String source(String file) throws IOException {
        return new ClassPathResource(file, Wrk.class).getContentAsString(UTF_8);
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

    private static void check(Contender to, Summary summary, boolean mayRefuse) {
        if (summary.wrong() > (mayRefuse ? summary.refused() : 0)) {
            throw new BenchFailure("%d of %d answers from %s were wrong. The first: %s"
                    .formatted(summary.wrong(), summary.ended(), to.name(), summary.firstWrong()));
        }
        if (summary.endMicros() == 0) {
            throw new BenchFailure("%s answered only %d of %d".formatted(to.name(), summary.ended(), summary.begun()));
        }
    }
}
