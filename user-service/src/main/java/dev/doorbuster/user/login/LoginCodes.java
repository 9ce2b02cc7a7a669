package dev.doorbuster.user.login;

import dev.doorbuster.common.Platform;
import dev.doorbuster.common.contact.Digits;
import dev.doorbuster.common.contact.Phone;
import dev.doorbuster.common.hash.Sha256;
import dev.doorbuster.common.idempotency.Idempotency;
import dev.doorbuster.common.idempotency.IdempotencyKey;
import dev.doorbuster.common.problem.Problem;
import dev.doorbuster.common.redis.Scripts;
import dev.doorbuster.user.sms.DailyCap;
import java.security.SecureRandom;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.data.redis.core.StringRedisTemplate;
import org.springframework.data.redis.core.script.RedisScript;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/**
 * Login codes in Redis. A code logs in once and bears only a few guesses, however many requests race for it.
 *
 * <p>A stranger cannot keep a phone's owner out. Their request replaces no code, and their guesses leave some to the
 * address that asked. They can use up the phone's texts, but those reach the owner, and any three unused codes log in
 * together. Those are too long to guess, so guesses at them need no limit and spoil nothing. One long code would be
 * simpler, but Aliyun sends at most six digits.
 *
 * <p>Each call carries an id of its own, by which a script knows a resend after a reconnect from a second request.
 */
@Component
public class LoginCodes {
    /**
     * @param lifetime how long a code works by itself
     * @param keep how long an unused code works as one of three
     * @param guesses the wrong guesses that a code bears
     * @param guessesElsewhere those of a code's {@code guesses} that may come from other addresses than asked for it
     * @param guessesPerPhone the wrong guesses at all of a phone's codes in a window
     * @param pause how long an unused code keeps the next from being sent
     * @param window the time over which a phone's guesses and unused codes, and an address's codes, are counted
     * @param unusedPerPhone the unused codes that a phone gets in a window. One that logged in is not counted
     * @param unusedPerDay the unused codes that a phone gets in a day
     * @param perAddress the codes that one address gets in a window, for all phones together, used or not
     * @param perAddressInDemo the same in demo mode
     */
    @ConfigurationProperties("doorbuster.login-codes")
    record Settings(
            @DefaultValue("2m") Duration lifetime,
            @DefaultValue("24h") Duration keep,
            @DefaultValue("5") int guesses,
            @DefaultValue("2") int guessesElsewhere,
            @DefaultValue("24") int guessesPerPhone,
            @DefaultValue("60s") Duration pause,
            @DefaultValue("1h") Duration window,
            @DefaultValue("5") int unusedPerPhone,
            @DefaultValue("10") int unusedPerDay,
            @DefaultValue("100") int perAddress,
            @DefaultValue("10000000") int perAddressInDemo) {}

    record Code(String id, String digits) {}

    /** Times are in milliseconds. {@code solutionLifetime} is 0 without a solved challenge. */
    record Issue(
            String id,
            String code,
            String address,
            long now,
            long dayStart,
            long dayLeft,
            long keep,
            long pause,
            long window,
            int unusedPerPhone,
            int unusedPerDay,
            int perAddress,
            int freePerAddress,
            int freePerDay,
            long solutionLifetime) {}

    /** Times are in milliseconds. */
    record Guess(
            String id,
            String typed,
            String address,
            long now,
            long lifetime,
            long keep,
            long window,
            int guesses,
            int guessesElsewhere,
            int guessesPerPhone) {}

    private static final RedisScript<String> ISSUE = Scripts.named("issue-code", String.class);
    private static final RedisScript<String> USE = Scripts.named("use-code", String.class);

    /** One hash tag for all, because on Redis Cluster a script must find any phone and any address in one slot. */
    private static final String PREFIX = "{login}:";

    private final SecureRandom random = new SecureRandom();
    private final StringRedisTemplate redis;
    private final Challenges challenges;
    private final DailyCap cap;
    private final Settings settings;
    private final Clock clock;
    private final boolean demo;

    LoginCodes(
            StringRedisTemplate redis,
            Challenges challenges,
            DailyCap cap,
            Settings settings,
            Clock clock,
            Platform platform) {
        this.redis = redis;
        this.challenges = challenges;
        this.cap = cap;
        this.settings = settings;
        this.clock = clock;
        this.demo = platform.demo();
    }

    /** Returns a new code, or throws the refusal. A solution is checked even where none is due. */
    Code issue(Phone phone, String clientAddress, @Nullable String solution) {
        var solved = solution == null ? "" : challenges.verify(phone, solution);
        var day = cap.today();
        var issue = new Issue(
                UUID.randomUUID().toString(),
                String.format(Locale.ROOT, "%06d", random.nextInt(1_000_000)),
                clientAddress,
                clock.millis(),
                cap.startOf(day).toEpochMilli(),
                Math.max(1, cap.untilReset().toMillis()),
                settings.keep().toMillis(),
                settings.pause().toMillis(),
                settings.window().toMillis(),
                settings.unusedPerPhone(),
                settings.unusedPerDay(),
                demo ? settings.perAddressInDemo() : settings.perAddress(),
                challenges.freePerAddress(),
                challenges.freePerDay(),
                solution == null ? 0 : challenges.remember().toMillis());
        var answer = run(
                ISSUE,
                issue,
                codesKey(phone),
                PREFIX + "address:" + clientAddress,
                PREFIX + "day:" + day,
                PREFIX + "solved:" + solved);
        return switch (answer[0]) {
            case "ISSUED" -> new Code(issue.id(), issue.code());
            case "CHALLENGE" -> throw challenges.required(phone);
            default -> throw limited(answer[0], Duration.ofMillis(Long.parseLong(answer[1])), answer[2]);
        };
    }

    /** Forgets a code that nobody has, so that it neither makes the phone wait nor counts against it. */
    void withdraw(Phone phone, Code code) {
        redis.opsForHash().delete(codesKey(phone), code.id());
    }

    Set<String> unusedIds(Phone phone) {
        return redis.<String, String>opsForHash().keys(codesKey(phone));
    }

    Duration pause() {
        return settings.pause();
    }

    /** Uses the code up, or throws the refusal. Returns a random id, which is the same for repeats under {@code key}. */
    public String redeem(Phone phone, String typedCode, String clientAddress, @Nullable IdempotencyKey key) {
        var guess = new Guess(
                UUID.randomUUID().toString(),
                Digits.clean(typedCode).replaceAll("[,;、]", ""),
                clientAddress,
                clock.millis(),
                settings.lifetime().toMillis(),
                settings.keep().toMillis(),
                settings.window().toMillis(),
                settings.guesses(),
                settings.guessesElsewhere(),
                settings.guessesPerPhone());
        var receiptKey = keyOf("use", phone) + ":" + (key == null ? guess.id() : Sha256.hex(key.value()));
        var answer = run(USE, guess, codesKey(phone), receiptKey);
        return switch (answer[0]) {
            case "USED" -> answer[1];
            case "KEY_REUSED" -> throw Idempotency.reused();
            case "WRONG" -> throw wrongCode("That is not the code that was sent.");
            case "LOCKED" ->
                throw wrongCode("The code was guessed wrong too often. Ask for a new one, or send three unused codes.");
            default -> throw wrongCode("The code has expired, was used or was never sent. Ask for a new one.");
        };
    }

    private Problem limited(String limit, Duration wait, String newestThree) {
        var problem = switch (limit) {
            case "HOUR" -> PhoneLimit.PHONE_HOURLY_LIMIT.retryAfter(wait);
            case "DAY" -> PhoneLimit.PHONE_DAILY_LIMIT.retryAfter(wait);
            default -> Problem.rateLimited("Too many login codes were asked for. Use the last one, or wait.", wait);
        };
        return demo && !newestThree.isEmpty() ? problem.with("demoCode", newestThree) : problem;
    }

    private String[] run(RedisScript<String> script, Record argument, String... keys) {
        return redis.execute(script, List.of(keys), JsonMapper.shared().writeValueAsString(argument))
                .split(" ", 3);
    }

    private String codesKey(Phone phone) {
        return keyOf("codes", phone);
    }

    /** The mode is in the key, so that a code which demo mode has shown to anybody ends with it. */
    private String keyOf(String kind, Phone phone) {
        return PREFIX + kind + (demo ? ":demo:" : ":live:") + phone.e164();
    }

    private static Problem wrongCode(String detail) {
        return new Problem(HttpStatus.UNAUTHORIZED, "WRONG_CODE", detail);
    }
}
