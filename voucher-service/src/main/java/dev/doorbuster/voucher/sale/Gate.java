package dev.doorbuster.voucher.sale;

import dev.doorbuster.common.job.InParallel;
import dev.doorbuster.common.redis.Scripts;
import dev.doorbuster.voucher.sale.ClaimOutcome.Refusal;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.data.redis.connection.lettuce.LettuceConnectionFactory;
import org.springframework.data.redis.core.StringRedisTemplate;
import org.springframework.data.redis.core.script.RedisScript;
import org.springframework.stereotype.Component;

/**
 * A sale's copy in Redis, which turns away those who cannot win before they reach MySQL. It holds nothing that the
 * ledger cannot give it again. This class owns its keys and scripts.
 */
@Component
class Gate {
    /**
     * How the gate has sorted one sale's claims.
     *
     * @param fresh whether the gate was synced recently enough for its refusals to count
     * @param returning those among {@code passed} whom it had let through before
     * @param stopped what each of the others is told
     */
    record Screening(
            long voucherId, boolean fresh, List<Claim> passed, List<Claim> returning, Map<Claim, Refusal> stopped) {

        boolean hasNewcomers() {
            return passed.size() > returning.size();
        }

        /** Leaves those whom it stopped without an outcome. */
        Screening refusingNobody() {
            return new Screening(voucherId, fresh, passed, returning, Map.of());
        }
    }

    /** What a sync copies. {@code closed} is why nobody can claim, if that is so. */
    record State(
            Optional<Refusal> closed,
            @Nullable Long lastAccountId,
            int remaining,
            long seq,
            Instant freshUntil,
            Duration keep) {}

    private static final RedisScript<String> ADMIT = Scripts.named("admit", String.class);
    private static final RedisScript<Long> BAR = Scripts.named("bar-buyers", Long.class);
    private static final RedisScript<Long> BEGIN_SYNC = Scripts.named("begin-sync", Long.class);
    private static final RedisScript<Boolean> SYNC = Scripts.named("sync-gate", Boolean.class);
    private static final int SCRIPTS_AT_ONCE = 8;

    private final StringRedisTemplate redis;
    private final boolean clustered;
    private final Clock clock;

    Gate(StringRedisTemplate redis, LettuceConnectionFactory connections, Clock clock) {
        this.redis = redis;
        this.clustered = connections.isClusterAware();
        this.clock = clock;
    }

    /** With {@code openIfStale}, a gate that is not fresh lets everybody pass and leaves the verdict to the ledger. */
    Screening admit(List<Claim> ofOneSale, boolean openIfStale) {
        return admitInOneScript(List.of(ofOneSale), openIfStale).getFirst();
    }

    /** The same for several sales. They share a script, except on a Redis Cluster, where a script has one hash tag. */
    List<Screening> admitEach(List<List<Claim>> bySale, boolean openIfStale) {
        return clustered
                ? InParallel.map(bySale, SCRIPTS_AT_ONCE, ofOneSale -> admit(ofOneSale, openIfStale))
                : admitInOneScript(bySale, openIfStale);
    }

    private List<Screening> admitInOneScript(List<List<Claim>> bySale, boolean openIfStale) {
        var keys = new ArrayList<String>();
        var arguments = new ArrayList<>(List.of(Long.toString(clock.millis()), Boolean.toString(openIfStale)));
        for (var claims : bySale) {
            keys.addAll(keys(claims.getFirst().voucherId()));
            arguments.add(Integer.toString(claims.size()));
            claims.forEach(claim -> arguments.add(Long.toString(claim.buyerId())));
        }
        var replies = redis.execute(ADMIT, keys, arguments.toArray()).split(",", -1);
        return IntStream.range(0, bySale.size())
                .mapToObj(i -> screeningOf(bySale.get(i), replies[i].split(" ", -1)))
                .toList();
    }

    private static Screening screeningOf(List<Claim> claims, String[] reply) {
        var passed = new ArrayList<Claim>();
        var returning = new ArrayList<Claim>();
        var stopped = new HashMap<Claim, Refusal>();
        var refusal = Refusal.valueOf(reply[1]);
        for (int i = 0; i < claims.size(); i++) {
            var claim = claims.get(i);
            switch (reply[2].charAt(i)) {
                case 'N' -> passed.add(claim);
                case 'R' -> {
                    passed.add(claim);
                    returning.add(claim);
                }
                case 'A' -> stopped.put(claim, Refusal.NOT_ELIGIBLE);
                case 'T' -> stopped.put(claim, Refusal.TOO_MANY_TRIES);
                default -> stopped.put(claim, refusal);
            }
        }
        return new Screening(claims.getFirst().voucherId(), Boolean.parseBoolean(reply[0]), passed, returning, stopped);
    }

    /** Has it stop buyers whom the ledger found out of tries. That never changes, so no sync need repeat it. */
    void bar(long voucherId, List<Claim> outOfTries) {
        run(
                BAR,
                voucherId,
                Stream.empty(),
                outOfTries.stream().map(Claim::buyerId).toList());
    }

    /** Returns the seq of the last claim that the gate knows, or nothing if it is fresh. */
    OptionalLong beginSync(long voucherId) {
        long seq = run(BEGIN_SYNC, voucherId, Stream.of(clock.millis()), List.of());
        return seq < 0 ? OptionalLong.empty() : OptionalLong.of(seq);
    }

    /** Adds the buyers of the claims after {@code afterSeq}. Refuses if the gate has meanwhile lost earlier ones. */
    boolean sync(long voucherId, long afterSeq, State state, List<String> buyers) {
        var fields = Stream.of(
                afterSeq,
                state.seq(),
                state.closed().map(Refusal::name).orElse(""),
                state.remaining(),
                state.freshUntil().toEpochMilli(),
                state.keep().toMillis(),
                Objects.toString(state.lastAccountId(), ""));
        return run(SYNC, voucherId, fields, buyers);
    }

    /** Also spoils a sync that is under way, since it may have read the ledger before the change. */
    void markStale(long voucherId) {
        redis.opsForHash().delete(keys(voucherId).getFirst(), "freshUntil");
    }

    Optional<Long> remaining(long voucherId) {
        return Optional.ofNullable(
                        redis.<String, String>opsForHash().get(keys(voucherId).getFirst(), "remaining"))
                .map(Long::valueOf);
    }

    private <T> T run(RedisScript<T> script, long voucherId, Stream<?> fields, List<?> buyers) {
        return redis.execute(
                script,
                keys(voucherId),
                Stream.concat(fields, buyers.stream()).map(String::valueOf).toArray());
    }

    private static List<String> keys(long voucherId) {
        return List.of(
                "gate:{" + voucherId + "}", "gate:{" + voucherId + "}:buyers", "gate:{" + voucherId + "}:barred");
    }
}
