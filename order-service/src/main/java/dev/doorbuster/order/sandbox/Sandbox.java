package dev.doorbuster.order.sandbox;

import static java.util.Objects.requireNonNull;

import dev.doorbuster.order.provider.Authorizer;
import dev.doorbuster.order.provider.Bills;
import dev.doorbuster.order.provider.Bills.Line;
import dev.doorbuster.order.provider.Cashier;
import dev.doorbuster.order.provider.Charge;
import dev.doorbuster.order.provider.Method;
import dev.doorbuster.order.provider.Product;
import dev.doorbuster.order.provider.Provider;
import dev.doorbuster.order.provider.Providers;
import dev.doorbuster.order.provider.Receipt;
import dev.doorbuster.order.provider.Signatures;
import dev.doorbuster.order.provider.Site;
import dev.doorbuster.order.provider.Standing;
import dev.doorbuster.order.provider.Trade;
import dev.doorbuster.order.provider.TradeRefund;
import java.time.Clock;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.springframework.data.redis.core.StringRedisTemplate;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;

/**
 * A provider of play money. A trade is a Redis hash that all replicas see, named by a token that only they can make.
 * Events only ever add a field to it, so they need no lock. If Redis loses it, the trade is one that nobody paid.
 * Outside demo mode it has no page and takes no trade, and only closes and refunds those that it took before.
 */
@Component
class Sandbox implements Providers.Fallback {
    enum Event {
        CREATED,
        PAID,
        /** The money is to arrive once the trade has been closed. */
        DELAYED,
        CLOSED,
        REFUNDED
    }

    /** A trade as its page shows it. */
    record Bill(Method method, String product, Trade trade, String title, String returnPath, Event latest) {
        Receipt receipt() {
            return new Receipt(trade, "sandbox-" + trade.number());
        }
    }

    static final String PATH = "/api/sandbox/";

    /** What its OAuth step sends back. */
    static final String CODE = "sandbox-code";

    /** The pages know it, and open the sandbox's page where they would call WeChat's bridge. */
    private static final String APP_ID = "sandbox";

    /** With a number after it, the field that holds that refund's cents. */
    private static final String REFUND = "refund-";

    private static final long UNREFUNDABLE_CENTS = 4_444;
    private static final Duration LIFETIME = Duration.ofDays(2);

    private final StringRedisTemplate redis;
    private final SandboxBills bills;
    private final Signatures signatures;
    private final Clock clock;

    Sandbox(StringRedisTemplate redis, SandboxBills bills, Signatures signatures, Clock clock) {
        this.redis = redis;
        this.bills = bills;
        this.signatures = signatures;
        this.clock = clock;
    }

    Optional<Bill> find(String token) {
        var fields = redis.<String, String>opsForHash().entries(keyOf(token));
        return Optional.ofNullable(fields.get("number"))
                .map(number -> Trade.parse(number, Long.parseLong(requireNonNull(fields.get("cents")))))
                .map(trade -> new Bill(
                        Method.valueOf(requireNonNull(fields.get("method"))),
                        fields.getOrDefault("product", ""),
                        trade,
                        requireNonNull(fields.get("title")),
                        fields.getOrDefault("return", Site.orderPath(trade.orderId())),
                        latestOf(fields)));
    }

    /** Money is billed by the event that moves it, which for a late payment is the trade's closing. */
    void note(String token, Event event) {
        write(token, Map.of(event.name(), ""));
        find(token)
                .filter(bill -> bill.latest() == Event.PAID)
                .ifPresent(bill -> bills.add(bill.method(), Line.of(bill.receipt())));
    }

    @Override
    public Provider standInFor(Method method) {
        return new StandIn(method);
    }

    @Override
    public Authorizer authorizer() {
        return new Authorizer() {
            @Override
            public String authorizeUrl(long orderId, String state) {
                return PATH + "authorization?orderId=" + orderId + "&state=" + state;
            }

            @Override
            public Optional<String> openidOf(String code) {
                return code.equals(CODE) ? Optional.of("sandbox-buyer") : Optional.empty();
            }
        };
    }

    private static Event latestOf(Map<String, String> fields) {
        long refundedCents = fields.entrySet().stream()
                .filter(field -> field.getKey().startsWith(REFUND))
                .mapToLong(field -> Long.parseLong(field.getValue()))
                .sum();
        if (Long.toString(refundedCents).equals(fields.get("cents"))) {
            return Event.REFUNDED;
        }
        if (fields.containsKey(Event.DELAYED.name()) && fields.containsKey(Event.CLOSED.name())) {
            return Event.PAID;
        }
        return Stream.of(Event.PAID, Event.CLOSED, Event.DELAYED)
                .filter(event -> fields.containsKey(event.name()))
                .findFirst()
                .orElse(Event.CREATED);
    }

    private void write(String token, Map<String, String> fields) {
        var pairs = fields.entrySet().stream().flatMap(field -> Stream.of(field.getKey(), field.getValue()));
        new ExpiringKeys(redis, LIFETIME).write("HSET", keyOf(token), pairs);
    }

    private String tokenOf(Trade trade) {
        return signatures.of("sandbox", trade.number());
    }

    private static String keyOf(String token) {
        return "sandbox:" + token;
    }

    private final class StandIn implements Provider {
        private final Method method;

        StandIn(Method method) {
            this.method = method;
        }

        @Override
        public Cashier create(Charge charge) {
            var token = tokenOf(charge.trade());
            var product = charge.channel().product();
            write(
                    token,
                    Map.of(
                            "method", method.name(),
                            "product", product.name(),
                            "number", charge.trade().number(),
                            "cents", Long.toString(charge.trade().amountCents()),
                            "title", charge.title(),
                            "return", charge.channel().returnPath()));
            return product == Product.JSAPI
                    ? Cashier.inWechat(APP_ID, clock.instant().getEpochSecond(), "sandbox", token, _ -> "unsigned")
                    : Cashier.at(PATH + token);
        }

        @Override
        public Standing query(Trade trade) {
            return find(tokenOf(trade))
                    .<Standing>map(bill -> switch (bill.latest()) {
                        case PAID -> bill.receipt();
                        case CREATED, DELAYED -> Standing.Unpaid.WAITING;
                        case CLOSED, REFUNDED -> Standing.Unpaid.CLOSED;
                    })
                    .orElse(Standing.Unpaid.UNKNOWN);
        }

        @Override
        public boolean close(Trade trade) {
            note(tokenOf(trade), Event.CLOSED);
            return true;
        }

        @Override
        public Refund refund(TradeRefund refund) {
            if (refund.cents() == UNREFUNDABLE_CENTS) {
                throw new IllegalStateException("The sandbox refuses to refund 44.44 yuan, so that this can be tried.");
            }
            write(tokenOf(refund.trade()), Map.of(REFUND + refund.number(), Long.toString(refund.cents())));
            bills.add(method, Line.of(refund));
            return Refund.DONE;
        }

        @Override
        public Optional<Refund> findRefund(TradeRefund refund) {
            return Optional.of(Refund.DONE)
                    .filter(_ -> redis.opsForHash().hasKey(keyOf(tokenOf(refund.trade())), REFUND + refund.number()));
        }

        @Override
        public Optional<Receipt> readCallback(HttpHeaders headers, byte[] body) {
            throw new IllegalArgumentException("The sandbox sends none.");
        }

        @Override
        public Bills bills(Duration timeout) {
            return bills.of(method);
        }
    }
}
