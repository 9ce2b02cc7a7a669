package dev.doorbuster.testing;

import static java.util.Objects.requireNonNullElse;

import dev.doorbuster.client.Client;
import dev.doorbuster.client.Metrics;
import java.net.URI;
import java.time.Clock;
import java.util.HashMap;
import java.util.Map;
import org.springframework.beans.factory.config.ConfigurableListableBeanFactory;
import org.springframework.beans.factory.support.BeanDefinitionRegistry;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.context.ConfigurableApplicationContext;

/** One replica of a service in this JVM, on a free port, under the profile {@code test}. */
public final class RunningService implements AutoCloseable {
    static final String SECRET_HEADER = "X-Doorbuster-Secret";
    static final String SECRET = "the-secret-of-a-service-that-is-tested-alone";

    /** It follows Nacos. Without it, the load balancer takes its replicas from the settings. */
    private static final String ROUTING = "dev.doorbuster.common.routing.";

    private static final Map<String, String> ALONE = Map.of(
            "server.address", "127.0.0.1",
            "server.port", "0",
            "server.shutdown", "immediate",
            "management.server.port", "",
            "spring.cloud.nacos.discovery.enabled", "false",
            "doorbuster.secret", SECRET,
            "doorbuster.demo", "true",
            "doorbuster.rehearsal.rounds", "1",
            "logging.threshold.console", "off",
            "logging.file.name", "target/service.log");

    private final ConfigurableApplicationContext context;

    RunningService(Class<?> application, Map<String, String> settings, Clock clock) {
        var all = new HashMap<>(ALONE);
        all.putAll(settings);
        context = new SpringApplicationBuilder(application)
                .profiles("test")
                .registerShutdownHook(false)
                .initializers(starting -> starting.addBeanFactoryPostProcessor(beans -> isolate(beans, clock)))
                .run(all.entrySet().stream().map(setting -> "--" + setting).toArray(String[]::new));
    }

    public URI url() {
        return URI.create("http://127.0.0.1:" + context.getEnvironment().getRequiredProperty("local.server.port"));
    }

    /** Calls it the way another service does. */
    public Client internal() {
        return new Client(url()).with(SECRET_HEADER, SECRET).with("X-Doorbuster-Protocol", "2");
    }

    public Metrics metrics() {
        return Metrics.of(url());
    }

    public <T> T bean(Class<T> type) {
        return context.getBean(type);
    }

    @Override
    public void close() {
        context.close();
    }

    private static void isolate(ConfigurableListableBeanFactory beans, Clock clock) {
        var definitions = (BeanDefinitionRegistry) beans;
        for (var name : beans.getBeanDefinitionNames()) {
            var type = requireNonNullElse(beans.getBeanDefinition(name).getBeanClassName(), "");
            if (type.startsWith(ROUTING) || name.contains(ROUTING)) definitions.removeBeanDefinition(name);
        }
        definitions.removeBeanDefinition("clock");
        beans.registerSingleton("clock", clock);
    }
}
