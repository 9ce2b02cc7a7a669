package dev.doorbuster.runner;

import java.util.ArrayList;
import java.util.List;

/** What the launcher adds to the images' flags, which are in deploy/image/jvm.options. */
final class JvmOptions {
    private static final String FIRST_TIER_ONLY = "-XX:TieredStopAtLevel=1";

    private JvmOptions() {}

    static List<String> ofNacos() {
        return List.of("-Xms128m", "-Xmx384m", FIRST_TIER_ONLY);
    }

    static List<String> of(Service service, Mode mode) {
        // In place of a container's limit. These keep the five programs within 3 GB resident.
        int memoryMegabytes = switch (service) {
            case GATEWAY, SHOP_SERVICE, VOUCHER_SERVICE, ORDER_SERVICE -> 768;
            case USER_SERVICE -> 384;
        };
        var options = new ArrayList<>(List.of("-XX:MaxRAM=" + memoryMegabytes + "m"));
        if (mode != Mode.FULL) options.add(FIRST_TIER_ONLY);
        var extra = System.getenv().getOrDefault("DOORBUSTER_JAVA_OPTIONS", "");
        if (!extra.isBlank()) options.addAll(List.of(extra.strip().split("\\s+")));
        return options;
    }
}
