package dev.doorbuster.common;

import dev.doorbuster.common.caller.Handover;
import org.junit.jupiter.api.Test;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

class HandoverTest extends MechanismTest {
    @Fixture
    @RestController
    static class Echo {
        @GetMapping("/internal/handover")
        boolean answer() {
            return true;
        }
    }

    @Test
    void anInternalCallFromAnotherVersionIsToldToComeBack() {
        internal().get("/internal/handover").expect(200);

        internal().with(Handover.PROTOCOL, "1").get("/internal/handover").expect(503, "UNAVAILABLE");
    }
}
