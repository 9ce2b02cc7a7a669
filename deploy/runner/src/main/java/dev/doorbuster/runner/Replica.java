package dev.doorbuster.runner;

import static java.util.Map.entry;

import java.net.URI;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** One process of a service, in demo mode and on loopback. Replicas are numbered from 1. */
public final class Replica extends Daemon {
    public static final String ADMIN_PHONE = "13800000000";

    private final Programs programs;
    private final Settings settings;
    private final Wiring wiring;
    private final Service service;
    private final int number;

    Replica(Home home, Programs programs, Settings settings, Wiring wiring, Service service, int number) {
        super(home, service.toString(), service + "-" + number);
        this.programs = programs;
        this.settings = settings;
        this.wiring = wiring;
        this.service = service;
        this.number = number;
    }

    public Service service() {
        return service;
    }

    public int number() {
        return number;
    }

    public URI url() {
        return Probe.request(port(), "").build().uri();
    }

    /** Where /actuator is. */
    public URI managementUrl() {
        return Probe.request(managementPort(), "").build().uri();
    }

    int listedPort() {
        return Integer.parseInt(wiring.of(this).getOrDefault(Wiring.LISTED_PORT, "" + port()));
    }

    boolean isWanted() {
        return number <= settings.replicas(service);
    }

    @Override
    List<Integer> ports() {
        return List.of(settings.ports().http(service, number), managementPort());
    }

    @Override
    Launch launch() {
        var options = new ArrayList<>(JvmOptions.of(service, settings.mode()));
        options.add("-Dcom.alibaba.nacos.client.local.ip=" + Ports.HOST);
        if (settings.mode() == Mode.TEST) options.add("-Duser.timezone=" + (number == 1 ? "UTC" : "Asia/Shanghai"));
        var environment = new HashMap<>(environment());
        if (settings.mode() != Mode.FULL) environment.put("DOORBUSTER_REHEARSAL_ROUNDS", "1");
        environment.putAll(home.environment(service));
        environment.putAll(wiring.of(this));
        environment.values().removeIf(String::isEmpty);
        return Launch.ofJar(programs.latest(name()), directory(), programs.imageFlags(), options, environment);
    }

    @Override
    boolean answers() {
        return Probe.fetch(Probe.request(managementPort(), "/actuator/health/readiness"))
                .isPresent();
    }

    private int managementPort() {
        return settings.ports().management(service, number);
    }

    private Map<String, String> environment() {
        var ports = settings.ports();
        var secrets = home.secrets();
        return Map.ofEntries(
                entry("SERVER_ADDRESS", Ports.HOST),
                entry("SERVER_PORT", "" + port()),
                entry("MANAGEMENT_SERVER_ADDRESS", Ports.HOST),
                entry("MANAGEMENT_SERVER_PORT", "" + managementPort()),
                entry("DOORBUSTER_SECRET", secrets.gateway()),
                entry("DOORBUSTER_DEMO", "true"),
                entry("DOORBUSTER_ADMIN_PHONE", ADMIN_PHONE),
                entry("DOORBUSTER_WEB_DIRECTORY", programs.pages().toString()),
                entry("DOORBUSTER_MYSQL_ADDRESS", Ports.HOST + ":" + ports.mysql()),
                entry("DOORBUSTER_MYSQL_SSL_MODE", "DISABLED"),
                entry("DOORBUSTER_MYSQL_PASSWORD", secrets.mysqlServices()),
                entry("SPRING_DATA_REDIS_HOST", Ports.HOST),
                entry("SPRING_DATA_REDIS_PORT", "" + ports.redis()),
                entry("SPRING_DATA_REDIS_PASSWORD", secrets.redis()),
                entry("SPRING_CLOUD_NACOS_DISCOVERY_SERVER_ADDR", Ports.HOST + ":" + ports.nacos()),
                entry("SPRING_CLOUD_NACOS_DISCOVERY_IP", Ports.HOST),
                entry("SPRING_CLOUD_NACOS_DISCOVERY_USERNAME", Nacos.USER),
                entry("SPRING_CLOUD_NACOS_DISCOVERY_PASSWORD", secrets.nacos()));
    }
}
