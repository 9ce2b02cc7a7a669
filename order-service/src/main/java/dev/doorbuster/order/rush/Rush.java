package dev.doorbuster.order.rush;

import dev.doorbuster.common.batch.Answer;
import dev.doorbuster.common.batch.Forwarded;
import dev.doorbuster.common.caller.Caller;
import dev.doorbuster.common.idempotency.IdempotencyKey;
import dev.doorbuster.common.job.InParallel;
import dev.doorbuster.common.problem.Problem;
import dev.doorbuster.common.sql.LockWaits;
import dev.doorbuster.common.strict.StrictWrites;
import jakarta.validation.Validator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/**
 * Answers a batch of clients' requests, each by the controller method that answers it when it comes alone. They run side
 * by side, and so share their reads and commits. One that is malformed, or whose row stays locked, gets no answer here:
 * the gateway then routes it, so it holds up nobody (P10) and its refusal is worded in one place.
 */
@Component
public class Rush {
    /** One request of a batch. */
    public final class Call {
        private final Forwarded sent;

        private Call(Forwarded sent) {
            this.sent = sent;
        }

        public Caller caller() {
            return Caller.parse(sent.caller());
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
                    .orElseThrow(Rush::mustGoAlone);
        }
    }

    private final StrictWrites bodies;
    private final Validator validator;
    private final LockWaits lockWaits;
    private final JsonMapper json;

    Rush(StrictWrites bodies, Validator validator, LockWaits lockWaits, JsonMapper json) {
        this.bodies = bodies;
        this.validator = validator;
        this.lockWaits = lockWaits;
        this.json = json;
    }

    /** For a request that a batch should not wait for. */
    public static Problem mustGoAlone() {
        return Problem.invalid(List.of());
    }

    /** An answer for each request, in their order. {@code status} is that of a success. */
    public List<Optional<Answer>> answer(List<Forwarded> batch, HttpStatus status, Function<Call, Object> method) {
        return InParallel.map(batch, Math.max(1, batch.size()), sent -> {
            try {
                return lockWaits.briefly(() -> method.apply(new Call(sent))).map(body -> answerOf(status, body));
            } catch (RuntimeException failure) {
                return Optional.of(Problem.from(failure))
                        .filter(Rush::needsNoRoute)
                        .map(problem -> answerOf(problem.status(), problem.body()));
            }
        });
    }

    /** A batch's answer has no headers, which a 429 needs. */
    private static boolean needsNoRoute(Problem problem) {
        return problem.status() != HttpStatus.BAD_REQUEST && problem.status() != HttpStatus.TOO_MANY_REQUESTS;
    }

    private Answer answerOf(HttpStatus status, Object body) {
        return new Answer(status.value(), json.writeValueAsString(body));
    }
}
