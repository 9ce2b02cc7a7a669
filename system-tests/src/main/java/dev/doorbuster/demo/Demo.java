package dev.doorbuster.demo;

import dev.doorbuster.runner.HelpOption;
import dev.doorbuster.runner.LaunchException;
import dev.doorbuster.runner.Service;
import dev.doorbuster.runner.Stack;
import java.time.Duration;
import java.util.function.UnaryOperator;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The demo command. */
@Command(name = "./doorbuster demo", description = "Shows Doorbuster at work, on the stack of ./doorbuster up.")
public final class Demo {
    private static final Duration SHOPPERS_PAUSE = Duration.ofMillis(200);

    @Mixin
    HelpOption help = new HelpOption();

    public static void main(String[] args) {
        System.exit(new CommandLine(new Demo()).execute(args));
    }

    @Command(name = "scale", description = "Under load, goes from one replica to three, kills one, and goes back.")
    int scale(
            @Parameters(
                            paramLabel = "SERVICE",
                            defaultValue = "voucher-service",
                            description = "Default: ${DEFAULT-VALUE}.")
                    String name,
            @Option(
                            names = "--seconds",
                            paramLabel = "N",
                            defaultValue = "6",
                            description = "Of each step. Default: ${DEFAULT-VALUE}.")
                    int seconds) {
        try {
            var service = Service.named(name);
            if (seconds < 1 || seconds > 300) throw new LaunchException("--seconds must be from 1 to 300.");
            var stack = Stack.fromEnvironment();
            stack.up(UnaryOperator.identity());
            new ScaleDemo(stack, service, Duration.ofSeconds(seconds), SHOPPERS_PAUSE, IO::println).run();
            return 0;
        } catch (LaunchException | AssertionError failure) { // The API client reports a refusal as the latter.
            System.err.println("doorbuster: " + failure.getMessage());
            return 1;
        }
    }
}
