package dev.doorbuster.gateway.cache;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.doorbuster.gateway.answer.Responses;
import dev.doorbuster.gateway.upstream.Call;
import io.netty.handler.codec.http.DefaultFullHttpResponse;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaderValues;
import io.netty.handler.codec.http.HttpHeaders;
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpVersion;
import java.time.Clock;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.stereotype.Component;
import org.springframework.util.DigestUtils;
import org.springframework.util.unit.DataSize;

/** Answers that their service marked as the same for everybody, by path and query, for at most a second (P7). */
@Component
public class PublicAnswers {
    /**
     * @param keep how long the gateway serves a public answer again; part of the 2 s of P7
     * @param memory what all kept answers together may hold
     */
    @ConfigurationProperties("doorbuster.public-answers")
    record Settings(
            @DefaultValue("1s") Duration keep,
            @DefaultValue("32MB") DataSize memory) {}

    /** {@code askedAt} is when the request went to the service, so a slow answer does not stay longer. */
    @SuppressWarnings("ArrayRecordComponent") // Sent as it is, and never compared.
    record Kept(long askedAt, String etag, byte[] body, AtomicBoolean refreshing) {
        /** Clients are told to revalidate, since a copy of their own would add to the age. */
        FullHttpResponse to(HttpHeaders request) {
            var response = request.get(HttpHeaderNames.IF_NONE_MATCH, "").contains(etag)
                    ? new DefaultFullHttpResponse(HttpVersion.HTTP_1_1, HttpResponseStatus.NOT_MODIFIED)
                    : Responses.json(HttpResponseStatus.OK.code(), body);
            response.headers()
                    .set(HttpHeaderNames.ETAG, etag)
                    .set(HttpHeaderNames.CACHE_CONTROL, HttpHeaderValues.NO_CACHE);
            return response;
        }
    }

    private static final int ENTRY_OVERHEAD_BYTES = 256;

    private final Cache<String, Kept> kept;
    private final long keepMillis;
    private final Clock clock;

    PublicAnswers(Settings settings, Clock clock) {
        this.kept = Caffeine.newBuilder()
                .expireAfterWrite(settings.keep())
                .maximumWeight(settings.memory().toBytes())
                .weigher((String uri, Kept answer) -> uri.length() + answer.body().length + ENTRY_OVERHEAD_BYTES)
                .executor(Runnable::run)
                .build();
        this.keepMillis = settings.keep().toMillis();
        this.clock = clock;
    }

    public long now() {
        return clock.millis();
    }

    /**
     * Keeps an answer that is marked {@code Cache-Control: public}, and no other, so nothing personal is ever kept.
     * Returns what the client gets in its place.
     */
    public Optional<FullHttpResponse> offer(Call call, long askedAt, FullHttpResponse answer) {
        boolean isPublic = call.method().equals(HttpMethod.GET)
                && answer.status().equals(HttpResponseStatus.OK)
                && answer.headers().containsValue(HttpHeaderNames.CACHE_CONTROL, HttpHeaderValues.PUBLIC, true);
        return isPublic
                ? Optional.of(
                        keep(call.uri(), askedAt, answer.content().array()).to(call.headers()))
                : Optional.empty();
    }

    /** Near an answer's end, one request is told that there is none and fetches the next, while the rest are served. */
    @Nullable
    Kept find(String uri) {
        var answer = kept.getIfPresent(uri);
        if (answer == null) {
            return null;
        }
        long age = now() - answer.askedAt();
        boolean fetch = age >= keepMillis
                || (age >= keepMillis * 3 / 4 && answer.refreshing().compareAndSet(false, true));
        return fetch ? null : answer;
    }

    private Kept keep(String uri, long askedAt, byte[] body) {
        var answer = new Kept(askedAt, '"' + DigestUtils.md5DigestAsHex(body) + '"', body, new AtomicBoolean());
        kept.asMap().merge(uri, answer, (old, _) -> old.askedAt() > askedAt ? old : answer);
        return answer;
    }
}
