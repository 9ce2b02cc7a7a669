package dev.doorbuster.voucher.waitlist;

import static java.util.Objects.requireNonNull;

import dev.doorbuster.common.batch.Batcher;
import dev.doorbuster.common.id.Ids;
import dev.doorbuster.common.problem.Problem;
import dev.doorbuster.common.sql.GroupRead;
import dev.doorbuster.common.sql.Groups;
import dev.doorbuster.common.sql.Transactions;
import dev.doorbuster.voucher.sale.FlashSale;
import dev.doorbuster.voucher.sale.Ledger;
import dev.doorbuster.voucher.sale.Outcome;
import dev.doorbuster.voucher.sale.Outcome.Refusal;
import dev.doorbuster.voucher.voucher.SaleChanged;
import dev.doorbuster.voucher.waitlist.WaitlistMapper.Entry;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.stereotype.Component;

/** Joining and leaving a line. A sale that sells out has a rush of joins, so those of one sale share a transaction. */
@Component
public class Waitlists {
    @ConfigurationProperties("doorbuster.waitlist")
    record Settings(
            @DefaultValue("100000") int length,
            @DefaultValue("500") int serveAtOnce,
            @DefaultValue("3s") Duration sweep,
            @DefaultValue("7d") Duration keep,
            @DefaultValue("10s") Duration cleanup,
            @DefaultValue("1000") int deleteAtOnce,
            @DefaultValue Batcher.Bounds joins) {}

    private sealed interface Joined {
        record Now(Entry entry) implements Joined {}

        record Earlier() implements Joined {}

        record Refused(Problem problem) implements Joined {}
    }

    private final Batcher<Long, Long, Joined> joins;
    private final GroupRead<Long, Long, Entry> entries;
    private final WaitlistMapper mapper;
    private final Ledger ledger;
    private final Transactions transactions;
    private final Ids ids;
    private final ApplicationEventPublisher events;
    private final int maxLength;

    Waitlists(
            WaitlistMapper mapper,
            Ledger ledger,
            Transactions transactions,
            Groups groups,
            Ids ids,
            ApplicationEventPublisher events,
            Settings settings) {
        this.joins = new Batcher<>(settings.joins(), this::joinAll);
        this.entries = groups.read(mapper::entriesOf, Entry::buyerId);
        this.mapper = mapper;
        this.ledger = ledger;
        this.transactions = transactions;
        this.ids = ids;
        this.events = events;
        this.maxLength = settings.length();
    }

    /** Claims at once while units are free. A buyer who is already in line keeps their place. */
    Place join(long voucherId, long buyerId) {
        return switch (joins.await(voucherId, buyerId)) {
            case Joined.Now(var entry) -> Place.of(voucherId, entry);
            case Joined.Earlier() -> find(voucherId, buyerId).orElseGet(() -> join(voucherId, buyerId));
            case Joined.Refused(var problem) -> throw problem;
        };
    }

    Optional<Place> find(long voucherId, long buyerId) {
        return entries.find(voucherId, buyerId).map(entry -> Place.of(voucherId, entry));
    }

    void leave(long voucherId, long buyerId) {
        boolean freedAUnit = transactions.get(() -> {
            var sale = ledger.lock(voucherId).sale();
            int left = mapper.waitingAmong(voucherId, List.of(buyerId)).size();
            mapper.changeWaiting(voucherId, -left);
            mapper.remove(voucherId, buyerId);
            return left > 0 && sale.remaining() > 0;
        });
        if (freedAUnit) {
            events.publishEvent(new SaleChanged(voucherId));
        }
    }

    public long countWaiting(long voucherId) {
        return mapper.countWaiting(voucherId);
    }

    private List<Joined> joinAll(long voucherId, List<Long> buyers) {
        long firstId = ids.take(buyers.size());
        var joined = transactions.get(() -> enter(ledger.lock(voucherId), buyers, firstId));
        // Merely standing in line must leave the gate as it is, since it is turning a rush away just then.
        if (entriesAmong(joined).stream().anyMatch(entry -> entry.orderId() != null)) {
            events.publishEvent(new SaleChanged(voucherId));
        }
        return buyers.stream()
                .map(buyer -> joined.getOrDefault(buyer, new Joined.Earlier()))
                .toList();
    }

    /** What becomes of the buyers who are not in line yet, in their order. */
    private Map<Long, Joined> enter(FlashSale locked, List<Long> buyers, long firstId) {
        long voucherId = locked.voucher().id();
        var waiting = mapper.waitingAmong(voucherId, buyers);
        var newcomers = buyers.stream()
                .distinct()
                .filter(buyer -> !waiting.contains(buyer))
                .toList();
        var outcomes = ledger.grant(locked, newcomers, locked.sale().free(), firstId);
        var joined = new LinkedHashMap<Long, Joined>();
        long length = locked.sale().waiting();
        for (long buyer : newcomers) {
            joined.put(
                    buyer,
                    switch (requireNonNull(outcomes.get(buyer))) {
                        case Outcome.Held held -> new Joined.Now(new Entry(buyer, null, held.orderId()));
                        case Refusal refusal when refusal != Refusal.SOLD_OUT -> new Joined.Refused(refusal.problem());
                        case Refusal _ ->
                            length < maxLength ? new Joined.Now(new Entry(buyer, ++length, null)) : full();
                    });
        }
        var entered = entriesAmong(joined);
        if (!entered.isEmpty()) {
            mapper.put(voucherId, entered);
            mapper.changeWaiting(voucherId, (int) length - locked.sale().waiting());
        }
        return joined;
    }

    private static List<Entry> entriesAmong(Map<Long, Joined> joined) {
        return joined.values().stream()
                .flatMap(each -> each instanceof Joined.Now(var entry) ? Stream.of(entry) : Stream.empty())
                .toList();
    }

    private Joined full() {
        return new Joined.Refused(
                Problem.conflict("WAITLIST_FULL", "The waiting list holds at most " + maxLength + " buyers."));
    }
}
