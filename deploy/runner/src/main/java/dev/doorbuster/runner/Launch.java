package dev.doorbuster.runner;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;

/**
 * All that decides how a process runs. Secrets go in {@code environment} or {@code files}, which are written to its
 * directory, and never in {@code command}, which every user of the machine can read.
 */
record Launch(List<String> command, Map<String, String> environment, Map<String, String> files) {
    private static final String JVM_OPTIONS = "jvm.options";

    /** Runs a jar with the images' flags, which {@code options} outrank, and keeps its files in {@code directory}. */
    static Launch ofJar(
            Path jar, Path directory, String imageFlags, List<String> options, Map<String, String> environment) {
        var command = new ArrayList<String>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.add("@" + directory.resolve(JVM_OPTIONS));
        // Transparent huge pages are Linux's.
        if (!System.getProperty("os.name").equals("Linux")) command.add("-XX:+IgnoreUnrecognizedVMOptions");
        for (var property : List.of("java.io.tmpdir", "JM.LOG.PATH", "JM.SNAPSHOT.PATH")) {
            command.add("-D%s=%s".formatted(property, directory));
        }
        command.addAll(options);
        command.addAll(List.of("-jar", jar.toString()));
        return new Launch(command, environment, Map.of(JVM_OPTIONS, imageFlags));
    }

    static String tool(String name) {
        return Arrays.stream(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
                .map(directory -> Path.of(directory, name).toAbsolutePath())
                .filter(Files::isExecutable)
                .findFirst()
                .orElseThrow(() -> new LaunchException(name + " is not on PATH. Use ./doorbuster, which installs it."))
                .toString();
    }

    String fingerprint() {
        var all = List.of(command, new TreeMap<>(environment), new TreeMap<>(files));
        return UUID.nameUUIDFromBytes(all.toString().getBytes(UTF_8)).toString();
    }
}
