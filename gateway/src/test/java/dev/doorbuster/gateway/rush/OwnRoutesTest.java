package dev.doorbuster.gateway.rush;

import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.common.batch.Answer;
import dev.doorbuster.gateway.GatewayTest;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class OwnRoutesTest extends GatewayTest {
    @Override
    protected Map<String, String> settings() {
        return Map.of(
                "spring.config.additional-location",
                "classpath:routes-of-an-operator.yml",
                "doorbuster.rush-batches.rush-at",
                "0");
    }

    @Test
    void aRushPassesNoRouteByThatLeadsElsewhereOrHasAFilter() {
        orders.override("POST /internal/rush/*", _ -> List.of(new Answer(201, "batched")));
        var staff = loggedIn();

        staff.post("/api/shops/7/redemptions", "{}");
        var filtered = staff.post("/api/shops/8/redemptions", "{}");
        var plain = staff.post("/api/shops/9/redemptions", "{}");

        assertThat(shops.calls("POST /api/shops/7/redemptions")).hasSize(1);
        assertThat(filtered.header("X-Till")).isEqualTo("8");
        assertThat(plain.body()).isEqualTo("batched");
    }
}
