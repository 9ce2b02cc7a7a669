package dev.doorbuster.common.caller;

import dev.doorbuster.common.hash.Sha256;
import dev.doorbuster.common.problem.Problem;
import dev.doorbuster.common.redis.Scripts;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.LongFunction;
import java.util.stream.Stream;
import org.springframework.data.redis.core.StringRedisTemplate;
import org.springframework.data.redis.core.script.RedisScript;

/**
 * The sessions under one hash tag, with all that judging them takes: their endings, a copy of all users' rights, and
 * the run of Redis that knows both. So one script answers for them, on whichever node has them.
 */
final class SessionBucket {
    record Entry(String token, Caller caller, Rights rights) {}

    private static final RedisScript<String> TOUCH = Scripts.named("touch-sessions", String.class);
    private static final RedisScript<Long> OPEN = Scripts.named("open-sessions", Long.class);
    private static final RedisScript<String> END = Scripts.named("end-sessions", String.class);
    private static final RedisScript<Long> TRUST = Scripts.named("trust-sessions", Long.class);
    private static final RedisScript<Long> TELL_RIGHTS = Scripts.named("tell-rights", Long.class);

    /** The field of the rights that has the revision up to which none is missing. */
    private static final String COMPLETE = "complete";

    private final StringRedisTemplate redis;
    private final int number;
    private final String idleMillis;
    private final String prefix;

    /** The run of Redis that knows every ending. It is slid with the sessions, so it outlives them. */
    private final String trustedRunKey;

    /** The configured admin who logged in last, with today's role. An earlier one's sessions lose the role. */
    private final String adminKey;

    private final String endingsKey;

    /** By user id. */
    private final String rightsKey;

    SessionBucket(StringRedisTemplate redis, int number, String tag, Duration idle) {
        this.redis = redis;
        this.number = number;
        this.idleMillis = Long.toString(idle.toMillis());
        this.prefix = "{" + tag + "}:";
        this.trustedRunKey = prefix + "run";
        this.adminKey = prefix + "admin";
        this.endingsKey = prefix + "endings";
        this.rightsKey = prefix + "rights";
    }

    int number() {
        return number;
    }

    String keyOf(String token) {
        return prefix + Sha256.hex(token);
    }

    /** Returns whether this run of Redis is trusted. */
    boolean open(List<Entry> entries) {
        var keys = new ArrayList<>(List.of(trustedRunKey, adminKey, rightsKey));
        var arguments = new ArrayList<>(List.of(idleMillis));
        for (var entry : entries) {
            keys.add(keyOf(entry.token()));
            arguments.add(entry.caller().format());
            arguments.add(entry.rights().format());
        }
        return redis.execute(OPEN, keys, arguments.toArray()) == 1;
    }

    void discard(String token) {
        redis.delete(keyOf(token));
    }

    /** What is stored for each token, in the form that the script describes. */
    List<String> touch(List<String> tokens) {
        var keys = new ArrayList<>(List.of(trustedRunKey, adminKey, endingsKey, rightsKey));
        var arguments = new ArrayList<>(List.of(idleMillis));
        for (var token : tokens) {
            keys.add(keyOf(token));
            arguments.add(Sessions.deviceIn(token).map(Sessions::ofDevice).orElse(""));
        }
        var answer = redis.execute(TOUCH, keys, arguments.toArray());
        if (answer.equals("?")) {
            throw Problem.unavailable("Logins cannot be checked for a moment. Send it again.");
        }
        return List.of(answer.split(",", -1));
    }

    /** Returns the run of Redis that noted them. */
    String end(List<String> subjects, Duration matterFor) {
        var arguments = Stream.concat(Stream.of(Long.toString(matterFor.toMillis())), subjects.stream());
        return redis.execute(END, List.of(endingsKey), arguments.toArray());
    }

    long rightsKnownUpTo() {
        var revision = redis.<String, String>opsForHash().get(rightsKey, COMPLETE);
        return revision == null ? 0 : Long.parseLong(revision);
    }

    void tellRights(long revision, List<Rights> following) {
        var arguments = new ArrayList<>(List.of(COMPLETE, Long.toString(revision)));
        following.forEach(rights -> arguments.addAll(List.of(Long.toString(rights.userId()), rights.format())));
        redis.execute(TELL_RIGHTS, List.of(rightsKey), arguments.toArray());
    }

    /** Returns false if the run is over. */
    boolean trust(String run, LongFunction<Caller> today) {
        var seen = Optional.ofNullable(redis.opsForValue().get(adminKey));
        var right = seen.map(admin -> today.apply(Caller.parse(admin).userId()).format());
        var keys = List.of(trustedRunKey, adminKey);
        return redis.execute(TRUST, keys, idleMillis, run, seen.orElse(""), right.orElse("")) == 1;
    }
}
