package dev.doorbuster.voucher.sale;

import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.voucher.Orders;
import dev.doorbuster.voucher.VoucherServiceTest;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** An order has the rules under which it was claimed (P13). */
class RulesTest extends VoucherServiceTest {
    @Test
    void eachClaimKeepsItsRulesThroughEditsThatOvertakeItsDelivery() {
        orders.fail(Orders.DELIVER);
        var sale = sale(5, Map.of("rules", "Not yet final"));
        var expected = new LinkedHashMap<String, String>();
        for (var rules : List.of("午市可用", "", "Weekdays only")) {
            edit(sale, Map.of("rules", "Under which nobody claims"));
            edit(sale, Map.of("rules", rules));
            expected.put(win(buyer(), sale), rules);
        }
        edit(sale, Map.of("rules", "Never"));
        expected.put(win(buyer, sale), "Never");
        orders.recover();

        expected.forEach((order, rules) -> {
            var fetched = internal()
                    .post("/internal/claim-lookups", "[" + order + ", 1]")
                    .json()
                    .required(0)
                    .required("terms");
            assertThat(fetched.path("rules").asString("")).isEqualTo(rules);
            assertThat(orders.awaitOrder(order).terms()).isEqualTo(fetched);
        });
    }

    @Test
    void theClaimsTransactionCarriesNoRules() {
        orders.stall(Orders.DELIVER);
        var rules = "长".repeat(2000);
        var sale = sale(1, Map.of("rules", rules));

        var order = win(buyer, sale);

        assertThat(mysql.sql("SELECT payload FROM outbox WHERE payload LIKE ?")
                        .param("%" + order + "%")
                        .query(String.class)
                        .single())
                .hasSizeLessThan(300);
        orders.recover();
        assertThat(orders.awaitOrder(order).terms().get("rules").asString()).isEqualTo(rules);
    }

    @Test
    void anOutboxRowWithoutItsSeqIsStillDelivered() {
        var sale = sale(1, Map.of("rules", "Weekdays only"));
        var order = freshId();
        var payload = """
                [{"terms": {"voucherId": %s, "shopId": %s, "title": "Tea", "priceCents": 1, "valueCents": 2,
                  "payWithinSeconds": 60}, "winners": [[%s, %s]]}]""".formatted(sale, shop, order, buyer.id());

        mysql.sql(
                        "INSERT INTO outbox (id, shard, topic, payload, created_at, due_at) VALUES (?, 0, 'delivery', ?, '2026-01-01', '2026-01-01')")
                .params(order, payload)
                .update();

        assertThat(orders.awaitOrder(order).terms().get("rules").asString()).isEqualTo("Weekdays only");
    }

    @Test
    void anOrdinaryVoucherIsOfferedWithItsRules() {
        assertThat(offer(voucher(Map.of("rules", "Weekdays only"))).text("terms/rules"))
                .isEqualTo("Weekdays only");
    }
}
