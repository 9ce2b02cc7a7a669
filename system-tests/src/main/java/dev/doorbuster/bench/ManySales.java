package dev.doorbuster.bench;

import java.util.List;
import java.util.stream.IntStream;

/** Winning claims spread evenly over 1,000 sales. Opening and auditing so many by the API would take minutes. */
record ManySales() implements OwnScenario {
    private static final int SALES = 1_000;

    @Override
    public String name() {
        return "many-sales";
    }

    @Override
    public List<Target> targets(Wrk wrk) {
        return List.of(Target.rate(2, Yardstick.RELEASE));
    }

    @Override
    public Run runOn(Doorbuster system, Wrk wrk) throws Exception {
        var buyers = system.buyers();
        var shopId = system.api().openShop();
        var sales = open(system, shopId, buyers.size());
        var claims = IntStream.range(0, buyers.size())
                .mapToObj(i -> Request.post(sales.get(i % SALES).claimPath()).with("Authorization", buyers.get(i)))
                .toList();

        var run = wrk.send(system, claims, sales.getFirst().won());

        var atLastAnswer = system.cpu();
        sales.getFirst().awaitOrders(run.requests());
        var delivery = system.cpu().since(atLastAnswer);
        audit(system, shopId, run.requests());
        system.mysql()
                .sql("UPDATE doorbuster_voucher.voucher SET status = 'DELISTED' WHERE shop_id = ?")
                .param(shopId)
                .update();
        return run.plus(delivery);
    }

    /** Their ids follow their shop's, which no voucher has. */
    private static List<DoorbusterSale> open(Doorbuster system, String shopId, int stock) {
        var mysql = system.mysql();
        mysql.sql("""
                INSERT INTO doorbuster_voucher.voucher (id, shop_id, title, price_cents, value_cents, pay_within_seconds, status)
                WITH RECURSIVE number (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM number WHERE n < :sales)
                SELECT :shop + n, :shop, CONCAT('Sale ', n), 500, 1000, 86400, 'LISTED' FROM number""")
                .param("sales", SALES)
                .param("shop", Long.parseLong(shopId))
                .update();
        mysql.sql("""
                INSERT INTO doorbuster_voucher.sale (voucher_id, starts_at, ends_at, stock, remaining, waiting, seq)
                SELECT id, UTC_TIMESTAMP(), UTC_TIMESTAMP() + INTERVAL 10 MINUTE, :stock, :stock, 0, 0
                FROM doorbuster_voucher.voucher WHERE shop_id = :shop""")
                .param("stock", stock)
                .param("shop", Long.parseLong(shopId))
                .update();
        return IntStream.rangeClosed(1, SALES)
                .mapToObj(n -> new DoorbusterSale(system.api(), mysql, Long.toString(Long.parseLong(shopId) + n)))
                .toList();
    }

    private static void audit(Doorbuster system, String shopId, int winners) {
        long taken = system.mysql()
                .sql("""
                SELECT SUM(stock - remaining) FROM doorbuster_voucher.sale JOIN doorbuster_voucher.voucher ON id = voucher_id
                WHERE shop_id = ?""")
                .param(Long.parseLong(shopId))
                .query(Long.class)
                .single();
        if (taken != winners) {
            throw new BenchFailure("%d buyers won, but %d units were taken".formatted(winners, taken));
        }
        system.requireOrders(shopId, "UNPAID", winners);
    }
}
