package dev.doorbuster.system.deploy;

import static java.util.stream.Collectors.toMap;

import dev.doorbuster.runner.Release;
import dev.doorbuster.system.FreePorts;
import dev.doorbuster.system.SystemTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.io.function.Uncheck;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The release archive, unpacked once for all tests and prepared as docs/operations.md tells an operator to. */
final class Unpacked {
    static final Path WORK = SystemTest.PROJECT.resolve("system-tests/target/deployment");
    static final Path ROOT = Uncheck.get(Unpacked::unpack);
    static final Path DEPLOY = ROOT.resolve("deploy");

    private Unpacked() {}

    static Path directory(String name) {
        return Uncheck.get(() -> Files.createDirectories(WORK.resolve(name)));
    }

    /** The project as compose resolves it, with these options. */
    static JsonNode compose(String... options) {
        return compose(Map.of(), options);
    }

    static JsonNode compose(Map<String, String> variables, String... options) {
        var command = Stream.of(List.of("docker-compose"), List.of(options), List.of("config", "--format", "json"))
                .flatMap(List::stream)
                .toArray(String[]::new);
        return JsonMapper.shared().readTree(new Shell(DEPLOY.resolve("compose"), variables).run(command));
    }

    static Map<String, String> texts(JsonNode object) {
        return object.propertyStream()
                .collect(toMap(Map.Entry::getKey, entry -> entry.getValue().asString()));
    }

    private static Path unpack() throws IOException {
        if (Files.exists(WORK)) PathUtils.delete(WORK);
        var archive = Release.pack(SystemTest.PROJECT, WORK);
        new Shell(WORK).run("tar", "-xpf", archive.toString());
        Files.delete(archive);
        var root = WORK.resolve(PathUtils.getBaseName(archive));

        new Shell(root).run("deploy/make-secrets", "deploy/compose");
        for (var overlay : List.of("all-in-one", "own-servers")) {
            Files.copy(
                    root.resolve("deploy/compose/.env"),
                    root.resolve("deploy/kubernetes/overlays/" + overlay + "/.env"));
        }
        Files.writeString(root.resolve("deploy/compose/settings.env"), """
                DOORBUSTER_ADMIN_PHONE=
                DOORBUSTER_SITE_URL=https://deals.example.com
                """);
        Files.writeString(root.resolve("deploy/compose/user-service.env"), "DOORBUSTER_SMS_DAILY_CAP=5000\n");
        new Shell(root.resolve("deploy/compose/https")).run("sh", "-c", """
                openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=site -addext subjectAltName=IP:127.0.0.1 \
                -keyout site.key -out site.pem""");
        Files.write(root.resolve("deploy/compose/order-service.env"), alipayAccount());
        return root;
    }

    /** No test pays with it, so any key will do, and its address leads nowhere. */
    private static List<String> alipayAccount() throws IOException {
        KeyPair keys;
        try {
            keys = KeyPairGenerator.getInstance("RSA").generateKeyPair();
        } catch (NoSuchAlgorithmException failure) {
            throw new IOException(failure);
        }
        var base64 = Base64.getEncoder();
        return List.of(
                "DOORBUSTER_ALIPAY_URL=http://127.0.0.1:" + FreePorts.next() + "/gateway.do",
                "DOORBUSTER_ALIPAY_APP_ID=2021000000000001",
                "DOORBUSTER_ALIPAY_SELLER_ID=2088000000000001",
                "DOORBUSTER_ALIPAY_PRIVATE_KEY="
                        + base64.encodeToString(keys.getPrivate().getEncoded()),
                "DOORBUSTER_ALIPAY_PUBLIC_KEY="
                        + base64.encodeToString(keys.getPublic().getEncoded()));
    }
}
