package dev.doorbuster.order.shard;

import com.zaxxer.hikari.HikariDataSource;
import dev.doorbuster.common.sql.Failovers;
import org.springframework.stereotype.Component;

/** Each order database may have a server of its own, and so fails over by itself. */
@Component
class ShardFailovers {
    ShardFailovers(ShardedDatabases databases, Failovers failovers) {
        for (int database = 0; database < Shard.DATABASES; database++) {
            failovers.follow(database, (HikariDataSource) databases.physical(database));
        }
    }
}
