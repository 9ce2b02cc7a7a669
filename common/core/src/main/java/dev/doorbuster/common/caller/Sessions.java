package dev.doorbuster.common.caller;

import dev.doorbuster.common.Platform;
import dev.doorbuster.common.hash.Sha256;
import dev.doorbuster.common.problem.Problem;
import dev.doorbuster.common.redis.Scripts;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.LongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.data.redis.core.StringRedisTemplate;
import org.springframework.data.redis.core.script.RedisScript;
import org.springframework.stereotype.Component;

/**
 * Login sessions in Redis. Only a token's hash is stored, and each use slides its expiry. Nothing is cached, so an
 * ending takes effect on every gateway at once. A Redis that was restarted or has failed over may have missed one, and
 * so answers for no session until user-service has told it of them all.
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
    /** @param idle how long a session lasts unused. Its device can then renew it */
    @ConfigurationProperties("doorbuster.session")
    record Settings(@DefaultValue("30m") Duration idle) {}

    /** The token works at once if {@code trusted}, and else after {@link #trust}. */
    public record Opened(String token, boolean trusted) {}

    private static final RedisScript<String> TOUCH = Scripts.named("touch-sessions", String.class);
    private static final RedisScript<Long> OPEN = Scripts.named("open-session", Long.class);
    private static final RedisScript<String> END = Scripts.named("end-sessions", String.class);
    private static final RedisScript<Long> TRUST = Scripts.named("trust-sessions", Long.class);
    private static final RedisScript<Long> TELL_RIGHTS = Scripts.named("tell-rights", Long.class);

    /** The run of Redis that knows every ending. It is slid with the sessions, so it outlives them. */
    private static final String TRUSTED_RUN = "{session}:run";

    /** The configured admin who logged in last, with today's role. An earlier one's sessions lose the role. */
    private static final String ADMIN = "{session}:admin";

    private static final String ENDINGS = "{session}:endings";

    /** By user id. Its field {@link #COMPLETE} is the revision up to which none is missing. */
    private static final String RIGHTS = "{session}:rights";

    private static final String COMPLETE = "complete";

    /** Covers a login that is repeated after its logout, and clocks that disagree. */
    private static final Duration ENDING_MARGIN = Duration.ofHours(1);

    private static final String BEARER = "Bearer ";
    private static final String DEMO = "demo-";
    private static final String LIVE = "live-";
    private static final int TOKEN_DIGITS = 48;

    private final StringRedisTemplate redis;
    private final Platform platform;
    private final Duration idle;
    private final String idleMillis;

    Sessions(StringRedisTemplate redis, Platform platform, Settings settings) {
        this.redis = redis;
        this.platform = platform;
        this.idle = settings.idle();
        this.idleMillis = Long.toString(idle.toMillis());
    }

    /** Returns the token of a session that no real device has, for its maker to {@link #discard}. */
    public String open(Caller caller) {
        return open(caller, Rights.none(caller.userId()), 0, UUID.randomUUID().toString())
                .token();
    }

    /** The same unguessable {@code seed} gives the same session, so an answer can be repeated with no token stored. */
    public Opened open(Caller caller, Rights rights, long deviceId, String seed) {
        var digits = Sha256.hex(seed + " " + platform.secret()).substring(0, TOKEN_DIGITS);
        var token = (platform.demo() ? DEMO : LIVE) + digits + "." + deviceId;
        long trusted = redis.execute(
                OPEN, List.of(TRUSTED_RUN, ADMIN, key(token), RIGHTS), idleMillis, caller.format(), rights.format());
        return new Opened(token, trusted == 1);
    }

    /** Unlike an ending, this lasts only as long as Redis keeps its data. */
    public void discard(String authorization) {
        redis.delete(key(tokenIn(authorization)));
    }

    /** Finds the caller of each Authorization header, in one round trip. */
    public List<Optional<Caller>> touch(List<String> authorizations) {
        var tokens = authorizations.stream().map(this::tokenIn).toList();
        var keys = new ArrayList<>(List.of(TRUSTED_RUN, ADMIN, ENDINGS, RIGHTS));
        var arguments = new ArrayList<>(List.of(idleMillis));
        for (var token : tokens) {
            keys.add(key(token));
            arguments.add(deviceIn(token).map(Sessions::ofDevice).orElse(""));
        }
        var answer = redis.execute(TOUCH, keys, arguments.toArray());
        if (answer.equals("?")) {
            throw Problem.unavailable("Logins cannot be checked for a moment. Send it again.");
        }
        var stored = answer.split(",", -1);
        return IntStream.range(0, tokens.size())
                .mapToObj(i -> callerOf(tokens.get(i), stored[i]))
                .toList();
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
        return "device:" + deviceId;
    }

    /** The subject that ends those sessions of a user which name no device. */
    public static String ofUser(long userId) {
        return "user:" + userId;
    }

    /** The subject that ends one session which names no device. */
    public String ofSession(String authorization) {
        return key(tokenIn(authorization));
    }

    /** Ends the subjects' sessions, also one that is opened a moment later. Returns the run of Redis that did it. */
    public String end(List<String> subjects) {
        var arguments = Stream.concat(Stream.of(Long.toString(endingsMatterFor().toMillis())), subjects.stream());
        return redis.execute(END, List.of(ENDINGS), arguments.toArray());
    }

    /** After this time, not even a snapshot holds a session that Redis was told to end. */
    public Duration endingsMatterFor() {
        return idle.plus(ENDING_MARGIN);
    }

    /** Changes whenever Redis is restarted or fails over. */
    public String currentRun() {
        return end(List.of());
    }

    /** Redis has all {@link Rights} up to this revision. */
    public long rightsKnownUpTo() {
        var revision = redis.<String, String>opsForHash().get(RIGHTS, COMPLETE);
        return revision == null ? 0 : Long.parseLong(revision);
    }

    /** Takes the rights that follow {@code revision}, oldest first and with none left out. */
    public void tellRights(long revision, List<Rights> following) {
        var arguments = new ArrayList<>(List.of(COMPLETE, Long.toString(revision)));
        following.forEach(rights -> arguments.addAll(List.of(Long.toString(rights.userId()), rights.format())));
        redis.execute(TELL_RIGHTS, List.of(RIGHTS), arguments.toArray());
    }

    /**
     * For a run that was told of every ending and all rights. {@code today} gives a user as the configured admin
     * or not. Returns false if the run is over.
     */
    public boolean trust(String run, LongFunction<Caller> today) {
        var seen = Optional.ofNullable(redis.opsForValue().get(ADMIN));
        var right = seen.map(admin -> today.apply(Caller.parse(admin).userId()).format());
        return redis.execute(TRUST, List.of(TRUSTED_RUN, ADMIN), idleMillis, run, seen.orElse(""), right.orElse(""))
                == 1;
    }

    private Optional<Caller> callerOf(String token, String stored) {
        if (stored.isEmpty()) {
            return Optional.empty();
        }
        int rights = stored.indexOf('=');
        var caller = Caller.parse(rights < 0 ? stored : stored.substring(0, rights));
        if (rights >= 0) {
            caller = Rights.parse(caller.userId(), stored.substring(rights + 1)).applyTo(caller, platform.demo());
        }
        return Optional.of(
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

    /** All sessions share a hash tag, so that one script checks a whole batch on Redis Cluster too. */
    private static String key(String token) {
        return "{session}:" + Sha256.hex(token);
    }
}
