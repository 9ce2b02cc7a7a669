package dev.doorbuster.order.shard;

import static java.util.stream.Collectors.groupingBy;

import dev.doorbuster.common.sql.DirectDatabases;
import dev.doorbuster.common.sql.Transactions;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.IncorrectUpdateSemanticsDataAccessException;
import org.springframework.jdbc.core.RowMapper;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import tools.jackson.core.JsonGenerator;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.ValueSerializer;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.module.SimpleModule;

/**
 * Runs a statement for many rows with one text, whatever their number. The rows travel as one JSON array, which the
 * statement's only {@code ?} reads with JSON_TABLE. It goes straight to their database, because ShardingSphere cannot
 * route by what is inside the array. A statement that names a table with {@code ${n}} runs once for each shard that
 * has rows, and any other once for each database.
 */
@Component
public class BatchSql {
    /** A table {@code ids} with the column {@code wanted}, for a batch of bare ids. */
    public static final String IDS = " JSON_TABLE(?, '$[*]' COLUMNS (wanted BIGINT PATH '$')) ids ";

    private static final String TABLE_NUMBER = "${n}";

    /** MySQL reads no time that ends in Z. Its sessions are in UTC. */
    private static final JsonMapper JSON = JsonMapper.builder()
            .addModule(new SimpleModule().addSerializer(Instant.class, new ValueSerializer<>() {
                @Override
                public void serialize(Instant time, JsonGenerator out, SerializationContext context) {
                    out.writeString(
                            LocalDateTime.ofInstant(time, ZoneOffset.UTC).toString());
                }
            }))
            .build();

    private final DirectDatabases databases;

    BatchSql(DirectDatabases databases) {
        this.databases = databases;
    }

    /** {@code keyOf} gives a row's order id or buyer id. */
    public <T, R> List<R> query(String sql, Collection<T> rows, ToLongFunction<T> keyOf, RowMapper<R> reader) {
        return statements(sql, rows, keyOf)
                .flatMap(statement -> statement.query(reader).list().stream())
                .toList();
    }

    public <R> List<R> query(String sql, Collection<Long> keys, RowMapper<R> reader) {
        return query(sql, keys, Long::longValue, reader);
    }

    /** Returns the number of rows that the statement matched. Call it in a transaction. */
    public <T> int update(String sql, Collection<T> rows, ToLongFunction<T> keyOf) {
        Transactions.requireOne();
        return statements(sql, rows, keyOf)
                .mapToInt(JdbcClient.StatementSpec::update)
                .sum();
    }

    public int update(String sql, Collection<Long> keys) {
        return update(sql, keys, Long::longValue);
    }

    /** For a statement that must match one row for each that it is given. */
    public <T> void updateEach(String sql, Collection<T> rows, ToLongFunction<T> keyOf) {
        int matched = update(sql, rows, keyOf);
        if (matched != rows.size()) {
            throw new IncorrectUpdateSemanticsDataAccessException(matched + " of " + rows.size() + " rows: " + sql);
        }
    }

    /** A DATETIME column of a row that a query here has found. */
    public static @Nullable Instant time(ResultSet row, String column) throws SQLException {
        var time = row.getObject(column, LocalDateTime.class);
        return time == null ? null : time.toInstant(ZoneOffset.UTC);
    }

    private <T> Stream<JdbcClient.StatementSpec> statements(String sql, Collection<T> rows, ToLongFunction<T> keyOf) {
        boolean byTable = sql.contains(TABLE_NUMBER);
        Function<T, Shard> targetOf = row -> {
            var shard = Shard.of(keyOf.applyAsLong(row));
            return byTable ? shard : new Shard(shard.database());
        };
        return rows.stream().collect(groupingBy(targetOf)).entrySet().stream()
                .map(part -> JdbcClient.create(databases.of(part.getKey().database()))
                        .sql(sql.replace(
                                TABLE_NUMBER, Integer.toString(part.getKey().table())))
                        .param(JSON.writeValueAsString(part.getValue())));
    }
}
