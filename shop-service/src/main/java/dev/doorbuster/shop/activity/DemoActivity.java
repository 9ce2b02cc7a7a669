package dev.doorbuster.shop.activity;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.doorbuster.common.activity.Entry;
import dev.doorbuster.common.activity.Entry.Change;
import dev.doorbuster.common.outbox.Outbox;
import dev.doorbuster.common.sql.Transactions;
import dev.doorbuster.shop.account.Accounts;
import dev.doorbuster.shop.account.Accounts.NewAccount;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.springframework.boot.ApplicationArguments;
import org.springframework.boot.ApplicationRunner;
import org.springframework.boot.autoconfigure.condition.ConditionalOnBooleanProperty;
import org.springframework.stereotype.Component;

/** A made-up past for the first sample shop. Its manager's account comes from user-service, so it waits in the outbox. */
@Component
@ConditionalOnBooleanProperty("doorbuster.demo")
class DemoActivity implements ApplicationRunner {
    private record Sample(String at, String action, String subject, String field, Object from, Object to) {}

    /** Of the shop, and of its voucher and its SKU too. */
    private static final long FIRST = 1;

    private static final NewAccount MANAGER = new NewAccount("13800000002");
    private static final List<Sample> SAMPLES = List.of(
            new Sample("2026-09-01T02:10:00Z", "shop.edited", "沸点巷老火锅", "openHours", "11:00-23:00", "11:00-02:00"),
            new Sample("2026-09-02T06:30:00Z", "voucher.edited", "100 元代金券", "priceCents", 9200, 8800),
            new Sample("2026-09-03T01:45:00Z", "sku.stock_adjusted", "手炒牛油火锅底料 · BASE-MILD", "available", 20, 200));

    private final Outbox.Topic<NewAccount> managers;
    private final ActivityTable table;
    private final Transactions transactions;

    DemoActivity(Outbox outbox, ActivityTable table, Accounts accounts, Transactions transactions) {
        this.managers = outbox.topic(
                "demo-activity",
                NewAccount.class,
                phones -> phones.forEach(
                        phone -> table.keep(doneBy(accounts.ofPhone(phone).id()))));
        this.table = table;
        this.transactions = transactions;
    }

    @Override
    public void run(ApplicationArguments arguments) {
        if (!table.hasAny(FIRST)) {
            transactions.run(() -> managers.add(MANAGER));
        }
    }

    private static List<Entry> doneBy(long managerId) {
        return SAMPLES.stream()
                .map(sample -> new Entry(
                        UUID.nameUUIDFromBytes(sample.action().getBytes(UTF_8)),
                        Instant.parse(sample.at()),
                        managerId,
                        Entry.ActorKind.STAFF,
                        FIRST,
                        sample.action(),
                        FIRST,
                        sample.subject(),
                        Map.of(sample.field(), new Change(sample.from(), sample.to()))))
                .toList();
    }
}
