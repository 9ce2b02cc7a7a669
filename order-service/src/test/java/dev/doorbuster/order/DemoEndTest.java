package dev.doorbuster.order;

import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.client.Answer;
import dev.doorbuster.client.Together;
import dev.doorbuster.testing.HookReceiver;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** What demo mode handed out is worth nothing once it is off. */
@Tag("slow")
class DemoEndTest extends ProviderSteps {
    @AfterEach
    void switchDemoModeOnAgain() {
        restartWith(Map.of());
    }

    @Test
    void playMoneyIsTakenBackAndSandboxAttemptsAreClosed() {
        var paid = newOrder();
        var unpaid = newOrder();
        var paidLate = newOrder();
        pay(buyer, paid).expect(200);
        credit(900).expect(201);
        payUrl(buyer, unpaid, "ALIPAY");
        anyone().post(payUrl(buyer, paidLate, "WECHAT") + "/late-payment").expect(303);

        restartWith(Map.of("doorbuster.demo", "false"));

        pay(buyer, unpaid).expect(409, "INSUFFICIENT_BALANCE");
        credit(70).expect(201);
        assertThat(refund(buyer, paid).expect(200).text("status")).isEqualTo("REFUNDED");
        assertBalance(buyer, 70);
        awaitOrder(unpaid, "UNPAID", "ALIPAY CLOSED");
        awaitOrder(paidLate, "UNPAID", "WECHAT REFUNDED surplus");

        var wallet = "/api/users/" + buyer.id() + "/wallet";
        assertThat(admin().get(wallet).number("balanceCents")).isEqualTo(70);
        assertThat(admin().get(wallet + "/entries").json())
                .isEqualTo(buyer.get("/api/wallet/entries").json());
        buyer.get(wallet).expect(403);
        staff.get(wallet + "/entries").expect(403);
    }

    @Test
    void aWebhookOfDemoModeHearsNothingAndTakesNoPlace() {
        var owner = shops.staffOf(shop, "OWNER");
        var hooks = "/api/shops/" + shop + "/webhooks";
        var unpaid = newOrder();
        var deliveries = "SELECT attempts FROM " + databaseOf(shop) + ".webhook_delivery WHERE shop_id = " + shop;
        try (var till = new HookReceiver()) {
            till.answer(500);
            var added = Together.times(
                    5, () -> owner.post(hooks, Map.of("url", till.url())).expect(201));
            cancel(buyer, newOrder()).expect(200);
            await().until(() -> mysql.sql(deliveries + " AND attempts > 0")
                            .query()
                            .listOfRows()
                            .size()
                    == 5);

            restartWith(Map.of("doorbuster.demo", "false"));
            var before = mysql.sql(deliveries).query(Integer.class).list();
            clock.advance(Duration.ofMinutes(1)); // The retries are due.
            cancel(buyer, unpaid).expect(200);
            awaitOutbox(unpaid);

            assertThat(mysql.sql(deliveries).query(Integer.class).list()).isEqualTo(before);
            assertThat(owner.get(hooks).items()).isEmpty();
            owner.get(hooks + "/" + added.getFirst().id() + "/deliveries").expect(404);
        }
        // No event follows, so nothing is sent there.
        var real = owner.post(hooks, Map.of("url", "https://till.invalid/hook")).expect(201);
        assertThat(texts(owner.get(hooks).items(), "id")).containsExactly(real.id());
        owner.delete(hooks + "/" + real.id()).expect(204);
    }

    private Answer credit(long cents) {
        return admin().withKey().post("/api/users/" + buyer.id() + "/wallet-credits", Map.of("amountCents", cents));
    }
}
