package dev.doorbuster.order.move;

import static java.util.stream.Collectors.toMap;

import dev.doorbuster.order.commission.Commissions;
import dev.doorbuster.order.journal.Earning;
import dev.doorbuster.order.journal.Journal;
import dev.doorbuster.order.shard.Shard;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.springframework.stereotype.Component;

/** Works out what steps do to shops' earnings (P11). What an order gives back, it gives back at the rate at which it earned. */
@Component
class Earnings {
    private final Commissions commissions;
    private final Journal journal;

    Earnings(Commissions commissions, Journal journal) {
        this.commissions = commissions;
        this.journal = journal;
    }

    /** By order, for steps in one database. Those that change nothing are left out. */
    Map<Long, Earning> of(List<Step> steps) {
        var earnings = new HashMap<>(
                earnedBy(steps.stream().filter(step -> step.move().earns()).toList()));
        for (var step : steps) {
            if (step.order().status().hasEarned()) {
                givenBackBy(step).ifPresent(back -> earnings.put(step.order().id(), back));
            }
        }
        return earnings;
    }

    private Map<Long, Earning> earnedBy(List<Step> steps) {
        if (steps.isEmpty()) {
            return Map.of();
        }
        var rates = commissions.basisPointsOf(
                steps.stream().map(Step::earnerId).toList(),
                Shard.of(steps.getFirst().order().id()).database());
        return steps.stream()
                .collect(toMap(
                        step -> step.order().id(),
                        step -> Earning.between(
                                0,
                                step.order().refundableCents(),
                                step.earnerId(),
                                rates.getOrDefault(step.earnerId(), 0))));
    }

    private Optional<Earning> givenBackBy(Step step) {
        var order = step.order();
        long left = step.move() == Move.REVERSE_REDEMPTION ? 0 : order.refundableCents() - step.refundsCents();
        return journal.lastEarningOf(order)
                .map(earned -> Earning.between(order.refundableCents(), left, earned.shopId(), earned.basisPoints()));
    }
}
