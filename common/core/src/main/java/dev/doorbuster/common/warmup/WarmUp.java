package dev.doorbuster.common.warmup;

import static java.util.Objects.requireNonNullElse;

import dev.doorbuster.common.problem.Failures;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Clock;
import java.time.Duration;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.ApplicationArguments;
import org.springframework.boot.ApplicationRunner;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.boot.web.server.autoconfigure.ServerProperties;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.env.Environment;

/**
 * Runs a program's part of a purchase over and over before the replica reports ready. A sale lasts seconds, so the
 * first one after a start would otherwise be over before the JVM had loaded and compiled that code. It is the last step
 * of a start, because starting the management server makes the JVM discard much of what it has compiled.
 */
@Configuration(proxyBeanMethods = false)
@EnableConfigurationProperties(WarmUp.Settings.class)
public class WarmUp implements ApplicationRunner {
    /**
     * The JVM compiles a method once it has run 200 times.
     *
     * @param rounds how often a replica runs claims, or in order-service payments, before it reports ready
     * @param limit the longest that the warm-up at a start may take
     */
    @ConfigurationProperties("doorbuster.rehearsal")
    record Settings(
            @DefaultValue("250") int rounds,
            @DefaultValue("10s") Duration limit) {}

    /** One round. It must leave nothing behind. */
    public interface Scene {
        void play(InetSocketAddress self);
    }

    private static final Logger log = LoggerFactory.getLogger(WarmUp.class);

    private final Scene scene;
    private final Settings settings;
    private final InetAddress address;
    private final Environment environment;
    private final Clock clock;

    WarmUp(Scene scene, Settings settings, ServerProperties server, Environment environment, Clock clock) {
        this.scene = scene;
        this.settings = settings;
        this.address = requireNonNullElse(server.getAddress(), InetAddress.getLoopbackAddress());
        this.environment = environment;
        this.clock = clock;
    }

    @Override
    public void run(ApplicationArguments unused) {
        var self = new InetSocketAddress(address, environment.getRequiredProperty("local.server.port", Integer.class));
        var end = clock.instant().plus(settings.limit());
        int played = 0;
        try {
            for (; played < settings.rounds() && clock.instant().isBefore(end); played++) {
                scene.play(self);
            }
            log.info("Warmed up with {} rounds", played);
        } catch (RuntimeException failure) {
            log.warn("The warm-up ended in round {}: {}", played + 1, Failures.summary(failure));
        }
    }
}
