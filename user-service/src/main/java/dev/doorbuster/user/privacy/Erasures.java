package dev.doorbuster.user.privacy;

import dev.doorbuster.common.outbox.Outbox;
import dev.doorbuster.common.sql.DatabaseJobs;
import dev.doorbuster.common.sql.Transactions;
import dev.doorbuster.user.address.Addresses;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.stereotype.Component;

/**
 * Has every service erase a deleted account's personal data. They are told at once, and again a little later, when any
 * request that raced the deletion has ended. For as long as one has something left, such as the receiver of an open
 * order, the rounds go on.
 */
@Component
class Erasures {
    /**
     * @param again the pause between the rounds that erase a deleted account's data
     * @param sweep how often accounts whose round is due are looked for
     * @param parallel the most erasures in flight to one service
     */
    @ConfigurationProperties("doorbuster.erasures")
    record Settings(
            @DefaultValue("1m") Duration again,
            @DefaultValue("10s") Duration sweep,
            @DefaultValue("4") int parallel) {}

    record Erasure(long userId) {}

    @Mapper
    interface RoundMapper {
        @Update("UPDATE account SET erase_at = #{at} WHERE id = #{id} AND deleted_at IS NOT NULL")
        void schedule(long id, @Nullable Instant at);

        @Select("SELECT id FROM account FORCE INDEX (erasures) WHERE erase_at <= #{now} LIMIT 1 FOR UPDATE SKIP LOCKED")
        Optional<Long> lockDue(Instant now);
    }

    private final List<Outbox.Topic<Erasure>> topics;
    private final RoundMapper mapper;
    private final Addresses addresses;
    private final Transactions transactions;
    private final Settings settings;
    private final Clock clock;

    Erasures(
            DataHolder.Shops shops,
            DataHolder.Vouchers vouchers,
            DataHolder.Orders orders,
            RoundMapper mapper,
            Addresses addresses,
            Transactions transactions,
            Outbox outbox,
            DatabaseJobs jobs,
            Settings settings,
            Clock clock) {
        this.mapper = mapper;
        this.addresses = addresses;
        this.transactions = transactions;
        this.settings = settings;
        this.clock = clock;
        this.topics = List.of(
                topic(outbox, "erasure-shops", shops),
                topic(outbox, "erasure-vouchers", vouchers),
                topic(outbox, "erasure-orders", orders));
        jobs.every(settings.sweep(), "erasures", _ -> sweep());
    }

    /** In the transaction that deletes the account. */
    void begin(long userId) {
        round(userId);
        scheduleAnother(userId);
    }

    /** Returns whether more may be due. */
    private boolean sweep() {
        return transactions.get(() -> {
            var due = mapper.lockDue(clock.instant());
            due.ifPresent(this::round);
            return due.isPresent();
        });
    }

    private void round(long userId) {
        mapper.schedule(userId, null);
        topics.forEach(topic -> topic.add(new Erasure(userId)));
        if (!addresses.erase(userId)) {
            scheduleAnother(userId);
        }
    }

    private Outbox.Topic<Erasure> topic(Outbox outbox, String name, DataHolder holder) {
        return outbox.topicInParallelSkippingLocked(name, Erasure.class, settings.parallel(), erasure -> {
            if (!holder.erase(erasure.userId())) {
                scheduleAnother(erasure.userId());
            }
            return true;
        });
    }

    private void scheduleAnother(long userId) {
        mapper.schedule(userId, clock.instant().plus(settings.again()));
    }
}
