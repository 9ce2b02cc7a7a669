package dev.doorbuster.system.fault;

import static dev.doorbuster.system.fault.Call.Action.CANCEL;
import static dev.doorbuster.system.fault.Call.Action.CHECK_OUT;
import static dev.doorbuster.system.fault.Call.Action.CLAIM;
import static dev.doorbuster.system.fault.Call.Action.PAY;
import static dev.doorbuster.system.fault.Call.Action.PAY_PROVIDER;
import static dev.doorbuster.system.fault.Call.Action.PAY_PROVIDER_LATE;
import static dev.doorbuster.system.fault.Call.Action.REDEEM;
import static dev.doorbuster.system.fault.Call.Action.REFUND;
import static dev.doorbuster.system.fault.Call.Action.REFUND_PART;
import static dev.doorbuster.system.fault.Call.Action.RESTOCK_SALE;
import static dev.doorbuster.system.fault.Call.Action.RESTOCK_SKU;
import static dev.doorbuster.system.fault.Call.Action.SEE_PAID;
import static dev.doorbuster.system.fault.Call.Action.UNDO_REDEMPTION;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import dev.doorbuster.system.fault.Books.Claim;
import dev.doorbuster.system.fault.Books.Entry;
import dev.doorbuster.system.fault.Books.Event;
import dev.doorbuster.system.fault.Books.Order;
import dev.doorbuster.system.fault.Books.Stock;
import dev.doorbuster.system.fault.Books.Trade;
import dev.doorbuster.system.fault.Books.Wallet;
import dev.doorbuster.system.fault.Call.Action;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** The checker can fail: each of its rules is given a sound history with one thing wrong. */
class CheckerTest {
    /** Ann claimed, paid and redeemed. Bob checked out two units. One restock succeeded, and one got no answer. */
    static final class History {
        Stock sale = new Stock(2, 3, 2);
        Stock sku = new Stock(5, 5, 3);
        final List<Claim> claims = listOf(new Claim("1", "ann", true));
        final List<Order> orders = listOf(flash("1", "ann", "REDEEMED"), goods("2", "UNPAID"));
        final List<Entry> entries = listOf(new Entry("ann", "PLAY_MONEY", 900, null), payment(-500));
        final List<Wallet> wallets = listOf(new Wallet("ann", 400));
        final List<Trade> trades = listOf();
        final List<Event> journal = listOf(event("1", "PAID", 500), event("1", "REDEEMED", 500));
        final List<Call> calls = listOf(
                call(CLAIM, "ann", "", "", 503),
                call(CLAIM, "ann", "", "1", 409),
                call(PAY, "ann", "", "1", 200),
                call(REDEEM, "staff", "r", "1", 201),
                call(CHECK_OUT, "bob", "k", "2", 201),
                call(RESTOCK_SALE, "staff", "s", "", 200),
                call(RESTOCK_SALE, "staff", "s", "", 200),
                call(RESTOCK_SKU, "staff", "t", "", 0));

        /** Bob pays through one provider, and the money of another comes late and goes back. */
        History withProviders() {
            orders.set(1, goods("2", "PAID"));
            trades.addAll(List.of(new Trade("2", false, 500), new Trade("2", true, 0)));
            Stream.of("PAID", "SURPLUS_RECEIVED", "SURPLUS_REFUNDED")
                    .forEach(type -> journal.add(new Event("2", type, 500, true)));
            calls.addAll(List.of(
                    call(PAY_PROVIDER_LATE, "bob", "wechat", "2", 303),
                    call(PAY_PROVIDER, "bob", "alipay", "2", 303),
                    call(PAY_PROVIDER, "bob", "alipay", "2", 303),
                    call(PAY, "bob", "", "2", 200),
                    call(SEE_PAID, "bob", "wechat", "2", 200)));
            return this;
        }

        List<String> findings() {
            var books = new Books(sale, sku, claims, orders, entries, wallets, trades, journal);
            return Stream.concat(Checker.broken(calls, books).stream(), Checker.unsettled(calls, books).stream())
                    .toList();
        }
    }

    @Test
    void aSoundHistoryPasses() {
        assertThat(new History().findings()).isEmpty();
    }

    @Test
    void aHistoryWithAPartRefundedAndARedemptionUndonePasses() {
        var history = new History();
        history.orders.set(0, new Order("1", "ann", true, "PAID", 500, 70, 1, null, false));
        history.journal.addAll(List.of(
                event("1", "REFUND_STARTED", 70), event("1", "REFUNDED", 70), event("1", "REDEMPTION_REVERSED", 500)));
        history.entries.add(new Entry("ann", "REFUND", 70, "1"));
        history.wallets.set(0, new Wallet("ann", 470));
        history.calls.add(call(REFUND_PART, "staff", "p", "1", 201));
        history.calls.add(call(UNDO_REDEMPTION, "staff", "u", "1", 503));

        assertThat(history.findings()).isEmpty();
    }

    @Test
    void aHistoryWithProvidersPasses() {
        assertThat(new History().withProviders().findings()).isEmpty();
    }

    @ParameterizedTest
    @MethodSource
    void aBrokenHistoryFails(String finding, Consumer<History> damage) {
        var history = new History();
        damage.accept(history);

        assertThat(history.findings()).anyMatch(found -> found.startsWith(finding));
    }

    static Stream<Arguments> aBrokenHistoryFails() {
        return Stream.of(
                broken("P1 the sale", h -> h.orders.add(flash("3", "bob", "UNPAID"))),
                broken("P1 the sale", h -> h.sale = new Stock(2, 3, -1)),
                broken("P1 the SKU", h -> h.sku = new Stock(5, 5, 4)),
                broken("P2 a buyer has several live orders", h -> h.orders.add(flash("3", "ann", "UNPAID"))),
                broken("P2 a buyer has several live claims", h -> h.claims.add(new Claim("3", "ann", true))),
                broken("P3 an order id", h -> h.calls.add(call(CLAIM, "bob", "", "3", 202))),
                broken("P3 an order id", h -> h.calls.add(call(CLAIM, "bob", "", "1", 202))),
                broken("P3 an order id", h -> h.orders.set(1, goods("2", "INVALID"))),
                broken("P3 an order is stored twice", h -> h.orders.add(goods("2", "UNPAID"))),
                broken("P3 a claim has no order", h -> h.claims.add(new Claim("3", "bob", true))),
                broken("P4", h -> h.sale = new Stock(2, 3, 1)),
                broken("P4", h -> h.orders.set(1, goods("2", "CANCELLED"))),
                broken("P5 an order's money", h -> h.entries.add(payment(-500))),
                broken(
                        "P5 an order's money",
                        h -> h.entries.addAll(List.of(payment(-500), new Entry("ann", "REFUND", 500, "1")))),
                broken("P5 an order's money", h -> h.orders.set(0, flash("1", "ann", "REFUNDED"))),
                broken("P5 an order's journal does not lead", h -> h.journal.removeLast()),
                broken("P5 an order's journal does not lead", h -> h.journal.add(event("2", "CANCELLED", 0))),
                broken("P5 an order's journal does not match", h -> h.journal.set(0, event("1", "PAID", 400))),
                broken("P5 the journal has an event", h -> h.journal.add(event("3", "PAID", 500))),
                broken("P5 a balance", h -> h.wallets.set(0, new Wallet("ann", 900))),
                broken("P5 a payment", h -> h.calls.add(call(PAY, "bob", "", "2", 200))),
                broken("P5 an order is not as", h -> h.calls.add(call(CANCEL, "bob", "", "2", 200))),
                broken("P5 an order is not as", h -> h.calls.add(call(REFUND, "ann", "", "1", 200))),
                broken("P5 an order's journal does not lead", h -> h.orders.set(0, flash("1", "ann", "PAID"))),
                broken("P5 an order's journal does not lead", h -> h.journal.add(event("1", "REDEEMED", 500))),
                broken("P5 not one event for each REDEEM", h -> h.calls.add(call(REDEEM, "staff", "other", "1", 201))),
                broken(
                        "P5 not one event for each UNDO",
                        h -> h.calls.add(call(UNDO_REDEMPTION, "staff", "u", "1", 201))),
                broken("P5 not one event for each REFUND_PART", h -> h.journal.add(event("1", "REFUND_STARTED", 70))),
                broken("P5 an order's refunds", h -> h.journal.add(event("1", "REFUND_STARTED", 70))),
                broken("P5 an order's money", h -> h.withProviders().trades.set(1, new Trade("2", false, 0))),
                broken("P5 an order's money", h -> h.withProviders().trades.set(0, new Trade("2", false, 430))),
                broken("P5 not one payment for each", h -> h.calls.add(call(PAY_PROVIDER, "bob", "page", "2", 303))),
                broken(
                        "P5 not one payment for each",
                        h -> h.withProviders().trades.add(new Trade("2", true, 0))),
                broken(
                        "P5 an order's journal does not match its payments",
                        h -> h.withProviders().journal.removeLast()),
                broken(
                        "P5 money that paid for nothing",
                        h -> h.withProviders().trades.set(1, new Trade("2", true, 500))),
                broken("P5 a provider has money", h -> h.withProviders().trades.removeLast()),
                broken("P9 a refund is stuck", h -> h.journal.add(event("1", "REFUND_STARTED", 70))),
                broken("P6 one key was given", h -> h.calls.add(call(CHECK_OUT, "bob", "k", "3", 201))),
                broken("P6 one key made", h -> h.orders.add(goods("3", "CANCELLED"))),
                broken("P6 1 to 1", h -> h.sale = new Stock(2, 4, 3)),
                broken("P6 1 to 1", h -> h.sale = new Stock(2, 2, 1)),
                broken("P6 0 to 1", h -> h.sku = new Stock(5, 7, 5)),
                broken("P9 a server error", h -> h.calls.add(call(PAY, "bob", "", "2", 500))),
                broken("P9 an order is stuck", h -> h.orders.add(goods("3", "PLACING"))),
                broken(
                        "P9 an order is stuck",
                        h -> h.orders.set(1, new Order("2", "bob", false, "UNPAID", 500, 0, 2, "k", true))));
    }

    private static Arguments broken(String finding, Consumer<History> damage) {
        return argumentSet(finding, finding, damage);
    }

    private static Order flash(String id, String buyer, String status) {
        return new Order(id, buyer, true, status, 500, 0, 1, null, false);
    }

    private static Order goods(String id, String status) {
        return new Order(id, "bob", false, status, 500, 0, 2, "k", false);
    }

    private static Event event(String orderId, String type, long cents) {
        return new Event(orderId, type, cents, false);
    }

    private static Entry payment(long cents) {
        return new Entry("ann", "PAYMENT", cents, "1");
    }

    private static Call call(Action action, String buyer, String key, String orderId, int status) {
        return new Call(action, buyer, key, orderId, status, Instant.EPOCH);
    }

    @SafeVarargs
    private static <T> List<T> listOf(T... items) {
        return new ArrayList<>(List.of(items));
    }
}
