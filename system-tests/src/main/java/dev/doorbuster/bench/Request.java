package dev.doorbuster.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.UUID;

/** One HTTP request, as wrk writes it to the socket. */
record Request(String method, String path, String headers, String body) {
    static Request get(String path) {
        return new Request("GET", path, "", "");
    }

    static Request put(String path) {
        return new Request("PUT", path, "Content-Length: 0\r\n", "");
    }

    static Request post(String path) {
        return new Request("POST", path, "Content-Length: 0\r\n", "");
    }

    static Request post(String path, String json) {
        return new Request("POST", path, "", json)
                .with("Content-Type", "application/json")
                .with("Content-Length", String.valueOf(json.getBytes(UTF_8).length));
    }

    Request with(String header, String value) {
        return new Request(method, path, headers + header + ": " + value + "\r\n", body);
    }

    /** With a fresh idempotency key. */
    Request withKey() {
        return with("Idempotency-Key", UUID.randomUUID().toString());
    }

    String text(String host) {
        return method + " " + path + " HTTP/1.1\r\nHost: " + host + "\r\n" + headers + "\r\n" + body;
    }
}
