package dev.doorbuster.common.batch;

import org.jspecify.annotations.Nullable;

/**
 * One client's request in a batch from the gateway.
 *
 * @param caller in the hand-over's form, for a call that needs a login
 * @param id the one in its path, or 0
 * @param key its Idempotency-Key
 */
@SuppressWarnings("ArrayRecordComponent") // Passed on as it is, and never compared.
public record Forwarded(
        @Nullable String caller,
        String path,
        long id,
        @Nullable String key,
        byte[] body) {}
