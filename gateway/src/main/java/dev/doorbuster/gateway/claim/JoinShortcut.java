package dev.doorbuster.gateway.claim;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.doorbuster.common.batch.Answer;
import dev.doorbuster.common.problem.Problem;
import dev.doorbuster.gateway.answer.Responses;
import dev.doorbuster.gateway.limit.RateLimits;
import dev.doorbuster.gateway.limit.Rushes;
import dev.doorbuster.gateway.shortcut.Request;
import dev.doorbuster.gateway.shortcut.Shortcut;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpMethod;
import java.time.Clock;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Component;

/**
 * Takes {@code PUT /api/vouchers/{id}/waitlist/me} while its sale is in a rush. At other times the request is routed, as
 * a queue for each id that anybody names would cost a thread for each.
 */
@Component
@Order(0)
class JoinShortcut implements Shortcut {
    private static final Pattern JOIN = Pattern.compile("/api/vouchers/(\\d{1,18})/waitlist/me");

    private final Rushes<Long> rushes;
    private final Claims claims;
    private final RateLimits limits;
    private final Responses responses;

    JoinShortcut(Claims claims, RateLimits limits, Responses responses, Claims.Settings settings, Clock clock) {
        this.rushes = new Rushes<>(settings.rushAt(), clock);
        this.claims = claims;
        this.limits = limits;
        this.responses = responses;
    }

    @Override
    public Optional<CompletableFuture<FullHttpResponse>> take(Request request) {
        if (!request.head().method().equals(HttpMethod.PUT)) {
            return Optional.empty();
        }
        var path = JOIN.matcher(request.path());
        if (!path.matches()) {
            return Optional.empty();
        }
        long voucherId = Long.parseLong(path.group(1));
        if (!rushes.joins(voucherId)) {
            return Optional.empty();
        }
        return Optional.of(join(voucherId, request)
                .handle((answer, failure) -> failure == null
                        ? Responses.json(answer.status(), answer.body().getBytes(UTF_8))
                        : responses.refusal(failure)));
    }

    private CompletableFuture<Answer> join(long voucherId, Request request) {
        try {
            return claims.join(voucherId, ClaimInput.authorizationOf(request, limits));
        } catch (Problem refusal) {
            return CompletableFuture.failedFuture(refusal);
        }
    }
}
