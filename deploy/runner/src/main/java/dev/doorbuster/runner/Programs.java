package dev.doorbuster.runner;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.zip.CRC32;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.io.function.Uncheck;

/** Copies of built programs, named after their content, so that a rebuild never touches the jars of a running one. */
record Programs(Path project, Home home) {
    /** The web build's output. The gateway reads it in place, so a new build shows without a restart. */
    Path pages() {
        return project.resolve("web/dist");
    }

    String imageFlags() {
        return Uncheck.get(() -> Files.readString(project.resolve("deploy/image/jvm.options")));
    }

    /** The jar to run for a module's latest build. */
    Path latest(String module) {
        var target = project.resolve(module).resolve("target");
        var jar = Path.of(module).getFileName() + ".jar";
        if (!Files.exists(target.resolve(jar))) {
            throw new LaunchException(module + " is not built. Run ./doorbuster up or ./doorbuster test.");
        }
        return Uncheck.get(() -> copy(target, jar)).resolve(jar);
    }

    void deleteUnless(Predicate<Path> inUse) {
        Uncheck.run(() -> {
            try (var copies = Files.list(home.programs())) {
                copies.filter(inUse.negate()).forEach(Home::delete);
            }
        });
    }

    private Path copy(Path target, String jar) throws IOException {
        var files = classPath(target, jar);
        var checksum = new CRC32();
        for (var file : files) checksum.update(Files.readAllBytes(target.resolve(file)));
        var copy = home.programs().resolve("%s-%08x".formatted(jar.replace(".jar", ""), checksum.getValue()));
        if (Files.exists(copy)) return copy;

        var draft = Files.createTempDirectory(home.programs(), "draft");
        for (var file : files) {
            PathUtils.createParentDirectories(draft.resolve(file));
            Files.copy(target.resolve(file), draft.resolve(file));
        }
        return Files.move(draft, copy);
    }

    /** From the manifest, because target/lib also keeps the jars of earlier builds. */
    static List<String> classPath(Path target, String jar) throws IOException {
        try (var file = new JarFile(target.resolve(jar).toFile())) {
            var libraries = file.getManifest().getMainAttributes().getValue(Attributes.Name.CLASS_PATH);
            var files = new ArrayList<>(List.of(libraries.split(" ")));
            files.add(jar);
            return files;
        }
    }
}
