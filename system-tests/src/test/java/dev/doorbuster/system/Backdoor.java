package dev.doorbuster.system;

import dev.doorbuster.client.Client;
import dev.doorbuster.runner.Replica;
import dev.doorbuster.runner.Stack;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;

/** Ways into a stack past its gateways. */
public final class Backdoor {
    private Backdoor() {}

    /** Calls a replica the way another program does. */
    public static Client to(Stack stack, Replica replica) {
        return new Client(replica.url())
                .with("X-Doorbuster-Secret", stack.gatewaySecret())
                .with("X-Doorbuster-Protocol", "2");
    }

    /** Runs a statement as MySQL's root, and keeps its locks until the connection is closed. */
    public static Connection hold(Stack stack, String sql) throws SQLException {
        var server = stack.mysql();
        var connection = DriverManager.getConnection(server.jdbcUrl(), server.user(), server.password());
        connection.setAutoCommit(false);
        try (var statement = connection.createStatement()) {
            statement.execute(sql);
        }
        return connection;
    }
}
