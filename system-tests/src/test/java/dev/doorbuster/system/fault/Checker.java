package dev.doorbuster.system.fault;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toSet;

import dev.doorbuster.system.fault.Books.Claim;
import dev.doorbuster.system.fault.Books.Entry;
import dev.doorbuster.system.fault.Books.Event;
import dev.doorbuster.system.fault.Books.Order;
import dev.doorbuster.system.fault.Books.Stock;
import dev.doorbuster.system.fault.Books.Trade;
import dev.doorbuster.system.fault.Call.Action;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Compares what clients were told with books that were read afterwards. Each finding starts with its promise. */
final class Checker {
    private static final Set<String> HOLDING_MONEY = Set.of("PAID", "REDEEMED", "REFUNDING");

    /** Where an event leaves an order in these rounds, by the status that it finds. A refund of a part leaves it as it is. */
    private static final Map<String, Map<String, String>> MOVES = Map.of(
            "UNPAID", Map.of("PAID", "PAID", "CANCELLED", "CANCELLED", "EXPIRED", "EXPIRED"),
            "PAID", Map.of("REDEEMED", "REDEEMED", "REFUND_STARTED", "PAID", "REFUNDED", "PAID"),
            "REDEEMED", Map.of("REDEMPTION_REVERSED", "PAID", "REFUND_STARTED", "REDEEMED", "REFUNDED", "REDEEMED"),
            "REFUNDING", Map.of("REFUNDED", "REFUNDING"));

    private final List<Call> calls;
    private final Books books;
    private final List<String> findings = new ArrayList<>();

    private Checker(List<Call> calls, Books books) {
        this.calls = calls;
        this.books = books;
    }

    /** What may never be true, not even for a moment. */
    static List<String> broken(List<Call> calls, Books books) {
        var checker = new Checker(calls, books);
        checker.noOverselling();
        checker.onePerBuyer();
        checker.yesMeansYes();
        checker.moneyAddsUp();
        checker.providersMoneyIsBookedOnce();
        checker.theJournalAgrees();
        checker.retriesAreSafe();
        checker.find("P9 a server error", calls.stream().filter(call -> call.status() >= 500 && !call.unknown()));
        return checker.findings;
    }

    /** What the system must still put right by itself. */
    static List<String> unsettled(List<Call> calls, Books books) {
        var checker = new Checker(calls, books);
        checker.find(
                "P3 a claim has no order",
                books.claims().stream()
                        .filter(claim -> checker.orders(order -> order.id().equals(claim.orderId()))
                                .findAny()
                                .isEmpty()));
        checker.noUnderselling(books.sale(), true);
        checker.noUnderselling(books.sku(), false);
        checker.find(
                "P9 an order is stuck",
                checker.orders(order ->
                        order.overdue() || Set.of("PLACING", "REFUNDING").contains(order.status())));
        checker.find("P9 a refund is stuck", checker.orders(order -> checker.onItsWayBack(order) > 0));
        checker.find(
                "P5 money that paid for nothing has not gone back",
                books.trades().stream().filter(trade -> trade.surplus() && trade.heldCents() > 0));
        checker.find(
                "P5 a provider has money that nobody heard of",
                checker.orders(order -> checker.tradesOf(order.id()).count()
                        < checker.keys(call -> call.orderId().equals(order.id())
                                && call.succeeded()
                                && Set.of(Action.PAY_PROVIDER, Action.SEE_PAID).contains(call.action()))));
        return checker.findings;
    }

    private void noOverselling() {
        find(
                "P1 the sale is oversold",
                Stream.of(books.sale()).filter(stock -> held(true) > stock.total() - stock.free() || stock.free() < 0));
        find(
                "P1 the SKU is oversold",
                Stream.of(books.sku()).filter(stock -> held(false) > stock.total() - stock.free() || stock.free() < 0));
    }

    private void onePerBuyer() {
        findSeveral(
                "P2 a buyer has several live orders",
                orders(order -> order.flash() && order.live()),
                Order::buyerId,
                Order::id);
        findSeveral(
                "P2 a buyer has several live claims",
                books.claims().stream().filter(Claim::live),
                Claim::buyerId,
                Claim::orderId);
    }

    private void yesMeansYes() {
        find(
                "P3 an order id is not its buyer's in MySQL",
                calls.stream().filter(Call::gaveAnOrderId).filter(call -> !isKept(call)));
        find(
                "P3 an order is stored twice",
                orders(order -> orders(other -> other.id().equals(order.id())).count() > 1));
    }

    private boolean isKept(Call call) {
        var stored = orders(order -> order.id().equals(call.orderId())).findAny();
        if (stored.isPresent()) {
            return stored.get().buyerId().equals(call.buyerId())
                    && !Set.of("PLACING", "INVALID").contains(stored.get().status());
        }
        return books.claims().contains(new Claim(call.orderId(), call.buyerId(), true));
    }

    private void noUnderselling(Stock stock, boolean flash) {
        find(
                "P4 units are neither on sale nor in a live order",
                Stream.of(stock).filter(_ -> stock.free() + held(flash) < stock.total()));
    }

    private void moneyAddsUp() {
        find("P5 an order's money does not match its status", orders(order -> {
            long kept = HOLDING_MONEY.contains(order.status())
                    ? order.totalCents() - order.refundedCents() + onItsWayBack(order)
                    : 0;
            long atProviders = heldCents(tradesOf(order.id()).filter(trade -> !trade.surplus()));
            return atProviders - sum(entry -> order.id().equals(entry.orderId())) != kept || payments(order.id()) > 1;
        }));
        find(
                "P5 a balance is not the sum of its entries",
                books.wallets().stream()
                        .filter(wallet -> wallet.balanceCents()
                                != sum(entry -> entry.buyerId().equals(wallet.buyerId()))));
        find(
                "P5 a payment that succeeded took no money",
                succeeded(Action.PAY).filter(call -> payments(call.orderId()) == 0));
        findUndone(Action.CANCEL, Set.of("CANCELLED"));
        findUndone(Action.REFUND, Set.of("REFUNDING", "REFUNDED"));
        find(
                "P5 an order's refunds are not its journal's, or pass its total",
                orders(order -> order.refundedCents() != journalled(order, "REFUND_STARTED")
                        || order.refundedCents() > order.totalCents()
                        || onItsWayBack(order) < 0));
        findMisjournalled(Action.REDEEM, event -> event.type().equals("REDEEMED"));
        findMisjournalled(Action.UNDO_REDEMPTION, event -> event.type().equals("REDEMPTION_REVERSED"));
        findMisjournalled(
                Action.REFUND_PART,
                event -> event.type().equals("REFUND_STARTED") && event.cents() == Workload.PART_CENTS);
    }

    /** Each of a provider's pages is one trade: certainly if it called back, and perhaps if it was paid at all. */
    private void providersMoneyIsBookedOnce() {
        find("P5 not one payment for each trade at a provider", orders(order -> {
            Predicate<Call> its = call -> call.orderId().equals(order.id())
                    && Set.of(Action.PAY_PROVIDER, Action.PAY_PROVIDER_LATE).contains(call.action());
            long booked = tradesOf(order.id()).count();
            return booked < keys(its.and(call -> call.action() == Action.PAY_PROVIDER && call.succeeded()))
                    || booked > keys(its.and(call -> call.succeeded() || call.unknown()));
        }));
    }

    private void theJournalAgrees() {
        find(
                "P5 an order's journal does not lead to its status",
                orders(order -> !statusByJournal(order)
                        .equals(Set.of("PLACING", "INVALID").contains(order.status()) ? "UNPAID" : order.status())));
        find(
                "P5 an order's journal does not match its buyer's wallet",
                orders(order -> journalledIntake(order, false)
                        != -sum(entry -> order.id().equals(entry.orderId()))));
        find(
                "P5 an order's journal does not match its payments at providers",
                orders(order -> journalledIntake(order, true) != heldCents(tradesOf(order.id()))));
        find(
                "P5 the journal has an event of no order",
                books.journal().stream()
                        .filter(event -> orders(order -> order.id().equals(event.orderId()))
                                .findAny()
                                .isEmpty()));
    }

    private String statusByJournal(Order order) {
        var status = "UNPAID";
        var cents = new HashMap<String, Long>();
        for (var event : eventsOf(order).toList()) {
            if (event.type().startsWith("SURPLUS_")) continue;
            status = MOVES.getOrDefault(status, Map.of()).getOrDefault(event.type(), "illegal");
            boolean isAll = cents.merge(event.type(), event.cents(), Long::sum) == order.totalCents();
            if (isAll && event.type().equals("REFUND_STARTED") && MOVES.containsKey(status)) status = "REFUNDING";
            if (isAll && event.type().equals("REFUNDED") && status.equals("REFUNDING")) status = "REFUNDED";
        }
        return status;
    }

    private long onItsWayBack(Order order) {
        return journalled(order, "REFUND_STARTED") - journalled(order, "REFUNDED");
    }

    /** Each key makes one event: certainly if it succeeded, and perhaps if its outcome is unknown. */
    private void findMisjournalled(Action action, Predicate<Event> itsEvent) {
        find("P5 not one event for each " + action, orders(order -> {
            Predicate<Call> its =
                    call -> call.action() == action && call.orderId().equals(order.id());
            long events = eventsOf(order).filter(itsEvent).count();
            return events < keys(its.and(Call::succeeded))
                    || events > keys(its.and(call -> call.succeeded() || call.unknown()));
        }));
    }

    private long keys(Predicate<Call> which) {
        return calls.stream().filter(which).map(Call::key).distinct().count();
    }

    private Stream<Event> eventsOf(Order order) {
        return books.journal().stream().filter(event -> event.orderId().equals(order.id()));
    }

    private long journalled(Order order, String type) {
        return eventsOf(order)
                .filter(event -> event.type().equals(type))
                .mapToLong(Event::cents)
                .sum();
    }

    private long journalledIntake(Order order, boolean outside) {
        return eventsOf(order)
                .filter(event -> event.outside() == outside)
                .mapToLong(event -> switch (event.type()) {
                    case "PAID", "SURPLUS_RECEIVED" -> event.cents();
                    case "REFUNDED", "SURPLUS_REFUNDED" -> -event.cents();
                    default -> 0;
                })
                .sum();
    }

    private void findUndone(Action action, Set<String> statuses) {
        find(
                "P5 an order is not as its client was told",
                succeeded(action)
                        .filter(call -> orders(
                                        order -> order.id().equals(call.orderId()) && statuses.contains(order.status()))
                                .findAny()
                                .isEmpty()));
    }

    private void retriesAreSafe() {
        findSeveral("P6 one key was given several order ids", succeeded(Action.CHECK_OUT), Call::key, Call::orderId);
        findSeveral(
                "P6 one key made several orders",
                orders(order -> !order.flash() && !order.status().equals("INVALID")),
                Order::note,
                Order::id);
        findMiscounted(books.sale(), Action.RESTOCK_SALE);
        findMiscounted(books.sku(), Action.RESTOCK_SKU);
    }

    /** Each key adds one unit: certainly if it succeeded, and perhaps if its outcome is unknown. */
    private void findMiscounted(Stock stock, Action restock) {
        long least = keys(call -> call.action() == restock && call.succeeded());
        long most = keys(call -> call.action() == restock && (call.succeeded() || call.unknown()));
        long added = stock.total() - stock.opening();
        find(
                "P6 %d to %d units were added, but".formatted(least, most),
                Stream.of(stock).filter(_ -> added < least || added > most));
    }

    /** An order that is PLACING may not have its units yet. */
    private long held(boolean flash) {
        return orders(order -> order.flash() == flash
                        && order.live()
                        && !order.status().equals("PLACING"))
                .mapToLong(Order::units)
                .sum();
    }

    private long sum(Predicate<Entry> which) {
        return books.entries().stream()
                .filter(which)
                .mapToLong(Entry::amountCents)
                .sum();
    }

    /** How often the order was paid for, from the wallet or through a provider. */
    private long payments(String orderId) {
        return books.entries().stream()
                        .filter(entry -> orderId.equals(entry.orderId())
                                && entry.reason().equals("PAYMENT"))
                        .count()
                + tradesOf(orderId).filter(trade -> !trade.surplus()).count();
    }

    private Stream<Trade> tradesOf(String orderId) {
        return books.trades().stream().filter(trade -> trade.orderId().equals(orderId));
    }

    private static long heldCents(Stream<Trade> trades) {
        return trades.mapToLong(Trade::heldCents).sum();
    }

    private Stream<Order> orders(Predicate<Order> which) {
        return books.orders().stream().filter(which);
    }

    private Stream<Call> succeeded(Action action) {
        return calls.stream().filter(call -> call.action() == action && call.succeeded());
    }

    private <T> void findSeveral(String what, Stream<T> rows, Function<T, String> owner, Function<T, String> owned) {
        find(
                what,
                rows.collect(groupingBy(owner, mapping(owned, toSet()))).entrySet().stream()
                        .filter(group -> group.getValue().size() > 1));
    }

    private void find(String what, Stream<?> cases) {
        cases.findFirst().ifPresent(example -> findings.add(what + ": " + example));
    }
}
