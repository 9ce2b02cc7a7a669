package dev.doorbuster.gateway.rush;

import dev.doorbuster.gateway.shortcut.Request;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaderValues;
import io.netty.handler.codec.http.HttpMethod;
import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Pattern;

/** The calls that order-service also takes in batches. Each must be safe to repeat. */
enum OrderCall {
    READ("GET /api/orders/(\\d{1,18})", "/internal/rush/reads"),
    PAYMENT("POST /api/orders/(\\d{1,18})/payments", "/internal/rush/payments"),
    PURCHASE("POST /api/orders()", "/internal/rush/purchases"),
    CHECKOUT("POST /api/cart/checkout()", "/internal/rush/checkouts"),
    REDEMPTION("POST /api/shops/(\\d{1,18})/redemptions", "/internal/rush/redemptions");

    /** {@code id} is the one in the path, or 0. */
    record Match(OrderCall call, long id) {}

    private static final int LARGEST_BODY_BYTES = 4096;

    final String batchPath;
    private final Pattern line;

    OrderCall(String line, String batchPath) {
        this.line = Pattern.compile(line);
        this.batchPath = batchPath;
    }

    /** Empty also for a request with a query, or whose body is large or not plain JSON. */
    static Optional<Match> of(Request request) {
        var line = request.head().method() + " " + request.head().uri();
        return Arrays.stream(values())
                .flatMap(call -> call.match(line).stream())
                .findAny()
                .filter(_ -> isPlainJson(request));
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
