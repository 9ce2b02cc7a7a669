package dev.doorbuster.common.routing;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toUnmodifiableMap;

import com.alibaba.cloud.nacos.NacosDiscoveryProperties;
import com.alibaba.cloud.nacos.NacosServiceManager;
import com.alibaba.cloud.nacos.discovery.NacosServiceDiscovery;
import com.alibaba.nacos.api.exception.NacosException;
import com.alibaba.nacos.api.naming.listener.NamingEvent;
import dev.doorbuster.common.job.BackgroundJobs;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.cloud.loadbalancer.annotation.LoadBalancerClients;
import org.springframework.context.annotation.Configuration;

/**
 * Feeds the load balancer from what Nacos pushes and from pings, so that no request waits for either. Nacos alone is
 * not enough (P9): it lists a frozen replica for 20 s or more, and after a restart lists nobody until they register again.
 *
 * <p>FrozenReplicaTest needs it in place of the load balancer's own health check, which has one time limit for both of
 * its cases. At 1 s that refuses calls while the only replica pauses, and at 5 s it keeps calling a frozen one of two.
 */
@Configuration(proxyBeanMethods = false)
@EnableConfigurationProperties(ReplicaHealth.Settings.class)
@LoadBalancerClients(defaultConfiguration = BalancerSetup.class)
public class ReplicaHealth {
    /** A replica answers here with 204 from when it is ready until it begins to stop. */
    public static final String PING_PATH = "/ping";

    /**
     * @param services the services that a program calls. They are followed from the start, so a first call needs no
     *     Nacos
     * @param ping the pause between pings of a service that is being called
     * @param slow a replica that is silent for so long is passed over, if another one answers
     * @param dead a replica that is silent for so long gets no calls, which then fail at once
     * @param unlisted how long a replica that Nacos has dropped is kept while it answers
     */
    @ConfigurationProperties("doorbuster.routes")
    record Settings(
            @DefaultValue List<String> services,
            @DefaultValue("500ms") Duration ping,
            @DefaultValue("1s") Duration slow,
            @DefaultValue("5s") Duration dead,
            @DefaultValue("30s") Duration unlisted) {}

    private final Map<String, Replicas> byService;

    ReplicaHealth(
            Settings settings,
            NacosServiceManager nacos,
            NacosDiscoveryProperties discovery,
            BackgroundJobs jobs,
            Clock clock)
            throws NacosException {
        byService = settings.services().stream()
                .collect(toUnmodifiableMap(
                        name -> name, _ -> new Replicas(settings, clock, new Ping(settings.dead())::send)));
        for (var service : byService.entrySet()) {
            nacos.getNamingService().subscribe(service.getKey(), discovery.getGroup(), event -> {
                if (event instanceof NamingEvent change) {
                    service.getValue()
                            .list(NacosServiceDiscovery.hostToServiceInstanceList(
                                    change.getInstances(), service.getKey()));
                }
            });
        }
        jobs.every(settings.ping(), "pings", () -> {
            byService.values().forEach(Replicas::tick);
            return false;
        });
    }

    public List<String> services() {
        return byService.keySet().stream().sorted().toList();
    }

    Replicas of(String service) {
        return requireNonNull(byService.get(service), service + " is not in doorbuster.routes.services");
    }
}
