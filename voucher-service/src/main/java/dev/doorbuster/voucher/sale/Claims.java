package dev.doorbuster.voucher.sale;

import static java.util.stream.Collectors.groupingBy;

import dev.doorbuster.common.problem.Failures;
import dev.doorbuster.voucher.sale.ClaimOutcome.AlreadyClaimed;
import dev.doorbuster.voucher.sale.ClaimOutcome.Refusal;
import dev.doorbuster.voucher.sale.ClaimOutcome.Won;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/** Takes a batch of claims through the gate and the ledger. */
@Component
class Claims {
    private static final Logger log = LoggerFactory.getLogger(Claims.class);

    /** A sale whose sync takes longer counts as locked. */
    private static final int SHARED_WAIT_MILLIS = 50;

    private final Gate gate;
    private final GateSync gateSync;
    private final Ledger ledger;

    Claims(Gate gate, GateSync gateSync, Ledger ledger) {
        this.gate = gate;
        this.gateSync = gateSync;
        this.ledger = ledger;
    }

    /**
     * One outcome for each entry of {@code claims}; of one that stands there twice, only the first can win. A claim
     * whose sale was skipped has none.
     */
    List<Optional<ClaimOutcome>> judge(List<Claim> claims, IfLocked ifLocked) {
        var screenings = admitAll(claims, ifLocked);
        // The gate lets a buyer through for ever once it has, so retries alone must not cost the sale a transaction.
        var foreseen = ledger.foresee(claimsOf(screenings, one -> one.hasNewcomers() ? List.of() : one.returning())
                .toList());
        Predicate<Claim> open = claim -> !foreseen.containsKey(claim);
        var outcomes = ledger.record(
                claimsOf(screenings, Gate.Screening::passed).filter(open).collect(groupingBy(Claim::voucherId)),
                claimsOf(screenings, Gate.Screening::returning).filter(open).toList(),
                ifLocked);
        outcomes.putAll(foreseen);
        barAtTheGate(outcomes);
        screenings.forEach(one -> outcomes.putAll(one.stopped()));
        var inOrder = new ArrayList<Optional<ClaimOutcome>>();
        for (var claim : claims) {
            var outcome = outcomes.get(claim);
            if (outcome instanceof Won(long orderId)) {
                outcomes.put(claim, new AlreadyClaimed(orderId));
            }
            inOrder.add(Optional.ofNullable(outcome));
        }
        return inOrder;
    }

    /** Others in the batch may have won, so a failure here must not take their answers. */
    private void barAtTheGate(Map<Claim, ClaimOutcome> outcomes) {
        try {
            outcomes.entrySet().stream()
                    .filter(outcome -> outcome.getValue() == Refusal.TOO_MANY_TRIES)
                    .map(Map.Entry::getKey)
                    .collect(groupingBy(Claim::voucherId))
                    .forEach(gate::bar);
        } catch (RuntimeException failure) {
            Failures.passOver(log, "The ledger refuses them again", failure);
        }
    }

    private static Stream<Claim> claimsOf(List<Gate.Screening> screenings, Function<Gate.Screening, List<Claim>> kind) {
        return screenings.stream().map(kind).flatMap(List::stream);
    }

    /**
     * A stale gate that admits does no harm, so one sync a batch is enough, and nobody waits for it. Claims on several
     * sales all pass a stale gate, because the ledger judges a few claims for far less than a sync costs.
     */
    private List<Gate.Screening> admitAll(List<Claim> claims, IfLocked ifLocked) {
        var bySale = List.copyOf(
                claims.stream().distinct().collect(groupingBy(Claim::voucherId)).values());
        var screenings =
                bySale.size() == 1 ? List.of(admit(bySale.getFirst(), ifLocked)) : gate.admitEach(bySale, true);
        screenings.stream().filter(one -> !one.fresh()).findAny().ifPresent(stale -> {
            var _ = gateSync.request(stale.voucherId());
        });
        return screenings;
    }

    /** A stale gate may refuse nobody, so a batch that it would refuse waits for its sync. */
    private Gate.Screening admit(List<Claim> ofOneSale, IfLocked ifLocked) {
        var screening = gate.admit(ofOneSale, false);
        if (screening.fresh() || screening.stopped().isEmpty()) {
            return screening;
        }
        var sync = gateSync.request(screening.voucherId()).thenApply(_ -> true);
        if (ifLocked == IfLocked.SKIP) {
            sync = sync.completeOnTimeout(false, SHARED_WAIT_MILLIS, TimeUnit.MILLISECONDS);
        }
        return sync.join() ? gate.admit(ofOneSale, true) : screening.refusingNobody();
    }
}
