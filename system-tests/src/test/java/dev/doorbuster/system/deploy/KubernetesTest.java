package dev.doorbuster.system.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.runner.Service;
import dev.doorbuster.system.FreePorts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyPairGenerator;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;

/** Asks a real API server, on loopback. It has no nodes, so it judges the objects and runs nothing. */
@Tag("slow")
class KubernetesTest {
    private static final String TOKEN = UUID.randomUUID().toString();
    private static final Path KUBERNETES = Unpacked.DEPLOY.resolve("kubernetes");
    private static final Manifests ALL = Manifests.ALL_IN_ONE;
    private static final List<Process> servers = new ArrayList<>();
    private static Shell client;

    @BeforeAll
    static void startApiServer() throws Exception {
        var store = "http://127.0.0.1:" + FreePorts.next();
        servers.add(new Shell(Unpacked.directory("etcd"))
                .start(
                        "etcd",
                        "--listen-client-urls=" + store,
                        "--advertise-client-urls=" + store,
                        "--listen-peer-urls=http://127.0.0.1:" + FreePorts.next()));

        var home = Unpacked.directory("api-server");
        var key = KeyPairGenerator.getInstance("RSA")
                .generateKeyPair()
                .getPrivate()
                .getEncoded();
        Files.writeString(
                home.resolve("key"),
                "-----BEGIN %1$s-----\n%2$s\n-----END %1$s-----\n"
                        .formatted("PRIVATE KEY", Base64.getMimeEncoder().encodeToString(key)));
        Files.writeString(home.resolve("tokens"), TOKEN + ",test,test,system:masters\n");
        int port = FreePorts.next();
        servers.add(new Shell(home)
                .start(
                        "kube-apiserver",
                        "--etcd-servers=" + store,
                        "--bind-address=127.0.0.1",
                        "--advertise-address=127.0.0.1",
                        "--secure-port=" + port,
                        "--endpoint-reconciler-type=none",
                        "--cert-dir=.",
                        "--token-auth-file=tokens",
                        "--service-cluster-ip-range=10.0.0.0/24",
                        "--service-account-issuer=test",
                        "--service-account-key-file=key",
                        "--service-account-signing-key-file=key"));

        Files.writeString(home.resolve("config"), """
                current-context: test
                contexts: [{name: test, context: {cluster: test, user: test}}]
                clusters: [{name: test, cluster: {server: "https://127.0.0.1:%s", certificate-authority: apiserver.crt}}]
                users: [{name: test, user: {token: "%s"}}]
                """.formatted(port, TOKEN));
        client = new Shell(KUBERNETES)
                .with("KUBECONFIG", home.resolve("config"))
                .with("KUBECACHEDIR", home.resolve("cache"));
        Shell.await()
                .failFast("a server died; see " + home, () -> !servers.stream().allMatch(Process::isAlive))
                .until(() -> client.attempt("kubectl", "get", "--raw=/readyz").exit() == 0);
        client.run("kubectl", "apply", "-f", "base/namespace.yaml");
    }

    @AfterAll
    static void stopApiServer() {
        servers.forEach(Process::destroyForcibly);
    }

    /** The base, each overlay, and each component by itself on the base. */
    static List<Path> variants() throws IOException {
        var variants = new ArrayList<>(List.of(KUBERNETES.resolve("base")));
        try (var overlays = Files.list(KUBERNETES.resolve("overlays"));
                var components = Files.list(KUBERNETES.resolve("components"))) {
            variants.addAll(overlays.toList());
            for (var component : components.map(Path::getFileName).toList()) {
                var variant = Files.createDirectories(KUBERNETES.resolve("with-" + component));
                Files.writeString(
                        variant.resolve("kustomization.yaml"),
                        "resources: [../base]\ncomponents: [../components/%s]\n".formatted(component));
                variants.add(variant);
            }
        }
        return variants;
    }

    @ParameterizedTest
    @MethodSource("variants")
    void theApiServerTakesEveryVariantWithoutAWarning(Path variant) {
        assertThat(client.run("kubectl", "apply", "--dry-run=server", "--warnings-as-errors", "-k", variant.toString()))
                .contains("deployment.apps/voucher-service created");
    }

    @Test
    void anUnrestrictedPodWouldBeNoticed() {
        var result = client.attempt(
                "kubectl",
                "-n",
                "doorbuster",
                "create",
                "deployment",
                "lax",
                "--image=lax",
                "--dry-run=server",
                "--warnings-as-errors");

        assertThat(result.exit()).isNotZero();
        assertThat(result.output()).contains("restricted");
    }

    @ParameterizedTest
    @EnumSource
    void eachProgramHasItsOwnAutoscalerBudgetAndName(Service service) {
        var name = service.toString();
        var labels = ALL.find(name, "Deployment").orElseThrow().requiredAt("/spec/template/metadata/labels");

        assertThat(labels.get("app").asString()).isEqualTo(name);
        assertThat(spec(name, "HorizontalPodAutoscaler")
                        .at("/scaleTargetRef/name")
                        .asString())
                .isEqualTo(name);
        assertThat(spec(name, "PodDisruptionBudget").at("/selector/matchLabels"))
                .isEqualTo(labels);
        assertThat(spec(name, "Service").get("selector")).isEqualTo(labels);
        assertThat(ALL.container(name).get("image").asString()).contains("/" + name + ":");
    }

    /** So what ImageTest starts is what both would start. */
    @Test
    void everyContainerHasTheVariablesAndTheCommandThatItHasInCompose() {
        var services = Unpacked.compose("--profile", "monitoring").get("services");

        assertThat(services.properties()).hasSize(11).allSatisfy(entry -> {
            var name = entry.getKey().replace("nginx", "web");
            var inCompose = entry.getValue();
            assertThat(ALL.environment(name)).as(name).isEqualTo(Unpacked.texts(inCompose.path("environment")));
            assertThat(ALL.container(name).path("command"))
                    .as(name)
                    .containsExactlyElementsOf(
                            inCompose.path(inCompose.hasNonNull("entrypoint") ? "entrypoint" : "command"));
        });
    }

    @Test
    void everyMountedFileAndEveryBackendExists() {
        assertThat(ALL.ofKind("Deployment", "StatefulSet")).allSatisfy(workload -> {
            for (var reference : workload.findValues("configMap")) {
                var files = workload.findValuesAsString("subPath").stream()
                        .filter(path -> path.contains("."))
                        .toList();
                assertThat(ALL.data("ConfigMap", reference).propertyNames()).containsAll(files);
            }
        });
        assertThat(spec("doorbuster", "Ingress").findValues("service"))
                .hasSize(2)
                .allSatisfy(backend -> {
                    var service = spec(backend.get("name").asString(), "Service");
                    assertThat(service.findValues("name")).contains(backend.at("/port/name"));
                    assertThat(ALL.find(service.at("/selector/app").asString(), "Deployment"))
                            .isPresent();
                });
    }

    private static JsonNode spec(String name, String kind) {
        return ALL.find(name, kind).orElseThrow().get("spec");
    }
}
