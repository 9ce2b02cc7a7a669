package dev.doorbuster.common.idempotency;

import dev.doorbuster.common.problem.Flaw;
import dev.doorbuster.common.problem.Problem;
import org.jspecify.annotations.Nullable;

/**
 * A controller parameter: the Idempotency-Key header, with the user who sent it (0 for nobody) and the call that it was
 * sent to. A request must have one unless the parameter is {@code @Nullable}.
 */
public record IdempotencyKey(long userId, String value, String call) {
    public static final String HEADER = "Idempotency-Key";

    private static final int MAX_LENGTH = 255;
    private static final String RULE = "must be a header of 1 to " + MAX_LENGTH + " characters, such as a UUID";

    /** Refuses a header that is missing or too long. */
    public static IdempotencyKey of(long userId, @Nullable String key, String call) {
        if (key == null || key.isBlank()) {
            throw Problem.invalid(HEADER, Flaw.Code.REQUIRED, RULE);
        }
        if (key.length() > MAX_LENGTH) {
            throw Problem.invalid(HEADER, Flaw.Code.TOO_LONG, MAX_LENGTH, RULE);
        }
        return new IdempotencyKey(userId, key, call);
    }
}
