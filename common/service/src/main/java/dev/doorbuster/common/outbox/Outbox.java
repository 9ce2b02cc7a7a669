package dev.doorbuster.common.outbox;

import dev.doorbuster.common.caller.Caller;
import dev.doorbuster.common.sql.DatabaseJobs;
import dev.doorbuster.common.sql.Databases;
import dev.doorbuster.common.sql.Transactions;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.List;
import java.util.Queue;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Import;
import tools.jackson.databind.json.JsonMapper;

/**
 * The durable queue between services. A message is a row written in its sender's transaction, so it exists exactly
 * when the change does (P3), and it is sent until its receiver acknowledges it (P9). Receivers must bear repeats.
 */
@Configuration(proxyBeanMethods = false)
@EnableConfigurationProperties(Outbox.Settings.class)
@Import({OutboxTable.class, OutboxMeters.class, StuckRowsController.class})
public class Outbox {
    /**
     * @param batch the most rows sent in one call
     * @param poll how soon a row is found that another replica left behind
     * @param gather the pause after a call, in which a rush gathers into a larger and cheaper batch
     * @param lease how long a row that is being sent is hidden from other replicas
     * @param maxBackoff the longest wait between attempts during an outage
     * @param rejectedBackoff the longest wait between attempts at a row that its receiver cannot take
     */
    @ConfigurationProperties("doorbuster.outbox")
    record Settings(
            @DefaultValue("100") int batch,
            @DefaultValue("1s") Duration poll,
            @DefaultValue("200ms") Duration gather,
            @DefaultValue("5s") Duration lease,
            @DefaultValue("4s") Duration maxBackoff,
            @DefaultValue("1m") Duration rejectedBackoff) {}

    /** Where messages of one kind are added. */
    public interface Topic<T> {
        /** Adds messages to the current transaction, in the database of {@code shardKey}. */
        void addAll(long shardKey, List<T> messages);

        default void add(long shardKey, T message) {
            addAll(shardKey, List.of(message));
        }

        /** For a service with one database. */
        default void add(T message) {
            add(0, message);
        }
    }

    /** Published in the transaction in which an admin makes a stuck row due. */
    public record Retried(Caller admin, String service, int shard, long id, String topic) {}

    private static final ScopedValue<Queue<Runnable>> SEND_AT_ONCE = ScopedValue.newInstance();

    private final OutboxTable table;
    private final OutboxMeters meters;
    private final Settings settings;
    private final Databases databases;
    private final Transactions transactions;
    private final DatabaseJobs.Lookout lookout;
    private final JsonMapper json;

    Outbox(
            OutboxTable table,
            OutboxMeters meters,
            Settings settings,
            Databases databases,
            Transactions transactions,
            DatabaseJobs jobs,
            JsonMapper json) {
        this.table = table;
        this.meters = meters;
        this.settings = settings;
        this.databases = databases;
        this.transactions = transactions;
        this.lookout = jobs.lookout(settings.poll(), "outbox", table::anyDue);
        this.json = json;
    }

    /** Declares a topic, from a constructor. {@code receiver} acknowledges a batch by returning. */
    public <T> Topic<T> topic(String name, Class<T> type, Consumer<List<T>> receiver) {
        return topicSkippingLocked(name, type, messages -> {
            receiver.accept(messages);
            return List.of();
        });
    }

    /** {@code receiver} returns the messages that met a locked row. Those come again soon, and hold up no other (P10). */
    public <T> Topic<T> topicSkippingLocked(String name, Class<T> type, Function<List<T>, Collection<T>> receiver) {
        return declare(name, type, receiver, Relay::batchRound);
    }

    /**
     * For a receiver that makes a slow call for each message: they go one by one, {@code atOnce} for each database. It
     * returns false for one that met a locked row.
     */
    public <T> Topic<T> topicInParallelSkippingLocked(String name, Class<T> type, int atOnce, Predicate<T> receiver) {
        return declare(
                name,
                type,
                lone -> lone.stream().filter(receiver.negate()).toList(),
                (relay, shard) -> relay.parallelRound(shard, atOnce));
    }

    private <T> Topic<T> declare(
            String name,
            Class<T> type,
            Function<List<T>, Collection<T>> receiver,
            BiPredicate<Relay<T>, Integer> round) {
        meters.watch(name);
        var relay = new Relay<>(table, settings, name, payload -> json.readValue(payload, type), receiver);
        var rounds = lookout.wakes("outbox-" + name, shard -> round.test(relay, shard));
        return (shardKey, messages) -> {
            if (messages.isEmpty()) {
                return;
            }
            int shard = databases.of(shardKey);
            var payloads = messages.stream().map(json::writeValueAsString).toList();
            if (SEND_AT_ONCE.isBound()) {
                var rows = table.insert(shard, name, payloads, settings.lease());
                transactions.afterCommit(() -> SEND_AT_ONCE.get().add(() -> rows.forEach(relay::tryOnce)));
            } else {
                table.insert(shard, name, payloads, Duration.ZERO);
                transactions.afterCommit(rounds.get(shard)::wake);
            }
        };
    }

    /**
     * Runs {@code work}, outside any transaction, then tries once to send what it committed, so that the caller's next
     * request finds the effect. What fails is sent later as usual.
     */
    public void sendingAtOnce(Runnable work) {
        var sends = new ArrayDeque<Runnable>();
        ScopedValue.where(SEND_AT_ONCE, sends).run(() -> {
            try {
                work.run();
            } finally {
                while (!sends.isEmpty()) { // A receiver may commit messages of its own.
                    sends.remove().run();
                }
            }
        });
    }
}
