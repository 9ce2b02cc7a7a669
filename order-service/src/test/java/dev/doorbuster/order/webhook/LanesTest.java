package dev.doorbuster.order.webhook;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class LanesTest {
    private final Lanes lanes = new Lanes(8, 2);

    @Test
    void slowWebhooksLeaveHalfOfTheLanesToOthers() {
        assertThat(LongStream.range(0, 20)
                        .filter(id -> lanes.enter(hook(id, id, true)).isPresent()))
                .hasSize(4);
        assertThat(LongStream.range(20, 40)
                        .filter(id -> lanes.enter(hook(id, id, false)).isPresent()))
                .hasSize(4);
    }

    @Test
    void aWebhookHasOneLaneAndAShopOnlyItsShare() {
        assertThat(lanes.enter(hook(1, 1, false))).isPresent();
        assertThat(lanes.enter(hook(1, 1, false))).isEmpty();
        assertThat(lanes.enter(hook(2, 1, false))).isPresent();
        assertThat(lanes.enter(hook(3, 1, false))).isEmpty();

        lanes.leave(hook(1, 1, false));

        assertThat(lanes.enter(hook(3, 1, false))).isPresent();
    }

    @Test
    void oneLaneInEightIsWide() {
        assertThat(lanes.enter(hook(1, 1, false))).contains(Lanes.Width.WIDE);
        assertThat(lanes.enter(hook(2, 2, false))).contains(Lanes.Width.NARROW);

        lanes.leave(hook(1, 1, false));

        assertThat(lanes.enter(hook(3, 3, false))).contains(Lanes.Width.WIDE);
    }

    private static Hook hook(long id, long shopId, boolean slow) {
        return new Hook(id, shopId, "", "", Instant.EPOCH, slow);
    }
}
