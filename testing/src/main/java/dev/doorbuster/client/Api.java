package dev.doorbuster.client;

import dev.doorbuster.runner.Replica;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The steps that tests and the benchmark share, on a system in demo mode. A step that is refused throws. */
public final class Api {
    public static final Map<String, String> RECEIVER = Map.ofEntries(
            Map.entry("name", "Li"),
            Map.entry("phone", "13912345678"),
            Map.entry("province", "Zhejiang"),
            Map.entry("city", "Hangzhou"),
            Map.entry("district", "Xihu"),
            Map.entry("address", "1 Test Street"));

    /** Far apart from run to run, as a stack may keep its accounts. */
    private static final AtomicInteger PHONES =
            new AtomicInteger(ThreadLocalRandom.current().nextInt(90_000_000));

    private final List<URI> gateways;
    private final AtomicInteger turn = new AtomicInteger();
    private @Nullable User admin;

    /** New users take these gateways in turn. */
    public Api(List<URI> gateways) {
        this.gateways = gateways;
    }

    public static String freshPhone() {
        return String.format(Locale.ROOT, "139%08d", PHONES.incrementAndGet());
    }

    /** Not logged in, at the first gateway. */
    public Client anyone() {
        return new Client(gateways.getFirst());
    }

    public User logIn(String phone) {
        return logIn(phone, new Client(gateways.get(Math.floorMod(turn.getAndIncrement(), gateways.size()))));
    }

    public User buyer() {
        return logIn(freshPhone());
    }

    public List<User> buyers(int count) {
        return Together.gently(IntStream.range(0, count).boxed().toList(), _ -> buyer());
    }

    /** One session for all callers, at the first gateway. They share its rate limit, so it is patient. */
    public synchronized User admin() {
        if (admin == null) admin = logIn(Replica.ADMIN_PHONE, anyone().patient());
        return admin;
    }

    /** For when Redis has lost its sessions. */
    public synchronized void forgetAdmin() {
        admin = null;
    }

    /** Returns the new shop's id. */
    public String openShop() {
        return openShop(Map.of());
    }

    public String openShop(Map<String, ?> fields) {
        var category = admin().get("/api/categories").expect(200).json().findValue("id");
        var shop = new HashMap<String, Object>(Map.of(
                "name",
                "Shop " + UUID.randomUUID(),
                "categoryId",
                category,
                "address",
                "1 Test Street",
                "longitude",
                120.15,
                "latitude",
                30.27));
        shop.putAll(fields);
        return admin().post("/api/shops", shop).expect(201).id();
    }

    /** A new manager. */
    public User staffOf(String shopId) {
        var user = buyer();
        admin().post("/api/shops/" + shopId + "/staff", Map.of("phone", user.phone()))
                .expect(201);
        return user;
    }

    /** A new {@code "CASHIER"}, {@code "MANAGER"} or {@code "OWNER"}. */
    public User staffOf(String shopId, String role) {
        var user = buyer();
        admin().post("/api/shops/" + shopId + "/staff", Map.of("phone", user.phone(), "role", role))
                .expect(201);
        return user;
    }

    /** A new API key, as a caller whose id is the key's. */
    public User keyOf(String shopId, String role) {
        var made = admin().post("/api/shops/" + shopId + "/api-keys", Map.of("name", "Till", "role", role))
                .expect(201);
        var key = made.text("key");
        return new User(anyone().with("Authorization", "Bearer " + key), made.id(), "", key);
    }

    /** It holds at every gateway when this returns. */
    public User block(User buyer) {
        admin().put("/api/users/" + buyer.id() + "/block", Map.of("reason", "Runs a script"))
                .expect(200);
        return buyer;
    }

    /** Returns the id of an ordinary voucher for 500 cents, unless the fields say otherwise. */
    public String listVoucher(String shopId, Map<String, ?> fields) {
        var voucher =
                new HashMap<String, Object>(Map.of("title", "Lunch for two", "priceCents", 500, "valueCents", 1000));
        voucher.putAll(fields);
        return admin().post("/api/shops/" + shopId + "/vouchers", voucher)
                .expect(201)
                .id();
    }

    /** Returns the id of a flash voucher that is on sale now, in a new shop. */
    public String openSale(int stock) {
        return openSale(openShop(), stock, Map.of());
    }

    public String openSale(String shopId, int stock, Map<String, ?> fields) {
        var now = Instant.now();
        var voucher = new HashMap<String, Object>(fields);
        voucher.put("sale", sale(stock, now.minusSeconds(60), now.plus(Duration.ofHours(1))));
        return listVoucher(shopId, voucher);
    }

    /** Returns the id of a draw that takes entries for an hour, or until {@link #startIn} says. */
    public String openDraw(String shopId, int stock, Map<String, ?> fields) {
        var start = Instant.now().plus(Duration.ofHours(1));
        var sale = new HashMap<>(sale(stock, start, start.plus(Duration.ofHours(1))));
        sale.put("draw", true);
        var voucher = new HashMap<String, Object>(fields);
        voucher.put("sale", sale);
        return listVoucher(shopId, voucher);
    }

    public void startIn(String voucherId, Duration time) {
        admin().patch(
                        "/api/vouchers/" + voucherId,
                        Map.of("sale", Map.of("startsAt", Instant.now().plus(time))))
                .expect(200);
    }

    /** A voucher's {@code sale} field. */
    public static Map<String, Object> sale(int stock, Instant startsAt, Instant endsAt) {
        return Map.of("stock", stock, "startsAt", startsAt, "endsAt", endsAt);
    }

    /** One answer for each buyer, in their order. */
    public List<Answer> claimTogether(String voucherId, List<? extends Client> buyers) {
        return Together.each(buyers, buyer -> buyer.claim(voucherId));
    }

    public Answer audit(String voucherId) {
        return admin().get("/api/vouchers/" + voucherId + "/audit").expect(200);
    }

    private static User logIn(String phone, Client gateway) {
        var code = gateway.post("/api/login-codes", Map.of("phone", phone))
                .expect(202)
                .text("demoCode");
        var session = gateway.post("/api/sessions", Map.of("phone", phone, "code", code))
                .expect(201);
        var token = session.text("token");
        var renewalToken = session.json().path("renewalToken").asString(""); // Version 0.1.0 gives none.
        return new User(
                gateway.with("Authorization", "Bearer " + token), session.text("user/id"), phone, token, renewalToken);
    }
}
