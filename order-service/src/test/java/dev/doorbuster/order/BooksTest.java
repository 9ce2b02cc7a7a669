package dev.doorbuster.order;

import static java.util.Collections.nCopies;
import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.order.payment.ProviderPayments;
import dev.doorbuster.order.provider.Method;
import dev.doorbuster.order.provider.Receipt;
import dev.doorbuster.order.provider.Trade;
import dev.doorbuster.testing.Shops;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class BooksTest extends BooksSteps {
    private record Damage(String check, String update) {}

    @Test
    void theDemoHasAPast() {
        shops.override(Shops.ACCESS, call -> nCopies(call.items().size(), Map.of("shopExists", true, "role", "OWNER")));

        assertThat(statement("1", Instant.EPOCH, clock.instant()))
                .containsExactly(140 * 8800L, 0L, 140 * 440L, 140 * 8360L);
        assertThat(admin().get("/api/shops/1/orders").items()).hasSize(20);
    }

    @Test
    void surplusAndPlayMoneyAreShownApartAndEarnNothing() {
        var start = cutOff();
        var gaps = gapsOf(booksSince(start));
        var order = newOrder();
        var alipay = payUrl(buyer, order, "ALIPAY");
        putOffPolls(order);
        anyone().post(alipay + "/payment").expect(303);
        awaitOrder(order, "PAID", "ALIPAY CAPTURED");
        var cancelled = newOrder();
        payUrl(buyer, cancelled, "WECHAT");
        cancel(buyer, cancelled).expect(200);
        bean(ProviderPayments.class)
                .receive(Method.WECHAT, new Receipt(new Trade(Long.parseLong(cancelled), 1, PRICE), "late"));
        awaitOrder(cancelled, "CANCELLED", "WECHAT REFUNDED surplus");
        sell(buyer, 70);

        var books = booksSince(start);

        assertThat(Stream.of("takenCents", "surplusCents", "playCents").map(books::number))
                .containsExactly(1070L, 500L, 1070L);
        assertThat(books.json().required("methods").valueStream())
                .map(flow -> flow.required("method").asString() + " " + flow.required("takenCents"))
                .containsExactly("BALANCE 70", "ALIPAY 500", "WECHAT 500");
        assertThat(statement(shop, start, cutOff())).containsOnly(0L);
        assertThat(gapsOf(books)).isEqualTo(gaps);
    }

    @Test
    void oneCentOutOfPlaceInAnyRecordIsFound() {
        var held = sell(buyer, 700).id();
        var earned = earn(buyer, 1000).id();
        var until = cutOff();
        payOut(until).expect(201);
        var database = databaseOf(buyer.id());
        var sound = gapsOf(booksSince(until));
        var damages = List.of(
                new Damage("TAKEN", database + ".payment SET amount_cents = amount_cents + ? WHERE order_id = " + held),
                new Damage(
                        "REFUNDED",
                        database + ".payment SET returned_cents = returned_cents + ? WHERE order_id = " + held),
                new Damage("HELD", tableOf(held) + " SET total_cents = total_cents + ? WHERE id = " + held),
                new Damage("EARNED", tableOf(earned) + " SET total_cents = total_cents + ? WHERE id = " + earned),
                new Damage(
                        "WALLETS",
                        database + ".wallet SET balance_cents = balance_cents + ? WHERE buyer_id = " + buyer.id()),
                new Damage(
                        "WALLET_PAYMENTS",
                        database + ".wallet_entry SET amount_cents = amount_cents + ? * IF(reason = 'PAYMENT', -1, 1)"
                                + " WHERE buyer_id = %s AND (order_id IS NULL OR order_id = %s)"
                                        .formatted(buyer.id(), held)),
                new Damage(
                        "PAYOUTS",
                        database + ".journal SET commission_cents = commission_cents + ?"
                                + " WHERE type = 'REDEEMED' AND order_id = " + earned));

        for (var damage : damages) {
            mysql.sql("UPDATE " + damage.update()).param(1).update();
            var books = booksSince(until);
            mysql.sql("UPDATE " + damage.update()).param(-1).update();

            var expected = new HashMap<>(sound);
            expected.merge(damage.check(), 1L, Long::sum);
            assertThat(gapsOf(books)).isEqualTo(expected);
            assertThat(books.text("balanced")).isEqualTo("false");
        }

        mysql.sql("UPDATE " + damages.getFirst().update()).param(1).update();
        int differences = booksSince(until).json().required("differences").size();
        double gauge = metrics().sum("doorbuster_books_differences", "");
        mysql.sql("UPDATE " + damages.getFirst().update()).param(-1).update();
        assertThat(gauge).isPositive().isEqualTo(differences);
        assertThat(booksSince(until).text("balanced")).isEqualTo(Boolean.toString(sound.isEmpty()));
    }
}
