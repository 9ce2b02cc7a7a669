package dev.doorbuster.voucher.sale;

import dev.doorbuster.common.batch.Batcher;
import dev.doorbuster.common.problem.Failures;
import dev.doorbuster.voucher.voucher.AccountsLimited;
import dev.doorbuster.voucher.voucher.SaleChanged;
import dev.doorbuster.voucher.voucher.SaleMapper;
import dev.doorbuster.voucher.voucher.VoucherLocks;
import java.time.Clock;
import java.time.Duration;
import java.util.Collections;
import java.util.Objects;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.cloud.openfeign.FeignClient;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;

/**
 * Turns a sale's {@code accountsBefore} into the id of the last account that may enter. Account ids rise with time, so
 * one question to user-service serves the whole sale, and a claim pays a comparison.
 */
@Component
class AccountAges {
    @FeignClient(name = "user-service", contextId = "accountAges")
    interface UserClient {
        /** 0 if no account is that old. */
        @GetMapping("/internal/accounts/last-before")
        long lastBefore(@RequestParam long epochMillis);
    }

    private static final Logger log = LoggerFactory.getLogger(AccountAges.class);
    private static final Batcher.Bounds WAITING = new Batcher.Bounds(64, 64, 512, Duration.ofSeconds(3));

    private final Batcher<Long, Boolean, Boolean> requests;
    private final SaleMapper sales;
    private final VoucherLocks locks;
    private final UserClient users;
    private final ApplicationEventPublisher events;
    private final Clock clock;

    AccountAges(SaleMapper sales, VoucherLocks locks, UserClient users, ApplicationEventPublisher events, Clock clock) {
        this.requests = new Batcher<>(WAITING, (voucherId, waiting) -> {
            ask(voucherId);
            return Collections.nCopies(waiting.size(), true);
        });
        this.sales = sales;
        this.locks = locks;
        this.users = users;
        this.events = events;
        this.clock = clock;
    }

    /** Outside a transaction. Fails while user-service is down. */
    void learnLastAccount(long voucherId) {
        requests.await(voucherId, true);
    }

    /** Or the question would fall into the sale's first second, when user-service is busiest. Nobody waits for it. */
    @EventListener
    void learnAhead(AccountsLimited saved) {
        var _ = requests.submit(saved.voucherId(), true).exceptionally(failure -> {
            Failures.passOver(log, "Left to the first claim or join", failure);
            return false;
        });
    }

    private void ask(long voucherId) {
        sales.find(voucherId)
                .filter(sale -> sale.needsLastAccountAt(clock.instant()))
                .ifPresent(sale -> {
                    var before = Objects.requireNonNull(sale.accountsBefore());
                    long accountId = users.lastBefore(before.toEpochMilli());
                    locks.holding(voucherId, () -> sales.setLastAccount(voucherId, before, accountId));
                    events.publishEvent(new SaleChanged(voucherId));
                });
    }
}
