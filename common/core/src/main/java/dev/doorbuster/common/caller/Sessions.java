package dev.doorbuster.common.caller;

import static java.util.stream.Collectors.groupingBy;

import dev.doorbuster.common.Platform;
import dev.doorbuster.common.batch.Batcher;
import dev.doorbuster.common.hash.Sha256;
import dev.doorbuster.common.job.InParallel;
import dev.doorbuster.common.problem.Failures;
import dev.doorbuster.common.problem.Problem;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.LongFunction;
import java.util.stream.IntStream;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.data.redis.core.StringRedisTemplate;
import org.springframework.stereotype.Component;

/**
 * Login sessions in Redis. Only a token's hash is stored, and each use slides its expiry. Nothing is cached, so an
 * ending takes effect on every gateway at once. A Redis that was restarted or has failed over may have missed one, and
 * so answers for no session until user-service has told it of them all. On a Redis Cluster that holds for each node.
 *
 * <p>Beside them lies a copy of all users' {@link Rights}, which the same look-up reads. Each login brings its user's
 * along, so no session is without them after Redis has lost its data.
 *
 * <p>In demo mode anybody can log in as anybody, so a token begins with the mode that it was made in. Outside demo mode
 * one of the demo's is worth nothing, and one that does not say has no admin's role. A token ends in its device's id.
 */
@Component
@EnableConfigurationProperties(Sessions.Settings.class)
public class Sessions {
    /**
     * @param idle how long a session lasts unused. Its device can then renew it
     * @param openings the queue of new sessions that wait to be stored in Redis
     */
    @ConfigurationProperties("doorbuster.session")
    record Settings(
            @DefaultValue("30m") Duration idle,
            @DefaultValue Batcher.Bounds openings) {}

    /** The token works at once if {@code trusted}, and else after {@link #trust}. */
    public record Opened(String token, boolean trusted) {}

    /** What the check of one token came to. */
    public sealed interface Verdict {
        record LoggedIn(Caller caller) implements Verdict {}

        record NotLoggedIn() implements Verdict {}

        /** The node that has the session cannot answer for it now. */
        record Unknown(Problem outage) implements Verdict {}
    }

    /** The run of Redis that has each bucket. One of them changes whenever a node is restarted or fails over. */
    public record Run(List<String> ofBuckets) {
        public String id() {
            return Sha256.hex(String.join(" ", ofBuckets));
        }
    }

    /** Covers a login that is repeated after its logout, and clocks that disagree. */
    private static final Duration ENDING_MARGIN = Duration.ofHours(1);

    private static final String DEVICE = "device:";
    private static final String BEARER = "Bearer ";
    private static final String DEMO = "demo-";
    private static final String LIVE = "live-";
    private static final int TOKEN_DIGITS = 48;

    private final SessionBuckets buckets;
    private final Batcher<SessionBucket, SessionBucket.Entry, Boolean> openings;
    private final Platform platform;
    private final Duration idle;

    Sessions(StringRedisTemplate redis, Platform platform, Settings settings) {
        this.buckets = new SessionBuckets(redis, settings.idle());
        this.openings = new Batcher<>(
                settings.openings(), (bucket, entries) -> Collections.nCopies(entries.size(), bucket.open(entries)));
        this.platform = platform;
        this.idle = settings.idle();
    }

    /** Returns the token of a session that no real device has, for its maker to {@link #discard}. */
    public String open(Caller caller) {
        return open(caller, Rights.none(caller.userId()), 0, UUID.randomUUID().toString())
                .token();
    }

    /**
     * The same unguessable {@code seed} gives the same session, so an answer can be repeated with no token stored.
     * Sessions that are opened together share a script call.
     */
    public Opened open(Caller caller, Rights rights, long deviceId, String seed) {
        var digits = Sha256.hex(seed + " " + platform.secret()).substring(0, TOKEN_DIGITS);
        var token = (platform.demo() ? DEMO : LIVE) + digits + "." + deviceId;
        return new Opened(
                token, openings.await(buckets.ofToken(token), new SessionBucket.Entry(token, caller, rights)));
    }

    /** Unlike an ending, this lasts only as long as Redis keeps its data. */
    public void discard(String authorization) {
        var token = tokenIn(authorization);
        buckets.ofToken(token).discard(token);
    }

    /** Headers with the same number are checked by one script call. */
    public int bucketOf(String authorization) {
        return buckets.ofToken(tokenIn(authorization)).number();
    }

    /** As {@link #check}, but throws if any verdict is unknown. */
    public List<Optional<Caller>> touch(List<String> authorizations) {
        return check(authorizations).stream()
                .map(verdict -> switch (verdict) {
                    case Verdict.LoggedIn(var caller) -> Optional.of(caller);
                    case Verdict.NotLoggedIn _ -> Optional.<Caller>empty();
                    case Verdict.Unknown(var outage) -> throw outage;
                })
                .toList();
    }

    /** Judges each Authorization header, in one round trip. A node's outage costs the other nodes' sessions nothing. */
    public List<Verdict> check(List<String> authorizations) {
        var tokens = authorizations.stream().map(this::tokenIn).toList();
        var places = IntStream.range(0, tokens.size()).boxed().collect(groupingBy(i -> buckets.ofToken(tokens.get(i))));
        var verdicts = new Verdict[tokens.size()];
        InParallel.each(List.copyOf(places.entrySet()), share -> {
            var found = checkIn(
                            share.getKey(),
                            share.getValue().stream().map(tokens::get).toList())
                    .iterator();
            share.getValue().forEach(i -> verdicts[i] = found.next());
        });
        return List.of(verdicts);
    }

    /** The device that a token names. That says nothing of whether the token is good. */
    public static Optional<Long> deviceIn(String token) {
        int dot = token.lastIndexOf('.');
        try {
            return dot < 0 ? Optional.empty() : Optional.of(Long.parseLong(token, dot + 1, token.length(), 10));
        } catch (NumberFormatException _) {
            return Optional.empty();
        }
    }

    /** The subject that ends all sessions of a device. */
    public static String ofDevice(long deviceId) {
        return DEVICE + deviceId;
    }

    /** The subject that ends those sessions of a user which name no device. */
    public static String ofUser(long userId) {
        return "user:" + userId;
    }

    /** The subject that ends one session which names no device. */
    public String ofSession(String authorization) {
        return buckets.of(Optional.empty()).keyOf(tokenIn(authorization));
    }

    /** Ends the subjects' sessions, also one that is opened a moment later. It needs only the nodes that have them. */
    public void end(List<String> subjects) {
        InParallel.each(
                List.copyOf(byBucket(subjects).entrySet()),
                share -> share.getKey().end(share.getValue(), endingsMatterFor()));
    }

    /** As {@link #end}, but it needs every node, and returns the run that now knows of the subjects. */
    public Run tellEndings(List<String> subjects) {
        var shares = byBucket(subjects);
        return new Run(
                buckets.askAll(bucket -> bucket.end(shares.getOrDefault(bucket, List.of()), endingsMatterFor())));
    }

    /** After this time, not even a snapshot holds a session that Redis was told to end. */
    public Duration endingsMatterFor() {
        return idle.plus(ENDING_MARGIN);
    }

    public Run currentRun() {
        return tellEndings(List.of());
    }

    /** Every node has all {@link Rights} up to this revision. */
    public long rightsKnownUpTo() {
        return Collections.min(buckets.askAll(SessionBucket::rightsKnownUpTo));
    }

    /** Takes the rights that follow {@code revision}, oldest first and with none left out. */
    public void tellRights(long revision, List<Rights> following) {
        InParallel.each(buckets.all(), bucket -> bucket.tellRights(revision, following));
    }

    /**
     * For a run that was told of every ending and all rights. {@code today} gives a user as the configured admin
     * or not. Returns false if the run is over on any node.
     */
    public boolean trust(Run run, LongFunction<Caller> today) {
        return !buckets.askAll(bucket -> bucket.trust(run.ofBuckets().get(bucket.number()), today))
                .contains(false);
    }

    private Map<SessionBucket, List<String>> byBucket(List<String> subjects) {
        return subjects.stream()
                .collect(groupingBy(subject -> buckets.of(Optional.of(subject)
                        .filter(named -> named.startsWith(DEVICE))
                        .map(named -> Long.valueOf(named.substring(DEVICE.length()))))));
    }

    private List<Verdict> checkIn(SessionBucket bucket, List<String> tokens) {
        try {
            var stored = bucket.touch(tokens);
            return IntStream.range(0, tokens.size())
                    .mapToObj(i -> verdictOn(tokens.get(i), stored.get(i)))
                    .toList();
        } catch (RuntimeException failure) {
            if (!Failures.isOutage(failure)) {
                throw failure;
            }
            return Collections.nCopies(tokens.size(), new Verdict.Unknown(Problem.from(failure)));
        }
    }

    private Verdict verdictOn(String token, String stored) {
        if (stored.isEmpty()) {
            return new Verdict.NotLoggedIn();
        }
        int rights = stored.indexOf('=');
        var caller = Caller.parse(rights < 0 ? stored : stored.substring(0, rights));
        if (rights >= 0) {
            caller = Rights.parse(caller.userId(), stored.substring(rights + 1)).applyTo(caller, platform.demo());
        }
        return new Verdict.LoggedIn(
                platform.demo() || token.startsWith(LIVE)
                        ? caller
                        : new Caller(caller.userId(), false).withBlock(caller.blocked()));
    }

    /** Empty for a token of the demo that is over, whose session is thus not kept alive either. */
    private String tokenIn(String authorization) {
        boolean bearer = authorization.regionMatches(true, 0, BEARER, 0, BEARER.length());
        var token = authorization.substring(bearer ? BEARER.length() : 0).strip();
        return !platform.demo() && token.startsWith(DEMO) ? "" : token;
    }
}
