package dev.doorbuster.bench;

import java.util.List;
import java.util.function.Consumer;
import org.springframework.jdbc.core.simple.JdbcClient;

/** The rows of a platform that has traded for a year. Half of its orders, reviews and activity are one busy shop's. */
final class LargeSet {
    private static final int USERS = 1_000_000;
    private static final int REVIEWS = 300_000;
    private static final int DEEDS = 300_000;

    static final String CONTENTS =
            "%,d users with a device each, %,d shops, %,d orders with their journal, %,d reviews and %,d rows of activity"
                    .formatted(USERS, Town.SHOPS, TradingYear.ORDERS, REVIEWS, DEEDS);

    /** Their phones are clear of the buyers'. */
    private static final String ACCOUNT_ROWS = """
            INSERT IGNORE INTO doorbuster_user.account (phone, nickname) ${numbers}
            SELECT CONCAT('+86198', LPAD(n, 8, '0')), 'Neighbour' FROM number""";

    private static final String DEVICE_ROWS = """
            INSERT IGNORE INTO doorbuster_user.device (id, user_id, demo, token_hash, created_at, used_at)
            SELECT (1 << 53) + id, id, TRUE, SHA2(id, 256), UTC_TIMESTAMP(3), UTC_TIMESTAMP(3)
            FROM doorbuster_user.account WHERE nickname = 'Neighbour'""";

    private static final String REVIEW_ROWS = """
            INSERT IGNORE INTO doorbuster_shop.review (id, shop_id, order_id, buyer_id, author, bought, stars, text, images, created_at)
            ${numbers}
            SELECT (1 << 40) + n, ${shop}, (1 << 40) + n, (1 << 40) + n, 'Li', 'Lunch', 1 + n % 5, 'Good value.', '[]', ${time}
            FROM number""";

    private static final String ACTIVITY_ROWS = """
            INSERT INTO doorbuster_shop.activity (uuid, at, actor_id, actor_kind, shop_id, action, subject_id, subject_name, changes)
            ${numbers}
            SELECT UUID(), ${time}, (1 << 40) + n % 1000, 'STAFF', ${shop},
                ELT(1 + n % 3, 'voucher.changed', 'product.changed', 'shop.changed'), n % 10000, 'Lunch', '{}'
            FROM number""";

    private LargeSet() {}

    static void load(Doorbuster system) throws Exception {
        var year = system.tradingYear();
        system.bulkLoad()
                .run(List.of(
                        rows(ACCOUNT_ROWS, USERS, year)
                                .andThen(mysql -> mysql.sql(DEVICE_ROWS).update()),
                        rows(REVIEW_ROWS, REVIEWS, year).andThen(rows(ACTIVITY_ROWS, DEEDS, year))));
        year.store();
        system.town();
    }

    /** One row comes every 10 s, until now. */
    private static Consumer<JdbcClient> rows(String template, int count, TradingYear year) {
        var sql = template.replace(
                        "${numbers}",
                        "WITH RECURSIVE number (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM number WHERE n < %d)"
                                .formatted(count))
                .replace("${shop}", "IF(n %% 2 = 0, %s, (1 << 41) + n %% 1000)".formatted(year.shopId()))
                .replace("${time}", "UTC_TIMESTAMP(3) - INTERVAL (%d - n) * 10 SECOND".formatted(count));
        return mysql -> mysql.sql(sql).update();
    }
}
