package dev.doorbuster.runner;

import static java.util.concurrent.TimeUnit.SECONDS;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.apache.commons.io.function.Uncheck;

/** Bounded questions to processes that may be starting, frozen or gone. */
final class Probe {
    private static final Duration TIMEOUT = Duration.ofSeconds(3);
    private static final long SHORTEST_PAUSE_MILLIS = 10;
    private static final long LONGEST_PAUSE_MILLIS = 200;
    private static final HttpClient HTTP = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            .build();

    private Probe() {}

    /** Whether the condition came to hold in time. */
    static boolean within(Duration patience, BooleanSupplier condition) {
        return await(patience, () -> Optional.of(condition).filter(BooleanSupplier::getAsBoolean))
                .isPresent();
    }

    /** The first answer, if one came in time. */
    static <T> Optional<T> await(Duration patience, Supplier<Optional<T>> question) {
        long start = System.nanoTime();
        for (long pause = SHORTEST_PAUSE_MILLIS; ; pause = Math.min(2 * pause, LONGEST_PAUSE_MILLIS)) {
            var answer = question.get();
            if (answer.isPresent() || System.nanoTime() - start > patience.toNanos()) return answer;
            LockSupport.parkNanos(Duration.ofMillis(pause).toNanos());
        }
    }

    static HttpRequest.Builder request(int port, String path) {
        return HttpRequest.newBuilder(URI.create("http://" + Ports.HOST + ":" + port + path));
    }

    static Optional<HttpResponse<String>> send(HttpRequest.Builder request) {
        return HTTP.sendAsync(request.timeout(TIMEOUT).build(), HttpResponse.BodyHandlers.ofString())
                .handle((response, _) -> Optional.ofNullable(response))
                .join();
    }

    /** The body of the answer, if it is a 200. */
    static Optional<String> fetch(HttpRequest.Builder request) {
        return send(request).filter(response -> response.statusCode() == 200).map(HttpResponse::body);
    }

    static boolean succeeds(ProcessBuilder command) {
        command.redirectErrorStream(true).redirectOutput(ProcessBuilder.Redirect.DISCARD);
        var process = Uncheck.get(command::start);
        process.onExit()
                .completeOnTimeout(process, TIMEOUT.toSeconds(), SECONDS)
                .join();
        return run(process.destroyForcibly()) == 0;
    }

    /** Runs a command to its end and returns its exit status. */
    static int run(ProcessBuilder command) {
        return run(Uncheck.get(command::start));
    }

    private static int run(Process process) {
        return process.onExit().join().exitValue();
    }
}
