package dev.doorbuster.runner;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DaemonTest {
    private static final String SERVE = "touch ready; for i in {1..300}; do sleep 0.2; done";

    @TempDir
    Path temp;

    @Test
    void anotherLauncherFindsAndStopsIt() {
        var daemon = script(SERVE);
        daemon.start();
        assertThat(script(SERVE).isCurrent()).isTrue();
        assertThat(script(SERVE + " # changed").isCurrent()).isFalse();

        daemon.pause();
        script(SERVE).stop();

        assertThat(daemon.isRunning()).isFalse();
        assertThat(daemon.wasStarted()).isFalse();
    }

    @Test
    void aPauseThatIsOverStillShowsAndSoDoesAKill() {
        var daemon = script(SERVE);
        daemon.start();
        var started = daemon.lastDisturbed();
        assertThat(script(SERVE).lastDisturbed()).isPresent().isEqualTo(started);

        daemon.pause();
        daemon.resume();
        assertThat(daemon.lastDisturbed()).isPresent().isNotEqualTo(started);

        daemon.kill();
        assertThat(daemon.lastDisturbed()).isEmpty();
    }

    @Test
    void aCrashAtStartNamesTheLog() {
        var daemon = script("echo out of disk >&2; exit 1");

        assertThatThrownBy(daemon::start).hasMessage("script crashed. Log: " + daemon.log());
        assertThat(daemon.log()).hasContent("out of disk");
    }

    @Test
    void aPidThatAnotherProcessHasInheritedIsLeftAlone() throws IOException {
        var daemon = script(SERVE);
        var stranger = new ProcessBuilder("sleep", "60").start();
        try {
            Files.writeString(Files.createDirectory(daemon.directory()).resolve("pid"), "" + stranger.pid());

            assertThat(daemon.isRunning()).isFalse();
            daemon.kill();
            daemon.stop();

            assertThat(stranger.isAlive()).isTrue();
        } finally {
            stranger.destroy();
        }
    }

    private Daemon script(String code) {
        return new Daemon(new Home(temp.resolve("a home")), "script", "script") {
            @Override
            List<Integer> ports() {
                return List.of();
            }

            @Override
            Launch launch() {
                return new Launch(List.of("bash", "-c", code, directory().toString()), Map.of(), Map.of());
            }

            @Override
            boolean answers() {
                return Files.exists(directory().resolve("ready"));
            }
        };
    }
}
