package dev.doorbuster.system.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.runner.Service;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

@Tag("slow")
class ComposeTest {
    private static final JsonNode PRODUCTION = Unpacked.compose();

    @Test
    void onlyNginxPublishesAPortAndNothingPinsAServiceToOneReplica() {
        assertThat(published(PRODUCTION)).containsExactly("nginx 0.0.0.0:80");
        assertThat(PRODUCTION.get("services")).allSatisfy(service -> {
            assertThat(service.has("container_name")).isFalse();
            assertThat(service.has("healthcheck")).isTrue();
        });
        assertThat(PRODUCTION.findValues("DOORBUSTER_DEMO")).isEmpty();
    }

    @Test
    void demoModeAndGrafanaStayOnLoopbackAndApartFromProductionsData() {
        var demo = Unpacked.compose("-f", "compose.yaml", "-f", "compose.demo.yaml", "--profile", "monitoring");

        assertThat(published(demo)).containsExactlyInAnyOrder("nginx 127.0.0.1:8080", "grafana 127.0.0.1:3000");
        assertThat(demo.get("services").findValuesAsString("DOORBUSTER_DEMO"))
                .hasSameSizeAs(Service.values())
                .containsOnly("true");
        assertThat(demo.toString()).doesNotContain("DOORBUSTER_ALIPAY_", "DOORBUSTER_SMS_", "DOORBUSTER_SITE_URL");
        assertThat(demo.requiredAt("/volumes/mysql/name")).isNotEqualTo(PRODUCTION.requiredAt("/volumes/mysql/name"));
        assertThat(demo.findValuesAsString("source"))
                .filteredOn(source -> source.startsWith("/"))
                .isNotEmpty()
                .allSatisfy(mounted -> assertThat(Path.of(mounted)).exists());
    }

    @Test
    void withHttpsThePlainSiteIsNotPublished() {
        var nginx = Unpacked.compose("-f", "compose.yaml", "-f", "compose.https.yaml")
                .at("/services/nginx/ports");

        assertThat(nginx.findValuesAsString("target")).containsExactlyInAnyOrder("8443", "8082");
        assertThat(nginx.findValuesAsString("host_ip")).containsOnly("0.0.0.0");
    }

    @Test
    void aMirrorStandsInForDockerHubEverywhere() throws IOException {
        var services = Unpacked.compose(Map.of("MIRROR", "mirror.example"), "--profile", "monitoring")
                .get("services");

        for (var service : services) {
            if (service.has("build")) {
                assertThat(service.at("/build/args/MIRROR").asString()).isEqualTo("mirror.example");
                assertThat(service.at("/build/args/BUILDKIT_SYNTAX").asString()).startsWith("mirror.example/");
                assertThat(Files.readAllLines(Unpacked.ROOT.resolve(
                                service.at("/build/dockerfile").asString())))
                        .filteredOn(line -> line.startsWith("FROM "))
                        .singleElement()
                        .asString()
                        .startsWith("FROM ${MIRROR}/");
            } else {
                assertThat(service.get("image").asString()).startsWith("mirror.example/");
            }
        }
    }

    @Test
    void nacosStartsWithoutLoggingItsSigningKey(@TempDir Path home) throws IOException {
        Files.writeString(Files.createDirectory(home.resolve("bin")).resolve("docker-startup.sh"), """
                set -x
                [[ -z $NACOS_AUTH_TOKEN ]] || echo started
                """);
        var script = PRODUCTION.at("/services/nacos/entrypoint/1").asString();

        assertThat(new Shell(home).with("NACOS_AUTH_TOKEN", "key").run("sh", Unpacked.DEPLOY + script))
                .isEqualTo("started");
    }

    @Test
    void aProvidersSettingsReachOnlyTheirService() {
        Map.of("user-service", "DOORBUSTER_SMS_DAILY_CAP", "order-service", "DOORBUSTER_ALIPAY_PRIVATE_KEY")
                .forEach((service, variable) -> assertThat(
                                PRODUCTION.get("services").findValues(variable))
                        .containsExactly(PRODUCTION.requiredAt("/services/" + service + "/environment/" + variable)));
    }

    @Test
    void withoutSecretsItSaysHowToMakeThem() {
        var result = new Shell(Unpacked.DEPLOY.resolve("compose"))
                .attempt("docker-compose", "--env-file", "/dev/null", "config");

        assertThat(result.exit()).isNotZero();
        assertThat(result.output()).contains("make-secrets");
    }

    @Test
    void secretsAreDistinctPrivateAndNeverOverwritten() throws IOException {
        var file = Unpacked.DEPLOY.resolve("compose/.env");
        var secrets = Files.readAllLines(file);

        assertThat(new Shell(Unpacked.DEPLOY)
                        .attempt("./make-secrets", "compose")
                        .exit())
                .isOne();

        assertThat(Files.readAllLines(file))
                .isEqualTo(secrets)
                .map(line -> line.split("=", 2)[1])
                .doesNotHaveDuplicates();
        assertThat(Files.getPosixFilePermissions(file))
                .allMatch(permission -> permission.name().startsWith("OWNER"));
    }

    private static List<String> published(JsonNode project) {
        return project.get("services")
                .propertyStream()
                .flatMap(service -> service.getValue()
                        .path("ports")
                        .valueStream()
                        .map(port -> "%s %s:%s"
                                .formatted(
                                        service.getKey(),
                                        port.path("host_ip").asString("*"),
                                        port.get("published").asString())))
                .toList();
    }
}
