package dev.doorbuster.gateway.upstream;

import dev.doorbuster.common.caller.Handover;
import dev.doorbuster.common.problem.Failures;
import dev.doorbuster.common.tracing.Traceparent;
import io.netty.handler.codec.http.DefaultHttpHeaders;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaderValues;
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpResponseStatus;
import java.time.Duration;
import org.springframework.stereotype.Component;
import reactor.core.publisher.Mono;
import tools.jackson.databind.json.JsonMapper;

/** The gateway's own internal calls. All are safe to repeat, so one that fails goes to another replica. */
@Component
public class Services {
    private final Upstream upstream;
    private final JsonMapper json;

    Services(Upstream upstream, JsonMapper json) {
        this.upstream = upstream;
        this.json = json;
    }

    public <T> Mono<T> get(String service, String path, Class<T> answer, Duration timeout) {
        return send(
                new Call(Destination.service(service), HttpMethod.GET, path, new DefaultHttpHeaders(), new byte[0]),
                answer,
                timeout);
    }

    public <T> Mono<T> post(String service, String path, Object body, Class<T> answer, Duration timeout) {
        var headers = new DefaultHttpHeaders().set(HttpHeaderNames.CONTENT_TYPE, HttpHeaderValues.APPLICATION_JSON);
        return send(
                new Call(Destination.service(service), HttpMethod.POST, path, headers, json.writeValueAsBytes(body)),
                answer,
                timeout);
    }

    private <T> Mono<T> send(Call call, Class<T> answer, Duration timeout) {
        call.headers().set(Handover.PROTOCOL, Handover.PROTOCOL_VERSION);
        Traceparent.current().ifPresent(trace -> call.headers().set(Traceparent.HEADER, trace));
        var attempt = Mono.defer(() -> upstream.send(call, timeout)).map(reply -> bodyOf(call, reply));
        return attempt.onErrorResume(Failures::isOutage, _ -> attempt).map(body -> json.readValue(body, answer));
    }

    private static byte[] bodyOf(Call call, Reply reply) {
        return switch (reply) {
            case Reply.Whole(var answer)
            when answer.status().equals(HttpResponseStatus.OK) ->
                answer.content().array();
            case Reply.Whole(var answer)
            when answer.status().equals(HttpResponseStatus.SERVICE_UNAVAILABLE) -> throw Upstream.unavailable();
            case Reply.Whole(var answer) ->
                throw new IllegalStateException(call.uri() + " answered " + answer.status());
            case Reply.Streamed download -> {
                download.connection().dispose();
                throw new IllegalStateException(call.uri() + " answered with a download");
            }
        };
    }
}
