package dev.doorbuster.system.fault;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** Says which faults a seed plays. Those that restart nothing come up three times as often. */
final class Deck {
    final List<Fault> chosen;
    private final List<Fault> all;
    private final List<Fault> cards;

    /** {@code names} limits the first fault of a round, so that a seed's second is the same with any pattern. */
    Deck(List<Fault> all, String names) {
        this.all = all;
        chosen = all.stream().filter(fault -> fault.name().matches(names)).toList();
        assertThat(chosen)
                .as("-Dfaults, out of %s", all.stream().map(Fault::name).toList())
                .isNotEmpty();
        var quick = chosen.stream().filter(fault -> !fault.restarts()).toList();
        cards = Stream.of(chosen, quick, quick).flatMap(List::stream).toList();
    }

    /** Every third seed has a second fault, which strikes another part and restarts nothing. */
    List<Fault> faultsOf(long seed) {
        var first = cardsOf(Math.floorDiv(seed, cards.size())).get(Math.floorMod(seed, cards.size()));
        if (Math.floorMod(seed, 3) != 2) return List.of(first);
        var others = all.stream()
                .filter(fault -> !fault.restarts() && !fault.part().equals(first.part()))
                .toList();
        return List.of(first, others.get(new SplittableRandom(~seed).nextInt(others.size())));
    }

    /** The first pass is in order. The others are shuffled, or a fault would always have a draw or never. */
    private List<Fault> cardsOf(long pass) {
        var dealt = new ArrayList<>(cards);
        if (pass != 0) Collections.shuffle(dealt, new SplittableRandom(pass));
        return dealt;
    }
}
