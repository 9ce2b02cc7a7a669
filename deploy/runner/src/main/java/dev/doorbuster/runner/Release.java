package dev.doorbuster.runner;

import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import org.apache.commons.io.file.PathUtils;

/** Packs what is built into one archive. It keeps the project's layout, so the script and the images work from it. */
public final class Release {
    private static final List<String> AS_THEY_ARE = List.of(
            "doorbuster",
            "environment.yml",
            "CHANGELOG.md",
            "LICENSE",
            "README.md",
            "docs",
            "web/dist",
            "deploy/compose",
            "deploy/config",
            "deploy/image",
            "deploy/kubernetes",
            "deploy/make-secrets",
            "deploy/monitoring");

    private final Path project;
    private final Path root;

    private Release(Path project, Path root) {
        this.project = project;
        this.root = root;
    }

    /** Returns the archive. It is not compressed, because jars are. */
    public static Path pack(Path project, Path directory) throws IOException {
        var name = "doorbuster-" + version(project);
        var archive = Files.createDirectories(directory).resolve(name + ".tar").toAbsolutePath();
        var draft = Files.createTempDirectory(directory, "draft");
        try {
            new Release(project, draft.resolve(name)).assemble();
            // An operator's passwords and keys may lie among the deployment files.
            var tar = new ProcessBuilder(
                    "tar", "--exclude=*.env", "--exclude=*.key", "--exclude=*.pem", "-cf", archive.toString(), name);
            if (Probe.run(tar.directory(draft.toFile()).redirectError(ProcessBuilder.Redirect.INHERIT)) != 0) {
                throw new LaunchException("could not write " + archive);
            }
            return archive;
        } finally {
            Home.delete(draft);
        }
    }

    private void assemble() throws IOException {
        for (var path : AS_THEY_ARE) {
            try (var files = Files.walk(project.resolve(path))) {
                for (var file : files.filter(Files::isRegularFile).toList())
                    Files.copy(file, placeOf(file), COPY_ATTRIBUTES);
            }
        }
        addProgram("deploy/runner");
        addProgram("deploy/nacos");
        for (var service : Service.values()) addProgram(service.toString());
    }

    /** Shared libraries are copied and not linked, because BuildKit 0.13 fails on hard links in a build context. */
    private void addProgram(String module) throws IOException {
        var target = project.resolve(module).resolve("target");
        for (var file : Programs.classPath(target, Path.of(module).getFileName() + ".jar")) {
            var jar = target.resolve(file);
            Files.copy(jar, placeOf(jar));
        }
    }

    private Path placeOf(Path file) throws IOException {
        var place = root.resolve(project.relativize(file));
        PathUtils.createParentDirectories(place);
        return place;
    }

    private static String version(Path project) throws IOException {
        try (var jar = new JarFile(project.resolve("gateway/target/gateway.jar").toFile())) {
            return jar.getManifest().getMainAttributes().getValue(Attributes.Name.IMPLEMENTATION_VERSION);
        }
    }
}
