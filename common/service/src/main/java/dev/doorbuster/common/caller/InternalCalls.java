package dev.doorbuster.common.caller;

import dev.doorbuster.common.Platform;
import dev.doorbuster.common.problem.Problem;
import dev.doorbuster.common.tracing.Origin;
import dev.doorbuster.common.tracing.Traceparent;
import feign.RequestInterceptor;
import feign.Response;
import feign.Retryer;
import feign.codec.ErrorDecoder;
import java.io.IOException;
import java.io.InputStream;
import org.apache.hc.client5.http.impl.classic.HttpClientBuilder;
import org.springframework.cloud.openfeign.clientconfig.HttpClient5FeignConfiguration.HttpClientBuilderCustomizer;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.http.HttpStatus;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.json.JsonMapper;

/** How one service calls another through Feign. Every internal call is safe to repeat (P6), so all are retried. */
@Configuration(proxyBeanMethods = false)
class InternalCalls {
    private static final int ATTEMPTS = 2;

    @Bean
    RequestInterceptor sendSecret(Platform platform) {
        return request -> request.removeHeader(Handover.SECRET).header(Handover.SECRET, platform.secret());
    }

    @Bean
    RequestInterceptor sendProtocol() {
        return request -> request.removeHeader(Handover.PROTOCOL).header(Handover.PROTOCOL, Handover.PROTOCOL_VERSION);
    }

    @Bean
    RequestInterceptor sendTrace() {
        return request -> Traceparent.current()
                .ifPresent(span -> request.removeHeader(Traceparent.HEADER).header(Traceparent.HEADER, span));
    }

    /** Apache's client would answer a 503 by sleeping out its Retry-After and asking the same replica again. */
    @Bean
    HttpClientBuilderCustomizer noHiddenRetries() {
        return HttpClientBuilder::disableAutomaticRetries;
    }

    /** The second attempt goes to the replica whose turn is next. */
    @Bean
    Retryer retryUnanswered() {
        return new Retryer.Default(10, 10, ATTEMPTS);
    }

    @Bean
    ErrorDecoder passOutagesOn(JsonMapper json) {
        var otherwise = new ErrorDecoder.Default();
        return (method, response) -> response.status() == HttpStatus.SERVICE_UNAVAILABLE.value()
                ? Problem.unavailable(
                        "A service that this call needs is unavailable. Send the request again.",
                        outageIn(response, method, json))
                : otherwise.decode(method, response);
    }

    /** What the other service says, and the trace under which it has logged why. */
    private static Exception outageIn(Response response, String method, JsonMapper json) {
        try {
            var problem = json.readTree(
                    response.body() == null
                            ? InputStream.nullInputStream()
                            : response.body().asInputStream());
            var outage = new IOException(
                    method + " got 503: " + problem.path("detail").asString(""));
            return problem.has("traceId")
                    ? Origin.mark(outage, problem.get("traceId").asString())
                    : outage;
        } catch (IOException | JacksonException _) {
            return new IOException(method + " got 503");
        }
    }
}
