package dev.doorbuster.user.login;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.doorbuster.common.Platform;
import dev.doorbuster.common.contact.Phone;
import dev.doorbuster.common.problem.Problem;
import dev.doorbuster.user.sms.DailyCap;
import java.time.Clock;
import java.time.Duration;
import java.util.Base64;
import java.util.Optional;
import org.altcha.altcha.Altcha;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/** ALTCHA's proof of work, which gives each text a price in time. A challenge is signed for one phone, and not stored. */
@Component
class Challenges {
    /**
     * @param perAddress the codes that an address gets without a challenge, in the window of the limits on codes
     * @param perAddressInDemo the same in demo mode
     * @param perDay the codes a day that everybody together gets without a challenge; by default a fifth of the daily
     *     cap
     * @param perDayInDemo the same in demo mode
     * @param work the most hashes that a solution takes
     * @param lifetime how long a challenge can be answered
     */
    @ConfigurationProperties("doorbuster.challenges")
    record Settings(
            @DefaultValue("10") int perAddress,
            @DefaultValue("10000000") int perAddressInDemo,
            @Nullable Integer perDay,
            @DefaultValue("1000000000") int perDayInDemo,
            @DefaultValue("200000") long work,
            @DefaultValue("2m") Duration lifetime) {}

    private final Settings settings;
    private final Platform platform;
    private final DailyCap cap;
    private final Clock clock;

    Challenges(Settings settings, Platform platform, DailyCap cap, Clock clock) {
        this.settings = settings;
        this.platform = platform;
        this.cap = cap;
        this.clock = clock;
    }

    int freePerAddress() {
        return platform.demo() ? settings.perAddressInDemo() : settings.perAddress();
    }

    int freePerDay() {
        return platform.demo() ? settings.perDayInDemo() : requireNonNullElse(settings.perDay(), cap.texts() / 5);
    }

    /** How long a used solution must be known: past its end, also for a replica whose clock is behind. */
    Duration remember() {
        return settings.lifetime().multipliedBy(2);
    }

    /** The refusal that carries a new challenge. */
    Problem required(Phone phone) {
        var options = new Altcha.ChallengeOptions()
                .setHmacKey(keyFor(phone))
                .setMaxNumber(settings.work())
                .setSecureRandomNumber(true)
                .setExpires(clock.instant().plus(settings.lifetime()).getEpochSecond());
        try {
            return new Problem(
                            HttpStatus.FORBIDDEN,
                            "CHALLENGE_REQUIRED",
                            "Solve the challenge, and ask again with the solution as altcha.")
                    .with("challenge", Altcha.createChallenge(options));
        } catch (Exception impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    /** Returns the challenge's hash, by which a second use is known, or throws {@link #required}. */
    String verify(Phone phone, String solution) {
        return solvedBy(phone, solution).orElseThrow(() -> required(phone));
    }

    private Optional<String> solvedBy(Phone phone, String solution) {
        try {
            var payload = JsonMapper.shared().readValue(Base64.getDecoder().decode(solution), Altcha.Payload.class);
            var expires = requireNonNull(Altcha.extractParams(payload.salt).get("expires"));
            boolean solved = Altcha.verifySolution(payload, keyFor(phone), /* checkExpires= */ false)
                    && clock.instant().getEpochSecond() <= Long.parseLong(expires);
            return solved ? Optional.of(payload.challenge) : Optional.empty();
        } catch (Exception malformed) {
            return Optional.empty();
        }
    }

    private String keyFor(Phone phone) {
        return "challenge " + phone.e164() + " " + platform.secret();
    }
}
