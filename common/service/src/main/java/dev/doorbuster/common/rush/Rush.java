package dev.doorbuster.common.rush;

import static java.util.Objects.requireNonNull;

import dev.doorbuster.common.batch.Answer;
import dev.doorbuster.common.batch.Forwarded;
import dev.doorbuster.common.caller.Caller;
import dev.doorbuster.common.idempotency.IdempotencyKey;
import dev.doorbuster.common.job.InParallel;
import dev.doorbuster.common.problem.Problem;
import dev.doorbuster.common.problem.ProblemMeters;
import dev.doorbuster.common.sql.LockWaits;
import dev.doorbuster.common.strict.StrictWrites;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.validation.Validator;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/**
 * Answers a batch of clients' requests, each by the controller method that answers it when it comes alone. They run side
 * by side, and so share their reads and commits. One that is malformed, or whose row stays locked, gets no answer here:
 * the gateway then routes it, so it holds up nobody (P10) and its refusal is worded in one place.
 */
@Component
@EnableConfigurationProperties(Rush.Settings.class)
public class Rush {
    /** @param patience how long a batch waits for its slowest call, which then counts as an outage */
    @ConfigurationProperties("doorbuster.rush")
    record Settings(@DefaultValue("2s") Duration patience) {}

    /** One request of a batch. */
    public final class Call {
        private final Forwarded sent;

        private Call(Forwarded sent) {
            this.sent = sent;
        }

        public Caller caller() {
            return Caller.parse(requireNonNull(sent.caller()));
        }

        public long id() {
            return sent.id();
        }

        public IdempotencyKey key() {
            return IdempotencyKey.of(caller().actorId(), sent.key(), sent.path());
        }

        public <B> B body(Class<B> type) {
            return bodies.read(sent.body(), type)
                    .filter(body -> validator.validate(body).isEmpty())
                    .orElseThrow(MustGoAlone::new);
        }
    }

    /** Thrown for a request that a batch should not take. */
    public static final class MustGoAlone extends RuntimeException {
        public MustGoAlone() {
            super(null, null, false, false);
        }
    }

    /** The gateway routes such a call too, and stops batching for a while. */
    private static final Optional<Answer> OUTAGE = Optional.of(new Answer(HttpStatus.SERVICE_UNAVAILABLE.value(), ""));

    private final Settings settings;
    private final Counter calls;
    private final ProblemMeters meters;
    private final StrictWrites bodies;
    private final Validator validator;
    private final LockWaits lockWaits;
    private final JsonMapper json;

    Rush(
            Settings settings,
            MeterRegistry registry,
            ProblemMeters meters,
            StrictWrites bodies,
            Validator validator,
            LockWaits lockWaits,
            JsonMapper json) {
        this.settings = settings;
        this.calls = registry.counter("doorbuster.batched.calls");
        this.meters = meters;
        this.bodies = bodies;
        this.validator = validator;
        this.lockWaits = lockWaits;
        this.json = json;
    }

    /** An answer for each request, in their order. {@code status} is that of a success. */
    public List<Optional<Answer>> answer(List<Forwarded> batch, HttpStatus status, Function<Call, Object> method) {
        calls.increment(batch.size());
        return InParallel.mapWithin(settings.patience(), OUTAGE, batch, sent -> answer(new Call(sent), status, method));
    }

    private Optional<Answer> answer(Call call, HttpStatus status, Function<Call, Object> method) {
        try {
            return lockWaits.briefly(() -> method.apply(call)).map(body -> answerOf(status, body));
        } catch (MustGoAlone _) {
            return Optional.empty();
        } catch (RuntimeException failure) {
            var problem = Problem.from(failure);
            return switch (problem.status()) {
                case SERVICE_UNAVAILABLE -> OUTAGE;
                // The route names a 400's fields, gives a 401 and a 429 their headers, and shows a 500 to the alerts.
                case BAD_REQUEST, UNAUTHORIZED, TOO_MANY_REQUESTS, INTERNAL_SERVER_ERROR -> Optional.empty();
                default -> {
                    meters.count(problem, failure);
                    yield Optional.of(answerOf(problem.status(), problem.body()));
                }
            };
        }
    }

    private Answer answerOf(HttpStatus status, Object body) {
        return new Answer(status.value(), json.writeValueAsString(body));
    }
}
