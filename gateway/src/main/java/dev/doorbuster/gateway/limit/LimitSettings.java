package dev.doorbuster.gateway.limit;

import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.util.unit.DataSize;

/**
 * @param perUser the requests a second of one user or API key, at each gateway
 * @param perAddress the requests a second of one address or IPv6 /64, at each gateway
 * @param perAddressInDemo the same in demo mode
 * @param proxies how many of your own proxies, each adding to X-Forwarded-For, stand in front. With too few all clients
 *     share one limit, and with too many they can forge their address
 * @param body the largest body of a request that is no upload
 * @param requestTime how long a request may take from its first byte to its last
 * @param memory what all connections together may hold; by default a quarter of the heap, since a body is copied twice
 */
@ConfigurationProperties("doorbuster.limits")
public record LimitSettings(
        @DefaultValue("100") int perUser,
        @DefaultValue("1000") int perAddress,
        @DefaultValue("1000000") int perAddressInDemo,
        @DefaultValue("0") int proxies,
        @DefaultValue("128KB") DataSize body,
        @DefaultValue("20s") Duration requestTime,
        @Nullable DataSize memory) {
    public long memoryBytes() {
        return memory == null ? Runtime.getRuntime().maxMemory() / 4 : memory.toBytes();
    }
}
