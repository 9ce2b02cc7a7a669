package dev.doorbuster.common.sql;

import java.util.stream.IntStream;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * How many databases a service's rows are spread over. The shared tables (outbox, idempotency keys) stand in each, and
 * their {@code shard} column holds the database's number.
 *
 * @param count fixed by the service's code
 */
@ConfigurationProperties("doorbuster.databases")
public record Databases(@DefaultValue("1") int count) {
    /** The database of a buyer id or an order id. */
    public int of(long key) {
        return Math.floorMod(key, count);
    }

    public IntStream all() {
        return IntStream.range(0, count);
    }
}
