package dev.doorbuster.shop.staff;

import dev.doorbuster.common.outbox.Outbox;
import dev.doorbuster.common.sql.Transactions;
import dev.doorbuster.common.staff.Role;
import dev.doorbuster.shop.account.Accounts;
import dev.doorbuster.shop.account.Accounts.NewAccount;
import java.util.List;
import java.util.Map;
import org.springframework.boot.ApplicationArguments;
import org.springframework.boot.ApplicationRunner;
import org.springframework.boot.autoconfigure.condition.ConditionalOnBooleanProperty;
import org.springframework.stereotype.Component;

/**
 * Gives each of the first sample shops, and the second's branch, an owner, a manager and a cashier, unless it has staff.
 * Their accounts come from user-service, which may not be up yet, so the hiring waits in the outbox.
 */
@Component
@ConditionalOnBooleanProperty("doorbuster.demo")
class DemoStaff implements ApplicationRunner {
    record Vacancy(long shopId, String phone, Role role) {}

    private static final List<Long> SHOPS = List.of(1L, 2L, 3L, 13L);
    private static final Map<String, Role> PEOPLE =
            Map.of("13800000001", Role.OWNER, "13800000002", Role.MANAGER, "13800000003", Role.CASHIER);

    private final Outbox.Topic<Vacancy> vacancies;
    private final StaffMapper mapper;
    private final Transactions transactions;

    DemoStaff(Outbox outbox, StaffMapper mapper, Accounts accounts, Transactions transactions) {
        this.mapper = mapper;
        this.transactions = transactions;
        this.vacancies = outbox.topic(
                "demo-staff",
                Vacancy.class,
                batch -> batch.forEach(vacancy -> mapper.put(
                        vacancy.shopId(),
                        accounts.ofPhone(new NewAccount(vacancy.phone())).id(),
                        vacancy.role(),
                        true)));
    }

    @Override
    public void run(ApplicationArguments arguments) {
        transactions.run(() -> SHOPS.stream()
                .filter(shopId -> mapper.countOf(shopId, true) == 0)
                .forEach(shopId -> PEOPLE.forEach((phone, role) -> vacancies.add(new Vacancy(shopId, phone, role)))));
    }
}
