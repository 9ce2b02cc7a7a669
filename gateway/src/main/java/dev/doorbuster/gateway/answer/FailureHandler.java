package dev.doorbuster.gateway.answer;

import dev.doorbuster.common.trace.Trace;
import org.springframework.boot.webflux.error.ErrorWebExceptionHandler;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Component;
import org.springframework.web.server.ServerWebExchange;
import reactor.core.publisher.Mono;

/** Turns failures on Spring's routes into problems. */
@Component
@Order(-2)
class FailureHandler implements ErrorWebExceptionHandler {
    private final Responses responses;

    FailureHandler(Responses responses) {
        this.responses = responses;
    }

    @Override
    public Mono<Void> handle(ServerWebExchange exchange, Throwable failure) {
        var response = exchange.getResponse();
        if (response.isCommitted()) {
            return Mono.error(failure);
        }
        response.getHeaders().clear();
        var trace = exchange.getAttributeOrDefault(Trace.FIELD, Trace.newId());
        return Responses.write(responses.refusal(failure, trace), response);
    }
}
