package dev.doorbuster.bench;

import dev.doorbuster.client.Answer;
import dev.doorbuster.client.Api;
import dev.doorbuster.client.Pictures;
import dev.doorbuster.client.User;
import dev.doorbuster.testing.HookReceiver;
import java.time.Instant;
import java.util.List;
import java.util.Map;

/** A new buyer's visit to one shop, in which they, its staff and the admin make every call of the API. */
final class Tour {
    private final Stopwatch watch;
    private final Api api;
    private final String shop;
    private final String busyShop;
    private final User staff;
    private final ProviderTour providers;

    Tour(Stopwatch watch, Doorbuster system) {
        this.watch = watch;
        api = system.api();
        shop = api.openShop();
        busyShop = system.tradingYear().shopId();
        staff = api.staffOf(shop);
        providers = new ProviderTour(watch, api, system.mysql(), shop);
    }

    void take() throws Exception {
        var buyer = api.buyer();
        logInAndOut();
        moveAndLeave(api.buyer());
        keepAnAccount(buyer);
        showAPicture(buyer);
        runShops(buyer);
        findShops(buyer);
        buyGoods(buyer, stockAProduct());
        buyAVoucher(buyer);
        hearOfAnOrder(buyer);
        rushASale(buyer);
        providers.take(buyer);
        readTheBooks(buyer);
        lookAtTheBusyShop();
        answerAComplaint(buyer);
    }

    private void logInAndOut() throws Exception {
        var phone = Api.freshPhone();
        var code = watch.send(api.anyone(), "POST /api/login-codes", Map.of("phone", phone))
                .text("demoCode");
        var login = watch.send(api.anyone(), "POST /api/sessions", Map.of("phone", phone, "code", code));
        var renewed = watch.send(
                api.anyone(), "POST /api/session-renewals", Map.of("renewalToken", login.text("renewalToken")));
        watch.call(api.anyone().with("Authorization", renewed.text("token")), "DELETE /api/sessions/current");

        var again = api.logIn(phone);
        var device = watch.call(again, "GET /api/me/devices").text("items/0/id");
        watch.call(again, "DELETE /api/me/devices/{id}", device);
    }

    private void moveAndLeave(User user) throws Exception {
        var phone = Api.freshPhone();
        var code = api.anyone().post("/api/login-codes", Map.of("phone", phone)).text("demoCode");
        watch.send(user, "PUT /api/me/phone", Map.of("phone", phone, "code", code));
        watch.call(user, "DELETE /api/me");
    }

    private void keepAnAccount(User buyer) throws Exception {
        watch.call(buyer, "GET /api/me");
        watch.send(buyer, "PATCH /api/me", Map.of("nickname", "Li"));
        var address = watch.send(buyer, "POST /api/me/addresses", Api.RECEIVER).id();
        watch.send(buyer, "PUT /api/me/addresses/{id}", Api.RECEIVER, address);
        watch.call(buyer, "GET /api/me/addresses");
        watch.call(buyer, "DELETE /api/me/addresses/{id}", address);
        watch.call(api.admin(), "GET /api/users?phone={phone}", buyer.phone());
        watch.send(api.admin(), "POST /api/users/{id}/wallet-credits", Map.of("amountCents", 100), buyer.id());
        watch.call(api.admin(), "GET /api/users/{id}/wallet", buyer.id());
        watch.call(api.admin(), "GET /api/users/{id}/wallet/entries", buyer.id());
    }

    private void showAPicture(User buyer) throws Exception {
        var url = watch.send(buyer, "POST /api/images", Pictures.png(1600)).text("url");
        watch.call(api.anyone(), "GET /api/images/{name}", url.replace("/api/images/", ""));
    }

    private void answerAComplaint(User buyer) throws Exception {
        var admin = api.admin();
        var why = Map.of("reason", "A complaint");
        watch.call(admin, "GET /api/users/{id}", buyer.id());
        var order = watch.call(admin, "GET /api/users/{id}/orders", buyer.id()).text("items/0/id");
        watch.call(admin, "GET /api/users/{id}/waitlists", buyer.id());
        watch.call(admin, "GET /api/admin/order-search?q={order}", order);
        watch.call(staff, "GET /api/shops/{shopId}/order-search?q={phone}", shop, buyer.phone());
        var wallet = "/api/users/" + buyer.id() + "/wallet";
        admin.withKey().post(wallet + "-credits", Map.of("amountCents", 100)).expect(201);
        var credit = admin.get(wallet + "/entries").text("items/0/id");
        watch.call(admin, "PUT /api/users/{id}/wallet/credits/{entryId}/reversal", buyer.id(), credit);
        watch.send(admin, "PUT /api/users/{id}/block", why, buyer.id());
        watch.call(admin, "GET /api/blocked-users");
        watch.call(admin, "DELETE /api/users/{id}/block", buyer.id());
        watch.call(admin, "PUT /api/admins/{id}", buyer.id());
        watch.call(admin, "GET /api/admins");
        watch.call(admin, "DELETE /api/admins/{id}", buyer.id());
        var other = api.openShop();
        for (var subject : Map.of("shops", other, "vouchers", api.listVoucher(other, Map.of()))
                .entrySet()) {
            var path = " /api/" + subject.getKey() + "/{id}/suspension";
            watch.send(admin, "PUT" + path, why, subject.getValue());
            watch.call(admin, "GET" + path, subject.getValue());
            watch.call(admin, "DELETE" + path, subject.getValue());
        }
    }

    private void runShops(User helper) throws Exception {
        var admin = api.admin();
        watch.send(admin, "PUT /api/site", watch.call(helper, "GET /api/site").json());
        var category = watch.send(admin, "POST /api/categories", Map.of("name", "Tea " + helper.id()))
                .id();
        watch.send(admin, "PATCH /api/categories/{id}", Map.of("name", "Coffee " + helper.id()), category);
        var fields = Map.of(
                "name",
                "Tea house",
                "categoryId",
                category,
                "address",
                "1 Test Street",
                "longitude",
                120.2,
                "latitude",
                30.3);
        var opened = watch.send(admin, "POST /api/shops", fields).id();
        watch.send(admin, "POST /api/shops/{id}/staff", Map.of("phone", helper.phone()), opened);
        watch.call(helper, "GET /api/shops?staffedByMe=true");
        watch.call(helper, "GET /api/shops/{id}/staff", opened);
        watch.send(helper, "PATCH /api/shops/{id}", Map.of("area", "Lakeside"), opened);
        watch.send(admin, "PATCH /api/shops/{id}/staff/{userId}", Map.of("role", "CASHIER"), opened, helper.id());
        watch.call(helper, "GET /api/shops/{id}/rights", opened);
        watch.call(admin, "DELETE /api/shops/{id}/staff/{userId}", opened, helper.id());
        var key = watch.send(admin, "POST /api/shops/{id}/api-keys", Map.of("name", "Till", "role", "CASHIER"), opened);
        watch.call(admin, "GET /api/shops/{id}/api-keys", opened);
        watch.call(admin, "DELETE /api/shops/{id}/api-keys/{keyId}", opened, key.id());
        watch.send(admin, "PUT /api/shops/{shopId}/commission", Map.of("basisPoints", 500), opened);
        watch.call(admin, "GET /api/shops/{shopId}/commission", opened);
        watch.call(admin, "GET /api/shops/{id}/activity", opened);
        watch.call(admin, "GET /api/admin/activity");
        watch.call(admin, "GET /api/admin/activity?action=shop.suspended");
    }

    private void findShops(User buyer) throws Exception {
        watch.call(buyer, "GET /api/categories");
        watch.call(buyer, "GET /api/map");
        watch.call(buyer, "GET /api/shops");
        watch.call(buyer, "GET /api/shops?q=house");
        watch.call(buyer, "GET /api/shops?q=nowhere");
        watch.call(buyer, "GET /api/shops?longitude=120.15&latitude=30.27");
        watch.call(buyer, "GET /api/shops?longitude=120.15&latitude=30.27&q=house");
        watch.call(buyer, "GET /api/shops/{id}", shop);
    }

    /** Returns a SKU's id. */
    private String stockAProduct() throws Exception {
        var skus = List.of(Map.of("code", "SMALL", "priceCents", 250, "stock", 10));
        var product = watch.send(staff, "POST /api/shops/{id}/products", Map.of("name", "Tea", "skus", skus), shop)
                .id();
        var large = Map.of("code", "LARGE", "priceCents", 400, "stock", 10);
        var sku = watch.send(staff, "POST /api/products/{id}/skus", large, product)
                .id();
        watch.send(staff, "PATCH /api/products/{id}", Map.of("subtitle", "Green"), product);
        watch.send(staff, "PATCH /api/skus/{id}", Map.of("priceCents", 450), sku);
        watch.send(staff, "POST /api/skus/{id}/stock-adjustments", Map.of("delta", 5), sku);
        watch.call(staff, "GET /api/products/import-template.xlsx");
        watch.send(staff, "POST /api/shops/{id}/product-imports", "name,code,price,stock\nCup,CUP,9,10", shop);
        watch.call(staff, "GET /api/shops/{id}/skus?lowStock=true", shop);
        watch.call(api.anyone(), "GET /api/shops/{id}/products", shop);
        watch.call(api.anyone(), "GET /api/products/{id}", product);
        return sku;
    }

    private void buyGoods(User buyer, String sku) throws Exception {
        watch.send(buyer, "PUT /api/cart/items/{skuId}", Map.of("quantity", 1), sku);
        watch.call(buyer, "DELETE /api/cart/items/{skuId}", sku);
        watch.send(buyer, "PUT /api/cart/items/{skuId}", Map.of("quantity", 2), sku);
        watch.call(buyer, "GET /api/cart");
        var order = watch.send(buyer, "POST /api/cart/checkout", Map.of("shopId", shop, "receiver", Api.RECEIVER))
                .id();
        pay(buyer, order);
        watch.send(staff, "POST /api/orders/{id}/shipment", Map.of("carrier", "Post", "trackingNumber", "1"), order);
        watch.call(buyer, "POST /api/orders/{id}/receipt", order);
        watch.send(staff, "POST /api/orders/{id}/refunds", Map.of("amountCents", 100, "reason", "A dent"), order);
        watch.call(staff, "POST /api/orders/{id}/refund", order);
        watch.call(buyer, "GET /api/orders/{id}/events", order);
    }

    private void buyAVoucher(User buyer) throws Exception {
        var terms = Map.of("title", "Lunch", "priceCents", 500, "valueCents", 1000);
        var voucher = watch.send(staff, "POST /api/shops/{shopId}/vouchers", terms, shop)
                .id();
        watch.send(staff, "PATCH /api/vouchers/{id}", Map.of("subtitle", "For two"), voucher);
        watch.call(buyer, "GET /api/shops/{shopId}/vouchers", shop);
        watch.call(buyer, "GET /api/vouchers/{id}", voucher);
        var order = watch.send(buyer, "POST /api/orders", Map.of("voucherId", voucher))
                .id();
        var code = Map.of("code", pay(buyer, order).text("order/redemptionCode"));
        watch.send(staff, "POST /api/shops/{shopId}/redemption-checks", code, shop);
        watch.send(staff, "POST /api/shops/{shopId}/redemptions", code, shop);
        watch.send(staff, "POST /api/orders/{id}/redemption-reversals", Map.of("reason", "A wrong table"), order);
        watch.send(staff, "POST /api/shops/{shopId}/redemptions", code, shop);
        watch.call(buyer, "GET /api/vouchers?q=lunch");
        watch.call(buyer, "GET /api/deals?shopIds={id}", shop);
        review(buyer, order);
        watch.call(buyer, "DELETE /api/orders/{id}", order);
    }

    private void review(User buyer, String order) throws Exception {
        var review = watch.send(buyer, "POST /api/orders/{id}/review", Map.of("stars", 5), order)
                .id();
        watch.call(buyer, "GET /api/orders/{id}/review", order);
        watch.call(buyer, "GET /api/shops/{id}/reviews", shop);
        watch.send(staff, "PUT /api/reviews/{id}/reply", Map.of("text", "Thank you"), review);
        watch.call(staff, "DELETE /api/reviews/{id}/reply", review);
        watch.call(api.admin(), "GET /api/admin/reviews");
        watch.send(api.admin(), "PUT /api/reviews/{id}/hiding", Map.of("reason", "A complaint"), review);
        watch.call(api.admin(), "DELETE /api/reviews/{id}/hiding", review);
    }

    /** In a shop of its own, so that the other calls are timed without a webhook. */
    private void hearOfAnOrder(User buyer) throws Exception {
        var admin = api.admin();
        var wired = api.openShop();
        try (var till = new HookReceiver()) {
            var hook = watch.send(admin, "POST /api/shops/{id}/webhooks", Map.of("url", till.url()), wired)
                    .id();
            watch.call(admin, "GET /api/shops/{id}/webhooks", wired);
            var free = api.listVoucher(wired, Map.of("priceCents", 0));
            buyer.withKey().post("/api/orders", Map.of("voucherId", free)).expect(201);
            till.awaitAnother();
            var list = " /api/shops/{id}/webhooks/{hookId}/deliveries";
            var delivery = watch.call(admin, "GET" + list, wired, hook).text("items/0/id");
            watch.call(admin, "POST" + list + "/{deliveryId}/retry", wired, hook, delivery);
            till.awaitAnother();
            watch.call(admin, "DELETE /api/shops/{id}/webhooks/{hookId}", wired, hook);
        }
    }

    private void rushASale(User winner) throws Exception {
        var sale = api.openSale(shop, 1, Map.of());
        watch.call(winner, "GET /api/sales");
        var order = watch.call(winner, "POST /api/vouchers/{id}/claims", sale).text("orderId");
        watch.call(winner, "GET /api/orders/{id}", order);
        watch.call(staff, "PUT /api/vouchers/{id}/waitlist/me", sale);
        watch.call(staff, "GET /api/vouchers/{id}/waitlist/me", sale);
        watch.call(staff, "GET /api/me/waitlists");
        watch.call(staff, "GET /api/me/standings?voucherIds={ids}", sale);
        watch.call(staff, "DELETE /api/vouchers/{id}/waitlist/me", sale);
        watch.call(winner, "POST /api/orders/{id}/cancel", order);
        watch.send(staff, "POST /api/vouchers/{id}/stock-adjustments", Map.of("delta", 1), sale);
        watch.call(staff, "GET /api/vouchers/{id}/audit", sale);
        watch.call(staff, "GET /api/vouchers/{id}/draw", api.openDraw(shop, 1, Map.of()));
    }

    private void readTheBooks(User buyer) throws Exception {
        watch.call(buyer, "GET /api/orders");
        watch.call(buyer, "GET /api/me/export");
        watch.call(api.admin(), "GET /api/admin/refunds");
        watch.call(api.admin(), "GET /api/admin/reconciliations");
        watch.call(api.admin(), "GET /api/admin/reconciliations/differences");
        watch.call(buyer, "GET /api/wallet");
        watch.call(buyer, "GET /api/wallet/entries");
        watch.call(staff, "GET /api/shops/{shopId}/orders", shop);
        watch.call(staff, "GET /api/shops/{shopId}/orders.csv", shop);
        watch.call(staff, "GET /api/shops/{shopId}/order-totals", shop);
        watch.call(buyer, "GET /api/time-zone");
        for (var path : List.of("statement", "statement/lines", "statement/days", "statement.xlsx", "payouts")) {
            watch.call(api.admin(), "GET /api/shops/{shopId}/" + path, shop);
        }
        for (var path : List.of("dues", "dues.xlsx", "books")) {
            watch.call(api.admin(), "GET /api/admin/" + path);
        }
        var payout = Map.of("until", Instant.now(), "reference", "Bank");
        watch.send(api.admin(), "POST /api/shops/{shopId}/payouts", payout, shop);
        watch.call(api.admin(), "GET /api/admin/{service}/outbox", "order-service");
    }

    /** It has nothing until the large set is loaded. */
    private void lookAtTheBusyShop() throws Exception {
        for (var path : List.of("orders", "order-totals", "statement", "statement/lines", "statement/days")) {
            watch.call(api.admin(), "GET /api/shops/{shopId}/" + path + " (busy shop)", busyShop);
        }
        for (var path : List.of("reviews", "activity")) {
            watch.call(api.admin(), "GET /api/shops/{id}/" + path + " (busy shop)", busyShop);
        }
    }

    private Answer pay(User buyer, String order) throws Exception {
        watch.call(buyer, "GET /api/payment-methods");
        var paid = watch.send(buyer, "POST /api/orders/{id}/payments", Map.of("method", "BALANCE"), order);
        watch.call(buyer, "GET /api/orders/{id}/payments", order);
        return paid;
    }
}
