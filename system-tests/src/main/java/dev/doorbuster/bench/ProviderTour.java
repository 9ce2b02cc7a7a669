package dev.doorbuster.bench;

import dev.doorbuster.client.Api;
import dev.doorbuster.client.User;
import java.net.URI;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.support.GeneratedKeyHolder;

/** The part of the {@link Tour} that needs a provider, whom the sandbox plays, or something gone wrong, set up by SQL. */
record ProviderTour(Stopwatch watch, Api api, JdbcClient mysql, String shop) {
    /** The sandbox refuses to refund this. */
    private static final int UNREFUNDABLE_CENTS = 4444;

    void take(User buyer) throws Exception {
        var voucher = api.listVoucher(shop, Map.of("priceCents", UNREFUNDABLE_CENTS));
        var order = buyer.withKey()
                .post("/api/orders", Map.of("voucherId", voucher))
                .expect(201)
                .id();
        payFromInsideWechat(buyer, order);
        refundByHand(buyer, order);
        reviewABill();
        retryAStuckRow();
        watch.refusal(
                api.anyone(), "POST /api/payment-callbacks/{provider} (refused: the sandbox signs none)", "alipay");
    }

    private void payFromInsideWechat(User buyer, String order) throws Exception {
        var payments = "/api/orders/" + order + "/payments";
        var authorizeUrl = buyer.post(payments, Map.of("method", "WECHAT", "scene", "WECHAT"))
                .expect(409, "WECHAT_AUTHORIZATION_REQUIRED")
                .text("authorizeUrl");
        var authorization = Map.of("code", "sandbox-code", "state", authorizeUrl.replaceAll(".*state=(\\w+).*", "$1"));
        watch.send(buyer, "POST /api/wechat-authorizations", authorization);

        var link = buyer.post(payments, Map.of("method", "ALIPAY", "scene", "WECHAT"))
                .expect(200)
                .text("payUrl");
        var token = link.substring(link.lastIndexOf('/') + 1);
        watch.call(api.anyone(), "GET /api/pay-links/{token}", token);
        var page = watch.call(api.anyone(), "POST /api/pay-links/{token}/payments", token)
                .text("payUrl");
        api.anyone().post(URI.create(page).getPath() + "/payment").expect(303);
    }

    private void refundByHand(User buyer, String order) throws Exception {
        var attempt = buyer.get("/api/orders/" + order + "/payments").text("items/0/attempt");
        api.admin().withKey().post("/api/orders/" + order + "/refund").expect(200);
        var tries = "doorbuster_order_%d.refund_try".formatted(Long.parseLong(order) % OrderHistory.DATABASES);
        Poll.until(
                "the sandbox to refuse a refund",
                Duration.ofMillis(20),
                () -> mysql.sql("SELECT COUNT(*) FROM " + tries + " WHERE reason IS NOT NULL AND order_id = " + order)
                                .query(Long.class)
                                .single()
                        > 0);
        // The first hold stops the requests, and says to ask again once the last is a minute old.
        api.admin().post("/api/admin/refunds/" + order + "/" + attempt + "/hold");
        mysql.sql("UPDATE " + tries + " SET called_at = called_at - INTERVAL 1 HOUR WHERE order_id = " + order)
                .update();

        watch.call(api.admin(), "POST /api/admin/refunds/{id}/{attempt}/hold", order, attempt);
        var settlement = Map.of("reference", "Bank");
        watch.send(api.admin(), "POST /api/admin/refunds/{id}/{attempt}/settlement", settlement, order, attempt);
    }

    private void reviewABill() throws Exception {
        var date = LocalDate.now(ZoneOffset.UTC).minusDays(7);
        var day = date.format(DateTimeFormatter.BASIC_ISO_DATE) + "3"; // The last digit is the sandbox's Alipay.
        mysql.sql("""
                        INSERT IGNORE INTO doorbuster_order_0.reconciliation (id, method, sandbox, day, added_at)
                        VALUES (?, 'ALIPAY', TRUE, ?, UTC_TIMESTAMP(3))""").params(day, date).update();
        var key = new GeneratedKeyHolder();
        mysql.sql("""
                        INSERT INTO doorbuster_order_0.bill_difference (reconciliation_id, run, kind, trade_number,
                            refund_number, transaction_number, provider_cents, journal_cents)
                        VALUES (?, 0, 'ONLY_AT_PROVIDER', ?, '', '', 100, 0)""").params(day, UUID.randomUUID().toString()).update(key);

        var review = Map.of("differenceIds", List.of(String.valueOf(key.getKey())), "note", "Paid back");
        watch.send(api.admin(), "POST /api/admin/reconciliations/resolutions", review);
        watch.call(api.admin(), "POST /api/admin/reconciliations/{id}/rerun", day);
    }

    /** No relay has its topic. */
    private void retryAStuckRow() throws Exception {
        mysql.sql("""
                REPLACE INTO doorbuster_voucher.outbox (id, shard, topic, payload, created_at, due_at, attempts)
                VALUES (1, 0, 'benchmark', '{}', UTC_TIMESTAMP(3), '2999-01-01', 99)""").update();
        watch.call(api.admin(), "POST /api/admin/{service}/outbox/{id}/retry", "voucher-service", "1");
        mysql.sql("DELETE FROM doorbuster_voucher.outbox WHERE id = 1").update();
    }
}
