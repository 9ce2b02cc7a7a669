package dev.doorbuster.runner;

import java.util.ArrayList;
import java.util.List;

/** All tuning of the local JVMs. The heaps keep the five services within 3 GB resident. */
final class JvmOptions {
    private static final List<String> EVERY_JVM = List.of(
            "-XX:+UseSerialGC",
            "-XX:+UseCompactObjectHeaders",
            "-XX:+UseTransparentHugePages",
            // What outlives two collections here stays for good, and copying it again only lengthens the pauses.
            "-XX:MaxTenuringThreshold=2",
            "-XX:+ExitOnOutOfMemoryError",
            // Or loading the frameworks sets off several full collections.
            "-XX:MetaspaceSize=192m",
            // Checking the bytecode of our own jars takes a fifth of a start.
            "-XX:+UnlockDiagnosticVMOptions",
            "-XX:-BytecodeVerificationRemote",
            "--sun-misc-unsafe-memory-access=allow");

    /** Halves the optimising compiler's work on Reactor and Netty, which on two cores would go on for minutes of load. */
    private static final List<String> SMALL_COMPILATIONS = List.of(
            "-XX:FreqInlineSize=100", "-XX:InlineSmallCode=1000", "-XX:MaxInlineLevel=6", "-XX:LoopOptsCount=5");

    private static final String QUICK_START = "-XX:TieredStopAtLevel=1";

    private JvmOptions() {}

    static List<String> ofNacos() {
        var options = new ArrayList<>(EVERY_JVM);
        options.addAll(List.of("-Xms128m", "-Xmx384m", QUICK_START));
        return options;
    }

    static List<String> of(Service service, Mode mode) {
        int heapMegabytes = switch (service) {
            case GATEWAY, SHOP_SERVICE, VOUCHER_SERVICE, ORDER_SERVICE -> 384;
            case USER_SERVICE -> 192;
        };
        var options = new ArrayList<>(EVERY_JVM);
        options.addAll(List.of("-Xms" + heapMegabytes + "m", "-Xmx" + heapMegabytes + "m"));
        // Their code runs once a batch, too seldom for the optimising compiler to earn back the CPU that it takes.
        if (mode != Mode.FULL || service == Service.VOUCHER_SERVICE || service == Service.ORDER_SERVICE)
            options.add(QUICK_START);
        if (service == Service.GATEWAY) options.addAll(SMALL_COMPILATIONS);
        var extra = System.getenv().getOrDefault("DOORBUSTER_JAVA_OPTIONS", "");
        if (!extra.isBlank()) options.addAll(List.of(extra.strip().split("\\s+")));
        return options;
    }
}
