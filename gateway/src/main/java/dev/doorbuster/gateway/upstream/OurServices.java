package dev.doorbuster.gateway.upstream;

import java.util.List;
import org.springframework.boot.context.properties.ConfigurationProperties;

/**
 * The services that are found through Nacos, by name.
 *
 * @param services the names that {@code lb://} routes may use
 */
@ConfigurationProperties("doorbuster.routes")
public record OurServices(List<String> services) {}
