package dev.doorbuster.shop.activity;

import static java.util.stream.Collectors.joining;

import dev.doorbuster.common.activity.ActivityStore;
import dev.doorbuster.common.activity.Entry;
import dev.doorbuster.common.activity.Entry.ActorKind;
import dev.doorbuster.common.json.WireFormats;
import dev.doorbuster.common.page.Page;
import dev.doorbuster.common.page.Paging;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Timestamp;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.util.Assert;
import tools.jackson.databind.json.JsonMapper;

/** The log's SQL. It has no statement that changes or deletes a row. */
@Component
class ActivityTable implements ActivityStore {
    /** An entry, with the present names of its shop and its key. {@code changes} is JSON. */
    record Row(
            long id,
            Instant at,
            long actorId,
            ActorKind actorKind,
            @Nullable String keyName,
            @Nullable String keyEnding,

            @Nullable Long shopId,
            @Nullable String shopName,
            String action,
            String kind,
            long subjectId,
            @Nullable String subjectName,
            String changes) {}

    /** Entries arrive from several outboxes in any order, so a list goes by their time, and only then by their id. */
    private record Position(Instant at, long id) {
        static Position parse(String cursor) {
            int dot = cursor.indexOf('.');
            var at = Instant.ofEpochMilli(Long.parseLong(cursor, 0, dot, 10));
            Assert.isTrue(!at.isBefore(Instant.EPOCH) && at.isBefore(WireFormats.LAST_IN_MYSQL), "Not a stored time");
            return new Position(at, Long.parseLong(cursor.substring(dot + 1)));
        }

        static String of(Row row) {
            return row.at().toEpochMilli() + "." + row.id();
        }
    }

    private static final String KEEP = """
            INSERT INTO activity (uuid, at, actor_id, actor_kind, shop_id, action, subject_id, subject_name, changes)
            VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) ON DUPLICATE KEY UPDATE id = id""";

    private final JdbcTemplate batches;
    private final JdbcClient jdbc;
    private final JsonMapper json;

    ActivityTable(JdbcTemplate batches, JdbcClient jdbc, JsonMapper json) {
        this.batches = batches;
        this.jdbc = jdbc;
        this.json = json;
    }

    @Override
    public void keep(List<Entry> entries) {
        batches.batchUpdate(KEEP, entries, entries.size(), this::fill);
    }

    /** Newest first. Without {@code shopId}, of every shop and of none. */
    Page<Row> find(@Nullable Long shopId, ActivityFilter filter, Paging paging) {
        var action = filter.action();
        var last = paging.position(Position::parse);
        var where = Stream.of(
                        when(shopId, "activity.shop_id = :shopId"),
                        when(action, filter.namesOneAction() ? "kind = :kind AND action = :action" : "kind = :kind"),
                        when(filter.actorId(), "actor_id = :actorId"),
                        when(filter.actorKind(), "actor_kind = :actorKind"),
                        when(filter.subjectId(), "subject_id = :subjectId"),
                        when(last.orElse(null), "at <= :lastAt AND (at < :lastAt OR activity.id < :lastId)"))
                .collect(joining());
        var found = jdbc.sql("""
                        SELECT activity.id, at, actor_id, actor_kind, api_key.name AS key_name, ends_in AS key_ending, activity.shop_id,
                            shop.name AS shop_name, action, kind, subject_id, subject_name, changes
                        FROM activity FORCE INDEX (%s)
                        LEFT JOIN shop ON shop.id = activity.shop_id
                        LEFT JOIN api_key ON actor_kind = 'KEY' AND api_key.id = actor_id
                        WHERE at >= :from AND at < :to%s ORDER BY at DESC, activity.id DESC LIMIT :rows""".formatted(indexFor(shopId, filter), where))
                .param("shopId", shopId)
                .param("kind", action == null ? null : action.split("\\.", 2)[0])
                .param("action", action)
                .param("actorId", filter.actorId())
                .param("actorKind", Objects.toString(filter.actorKind(), null))
                .param("subjectId", filter.subjectId())
                .params(filter.period().parameters())
                .param("lastAt", last.map(Position::at).map(Timestamp::from).orElse(null))
                .param("lastId", last.map(Position::id).orElse(null))
                .param("rows", paging.rows())
                .query((row, _) -> read(row))
                .list();
        return paging.page(found, Position::of);
    }

    private static String when(@Nullable Object given, String condition) {
        return given == null ? "" : " AND " + condition;
    }

    boolean hasAny(long shopId) {
        return !jdbc.sql("SELECT id FROM activity WHERE shop_id = ? LIMIT 1")
                .param(shopId)
                .query()
                .listOfRows()
                .isEmpty();
    }

    /** Left to itself, MySQL may walk the index of times for its order, through every other shop's rows. */
    private static String indexFor(@Nullable Long shopId, ActivityFilter filter) {
        if (filter.subjectId() != null) {
            return "of_subject";
        }
        if (filter.actorId() != null) {
            return "of_actor";
        }
        if (shopId != null) {
            return filter.action() == null ? "of_shop" : "of_kind_at_shop";
        }
        if (filter.action() != null) {
            return filter.namesOneAction() ? "of_action" : "of_kind";
        }
        return filter.actorKind() == null ? "by_time" : "of_actor_kind";
    }

    private static Row read(ResultSet row) throws SQLException {
        return new Row(
                row.getLong("id"),
                row.getTimestamp("at").toInstant(),
                row.getLong("actor_id"),
                ActorKind.valueOf(row.getString("actor_kind")),
                row.getString("key_name"),
                row.getString("key_ending"),
                row.getObject("shop_id", Long.class),
                row.getString("shop_name"),
                row.getString("action"),
                row.getString("kind"),
                row.getLong("subject_id"),
                row.getString("subject_name"),
                row.getString("changes"));
    }

    private void fill(PreparedStatement row, Entry entry) throws SQLException {
        row.setString(1, entry.uuid().toString());
        row.setTimestamp(2, Timestamp.from(entry.at()));
        row.setLong(3, entry.actorId());
        row.setString(4, entry.actorKind().name());
        row.setObject(5, entry.shopId());
        row.setString(6, entry.action());
        row.setLong(7, entry.subjectId());
        row.setString(8, entry.subjectName());
        row.setString(9, json.writeValueAsString(entry.changes()));
    }
}
