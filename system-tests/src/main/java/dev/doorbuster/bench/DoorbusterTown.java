package dev.doorbuster.bench;

import dev.doorbuster.client.Api;
import java.time.Duration;
import java.util.Map;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Doorbuster's shops, imported by SQL as docs/shops.md describes. */
final class DoorbusterTown implements Town {
    /** Keeps the ids clear of the sample data. */
    private static final int FIRST_ID = 1_000_000;

    /** {@code mysql} is one connection. A stack that was kept has everything already. */
    DoorbusterTown(Api api, JdbcClient mysql) throws Exception {
        mysql.sql("START TRANSACTION").update();
        mysql.sql("UPDATE doorbuster_shop.shop_revision SET latest = latest + 1")
                .update();
        mysql.sql("INSERT IGNORE INTO doorbuster_shop.category " + ROWS
                        + "SELECT DISTINCT ? + category, CONCAT('Kind ', category) FROM town")
                .param(FIRST_ID)
                .update();
        mysql.sql("""
                        INSERT IGNORE INTO doorbuster_shop.shop (id, name, category_id, address, longitude, latitude,
                            area, open_hours, images, average_price_cents, status, revision)
                        """ + ROWS + """
                        SELECT :first + n, name, :first + category, address, longitude, latitude,
                            'Centre', '10:00-22:00', '[]', 8000, 'OPEN', latest
                        FROM town, doorbuster_shop.shop_revision""").param("first", FIRST_ID).update();
        mysql.sql("COMMIT").update();

        var reader = api.anyone().uncached();
        Poll.until(
                "the shops to be searchable",
                Duration.ofSeconds(1),
                () -> reader.get("/api/shops?limit=1").status() == 200);
        for (int listed = reader.get(vouchers()).items().size(); listed < VOUCHERS; listed++) {
            api.listVoucher(String.valueOf(FIRST_ID + HOT_SHOP), Map.of("title", "Benchmark"));
        }
    }

    @Override
    public String shop(int number) {
        return "/api/shops/" + (FIRST_ID + number);
    }

    @Override
    public String vouchers() {
        return shop(HOT_SHOP) + "/vouchers";
    }

    @Override
    public String nearby(int category, String longitude, String latitude) {
        return "/api/shops?categoryId=" + (FIRST_ID + category) + "&longitude=" + longitude + "&latitude=" + latitude
                + "&radiusMeters=5000&limit=10";
    }

    @Override
    public String me() {
        return "/api/me";
    }
}
