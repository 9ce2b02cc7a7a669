package dev.doorbuster.system.fault;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class DeckTest {
    private static final List<Fault> ALL = Fault.of(RedisServers.Layout.SINGLE);
    private static final Deck DECK = new Deck(ALL, ".*");

    @Test
    void threeHundredSeedsPlayEveryFaultAndAThirdOfThemTwoOnDifferentParts() {
        var rounds = LongStream.range(0, 300).mapToObj(DECK::faultsOf).toList();

        assertThat(rounds).map(List::getFirst).containsAll(ALL);
        assertThat(rounds)
                .filteredOn(faults -> faults.size() == 2)
                .hasSize(100)
                .noneMatch(faults ->
                        faults.getFirst().part().equals(faults.getLast().part()));
    }

    @Test
    void aSeedAndItsFirstFaultsNamePlayTheSameRoundAgain() {
        var faults = DECK.faultsOf(200);

        assertThat(new Deck(ALL, faults.getFirst().name()).faultsOf(200)).isEqualTo(faults);
    }
}
