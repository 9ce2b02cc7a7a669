package dev.doorbuster.runner;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.http.HttpRequest.BodyPublishers;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tools.jackson.databind.json.JsonMapper;

/** The registry. It starts empty every time, and the services register again by themselves. */
final class Nacos extends Daemon {
    static final String USER = "nacos";

    private final Programs programs;
    private final Settings settings;

    Nacos(Home home, Programs programs, Settings settings) {
        super(home, "nacos", "nacos");
        this.programs = programs;
        this.settings = settings;
    }

    Optional<String> logIn() {
        var form = "username=%s&password=%s".formatted(USER, home.secrets().nacos());
        return Probe.fetch(Probe.request(port(), "/nacos/v3/auth/user/login")
                        .header("Content-Type", "application/x-www-form-urlencoded")
                        .POST(BodyPublishers.ofString(form)))
                .map(body ->
                        JsonMapper.shared().readTree(body).path("accessToken").asString());
    }

    boolean lists(Replica replica, String token) {
        var path = "/nacos/v3/client/ns/instance/list?serviceName=" + replica.name();
        return Probe.fetch(Probe.request(port(), path).header("accessToken", token)).stream()
                .flatMap(body -> JsonMapper.shared().readTree(body).path("data").valueStream())
                .anyMatch(instance -> instance.path("port").asInt() == replica.listedPort());
    }

    @Override
    List<Integer> ports() {
        int port = settings.ports().nacos();
        return List.of(port, port - 1000, port + 1000, port + 1001);
    }

    @Override
    Launch launch() {
        var secrets = home.secrets();
        var options = new ArrayList<>(JvmOptions.ofNacos());
        options.add("-Dnacos.home=" + directory());
        options.add("-Dnacos.logs.path=" + home.logs().resolve("nacos"));
        var environment = Map.of(
                "NACOS_PORT", "" + port(),
                "NACOS_PASSWORD", secrets.nacos(),
                "NACOS_SIGNING_KEY",
                        Base64.getEncoder()
                                .encodeToString(secrets.nacosSigningKey().getBytes(UTF_8)));
        return Launch.ofJar(programs.latest("deploy/nacos"), directory(), programs.imageFlags(), options, environment);
    }

    @Override
    boolean answers() {
        return Probe.fetch(Probe.request(port(), "/nacos/v3/admin/core/state/readiness"))
                .isPresent();
    }
}
