package dev.doorbuster.bench;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.doorbuster.client.Answer;
import dev.doorbuster.client.Client;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Times single calls, and files each under its description, such as {@code GET /api/orders/{id} (a remark)}. */
final class Stopwatch {
    record Cost(double millis, SqlCost sql) {}

    /** Keeps a user within their 100 requests a second, and lets the last call's follow-up work end. */
    private static final Duration REST = Duration.ofMillis(10);

    private static final int SUCCESS = 2;
    private static final int REFUSAL = 4;

    /** What the platform's books answer after 8 s. The call is timed until they are ready. */
    private static final String STILL_AT_WORK = "still being added up";

    private static final int MOST_ASKS = 10;

    private final Map<String, List<Cost>> costs = new TreeMap<>();
    private final JdbcClient mysql;

    Stopwatch(JdbcClient mysql) {
        this.mysql = mysql;
    }

    Answer call(Client who, String call, String... values) throws Exception {
        return send(who, call, null, values);
    }

    /** The values fill the call's braces in turn. Any answer but a success ends the benchmark. */
    Answer send(Client who, String call, @Nullable Object body, String... values) throws Exception {
        return time(SUCCESS, who, call, body, values);
    }

    /** For a call that cannot succeed on the benchmark's stack. */
    void refusal(Client who, String call, String... values) throws Exception {
        time(REFUSAL, who, call, null, values);
    }

    private Answer time(int statusClass, Client who, String call, @Nullable Object body, String... values)
            throws Exception {
        var request =
                call.replaceAll("\\{\\w+}", "%s").formatted((Object[]) values).split(" ", 3);
        var client = who.uncached().withKey();
        Thread.sleep(REST);
        var before = SqlCost.ofAllServices(mysql);
        long start = System.nanoTime();
        var answer = client.send(request[0], request[1], body);
        for (int asked = 1; asked < MOST_ASKS && answer.body().contains(STILL_AT_WORK); asked++) {
            answer = client.send(request[0], request[1], body);
        }
        double millis = (System.nanoTime() - start) / 1e6;
        if (answer.status() / 100 != statusClass) {
            throw new BenchFailure(call + " answered " + answer);
        }
        costs.computeIfAbsent(call, _ -> new ArrayList<>())
                .add(new Cost(millis, SqlCost.ofAllServices(mysql).minus(before)));
        return answer;
    }

    /** The calls without their queries and remarks, as the API's description names them. */
    Set<String> operations() {
        return calls().stream().map(call -> call.split("\\?| \\(", 2)[0]).collect(toSet());
    }

    Set<String> calls() {
        return costs.keySet();
    }

    Cost median(String call) {
        var sorted = requireNonNull(costs.get(call)).stream()
                .sorted(Comparator.comparingDouble(Cost::millis))
                .toList();
        return sorted.get(sorted.size() / 2);
    }
}
