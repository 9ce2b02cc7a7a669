package dev.doorbuster.bench;

import dev.doorbuster.runner.Stack;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A checkout of the release, commit cdad169. All in which the benchmark treats it differently is here. */
record Release(Path checkout) {
    Release {
        checkout = checkout.toAbsolutePath();
        if (!Files.isExecutable(checkout.resolve("doorbuster"))) {
            throw new BenchFailure("--release: %s is not a checkout of Doorbuster.".formatted(checkout));
        }
    }

    /** By its own launcher, so with its own build, tools and JVM flags. Ours can read the home that it writes. */
    void start(Stack stack, int port) throws IOException, InterruptedException {
        var launcher =
                new ProcessBuilder(checkout.resolve("doorbuster").toString(), "up", "--mode=full", "--port=" + port);
        launcher.environment().put("DOORBUSTER_HOME", stack.home().toString());
        launcher.environment().remove("DOORBUSTER_JAVA_OPTIONS");
        if (launcher.inheritIO().start().waitFor() != 0) {
            throw new BenchFailure("The release in %s did not start.".formatted(checkout));
        }
    }

    Doorbuster connect(Stack stack, int buyers) {
        return new Doorbuster("release", stack, token -> "{session}:" + Sessions.sha256(token), buyers);
    }
}
