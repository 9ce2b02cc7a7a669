package dev.doorbuster.common.admission;

import dev.doorbuster.common.caller.Handover;
import dev.doorbuster.common.problem.Problem;
import dev.doorbuster.common.routing.ReplicaHealth;
import dev.doorbuster.common.tracing.Traceparent;
import dev.doorbuster.common.tracing.Traces;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpFilter;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.concurrent.Semaphore;
import org.springframework.boot.availability.AvailabilityChangeEvent;
import org.springframework.boot.availability.ReadinessState;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.context.event.EventListener;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/**
 * Refuses requests past a bound rather than queue them, and answers pings however busy the service is. Clients
 * and other services are counted apart, so a flood of requests keeps out no claim batch, delivery or release.
 */
@Component
@Order(Ordered.HIGHEST_PRECEDENCE)
@EnableConfigurationProperties(RequestBounds.Settings.class)
class RequestBounds extends HttpFilter {
    /**
     * @param clientRequests the most requests of clients that a replica serves at once
     * @param internalCalls the most calls of other programs that a replica serves at once
     */
    @ConfigurationProperties("doorbuster.admission")
    record Settings(
            @DefaultValue("512") int clientRequests,
            @DefaultValue("512") int internalCalls) {}

    private final Semaphore clientRequests;
    private final Semaphore internalCalls;
    private final JsonMapper json;
    private volatile boolean ready;

    RequestBounds(Settings settings, JsonMapper json) {
        this.clientRequests = new Semaphore(settings.clientRequests());
        this.internalCalls = new Semaphore(settings.internalCalls());
        this.json = json;
    }

    @EventListener
    void follow(AvailabilityChangeEvent<ReadinessState> change) {
        ready = change.getState() == ReadinessState.ACCEPTING_TRAFFIC;
    }

    @Override
    protected void doFilter(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws IOException, ServletException {
        if (request.getRequestURI().equals(ReplicaHealth.PING_PATH)) {
            response.setStatus(ready ? HttpServletResponse.SC_NO_CONTENT : HttpServletResponse.SC_SERVICE_UNAVAILABLE);
            return;
        }
        var places = request.getHeader(Handover.ADDRESS) == null ? internalCalls : clientRequests;
        if (!places.tryAcquire()) {
            refuse(request, response);
            return;
        }
        try {
            chain.doFilter(request, response);
        } finally {
            places.release();
        }
    }

    private void refuse(HttpServletRequest request, HttpServletResponse response) throws IOException {
        var caller = Traceparent.parse(request.getHeader(Traceparent.HEADER)); // Boot's filter comes after this one.
        var problem = Traces.within(caller, () -> Problem.from(Problem.busy()));
        response.setStatus(problem.status().value());
        problem.headers().toSingleValueMap().forEach(response::setHeader);
        response.getOutputStream().write(json.writeValueAsBytes(problem.body()));
    }
}
