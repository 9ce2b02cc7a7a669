package dev.doorbuster.order.webhook;

import static java.time.temporal.ChronoUnit.MILLIS;
import static java.util.stream.Collectors.groupingBy;

import dev.doorbuster.common.id.Ids;
import dev.doorbuster.common.job.InParallel;
import dev.doorbuster.common.outbox.Outbox;
import dev.doorbuster.common.sql.Databases;
import dev.doorbuster.order.journal.Event;
import dev.doorbuster.order.journal.Journal;
import dev.doorbuster.order.shard.BatchSql;
import dev.doorbuster.order.shard.ShardedDatabases;
import dev.doorbuster.order.webhook.DeliveryTable.Fresh;
import dev.doorbuster.order.webhook.Messages.Lead;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Gatherers;
import java.util.stream.Stream;
import org.springframework.context.event.EventListener;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * Turns the journal's rows into deliveries, and misses none. A cursor over the journal would skip a row that commits
 * late, so the row's own transaction names its order in the outbox. A batch of moves pays one read by primary key for
 * that, and one outbox row if any of its shops has ever added a webhook.
 */
@Component
class News {
    record Batch(List<Lead> leads) {}

    private record Shop(long shopId, int database) {}

    private static final int LEADS_AT_ONCE = 500;
    private static final String FOLLOWED = """
            SELECT shop_id FROM JSON_TABLE(?, '$[*]' COLUMNS (wanted BIGINT PATH '$.shopId')) shops
            STRAIGHT_JOIN webhook_shop ON shop_id = wanted""";

    private final Outbox.Topic<Batch> topic;
    private final Messages messages;
    private final DeliveryTable deliveries;
    private final Dispatcher dispatcher;
    private final BatchSql sql;
    private final Databases databases;
    private final ShardedDatabases pools;
    private final Ids ids;
    private final Clock clock;

    News(
            Outbox outbox,
            Messages messages,
            DeliveryTable deliveries,
            Dispatcher dispatcher,
            BatchSql sql,
            Databases databases,
            ShardedDatabases pools,
            Ids ids,
            Clock clock) {
        this.topic = outbox.topic("webhook-news", Batch.class, this::spread);
        this.messages = messages;
        this.deliveries = deliveries;
        this.dispatcher = dispatcher;
        this.sql = sql;
        this.databases = databases;
        this.pools = pools;
        this.ids = ids;
        this.clock = clock;
    }

    /** From its return on, every database reports the shop's events. */
    void follow(long shopId) {
        databases
                .all()
                .forEach(database -> JdbcClient.create(pools.physical(database))
                        .sql("INSERT IGNORE INTO webhook_shop (shop_id) VALUES (?)")
                        .param(shopId)
                        .update());
    }

    @EventListener
    void note(Journal.Appended appended) {
        var events = appended.events().stream()
                .filter(event -> Messages.tellOf(event.type()))
                .toList();
        var followed = followedShopsOf(events);
        events.stream()
                .filter(event -> followed.contains(event.shopId()) || followed.contains(event.sellerId()))
                .map(event -> new Lead(event.orderId(), event.at().truncatedTo(MILLIS)))
                .collect(groupingBy(lead -> databases.of(lead.orderId())))
                .forEach((database, leads) -> topic.add(database, new Batch(leads)));
    }

    private Set<Long> followedShopsOf(List<Event> events) {
        var shops = events.stream()
                .flatMap(event -> Stream.of(event.shopId(), event.sellerId())
                        .map(shopId -> new Shop(shopId, databases.of(event.orderId()))))
                .distinct()
                .toList();
        return Set.copyOf(sql.query(FOLLOWED, shops, Shop::database, (row, _) -> row.getLong(1)));
    }

    /** The shops of one database get their deliveries also while another is down. */
    private void spread(List<Batch> batches) {
        var leads = batches.stream().flatMap(batch -> batch.leads().stream());
        leads.gather(Gatherers.windowFixed(LEADS_AT_ONCE)).forEach(some -> {
            var byDatabase = messages.read(some).stream().collect(groupingBy(news -> databases.of(news.shopId())));
            InParallel.each(List.copyOf(byDatabase.values()), this::queue);
        });
    }

    private void queue(List<Message> ofOneDatabase) {
        var byShop = ofOneDatabase.stream().collect(groupingBy(Message::shopId));
        var targets = deliveries.targetsOf(byShop.keySet());
        if (targets.isEmpty()) {
            return;
        }
        // An id need only be unique for its webhook.
        long firstId = ids.take(ofOneDatabase.size());
        var now = clock.instant();
        var rows = new ArrayList<Fresh>();
        for (var target : targets) {
            long id = firstId;
            for (var message : byShop.getOrDefault(target.shopId(), List.of())) {
                rows.add(new Fresh(target.hookId(), id++, message, now));
            }
        }
        deliveries.insert(rows);
        dispatcher.wake(targets.getFirst().shopId());
    }
}
