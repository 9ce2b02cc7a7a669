package dev.doorbuster.gateway.rush;

import dev.doorbuster.gateway.shortcut.Request;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaderValues;
import io.netty.handler.codec.http.HttpMethod;
import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Pattern;

/** The calls that their services also take in batches. Each must be safe to repeat. */
enum RushCall {
    READ("GET /api/orders/(\\d{1,18})", "order-service", "reads"),
    PAYMENT("POST /api/orders/(\\d{1,18})/payments", "order-service", "payments"),
    PURCHASE("POST /api/orders()", "order-service", "purchases"),
    CHECKOUT("POST /api/cart/checkout()", "order-service", "checkouts"),
    REDEMPTION("POST /api/shops/(\\d{1,18})/redemptions", "order-service", "redemptions"),
    PROFILE("GET /api/me()", "user-service", "profiles"),
    RENEWAL("POST /api/session-renewals()", "user-service", "renewals");

    /** {@code id} is the one in the path, or 0. */
    record Match(RushCall call, long id) {}

    private static final int LARGEST_BODY_BYTES = 4096;

    final String service;
    final String batchPath;
    private final Pattern line;

    RushCall(String line, String service, String batch) {
        this.line = Pattern.compile(line);
        this.service = service;
        this.batchPath = "/internal/rush/" + batch;
    }

    /** Empty also for a request with a query, or whose body is large or not plain JSON. */
    static Optional<Match> of(Request request) {
        var line = request.head().method() + " " + request.head().uri();
        return Arrays.stream(values())
                .flatMap(call -> call.match(line).stream())
                .findAny()
                .filter(_ -> isPlainJson(request));
    }

    boolean needsLogin() {
        return this != RENEWAL;
    }

    private Optional<Match> match(String sent) {
        var found = line.matcher(sent);
        return found.matches()
                ? Optional.of(new Match(this, found.group(1).isEmpty() ? 0 : Long.parseLong(found.group(1))))
                : Optional.empty();
    }

    private static boolean isPlainJson(Request request) {
        var headers = request.head().headers();
        boolean readable = request.head().method().equals(HttpMethod.GET)
                || headers.contains(HttpHeaderNames.CONTENT_TYPE, HttpHeaderValues.APPLICATION_JSON, true);
        return readable && request.body().length <= LARGEST_BODY_BYTES;
    }
}
