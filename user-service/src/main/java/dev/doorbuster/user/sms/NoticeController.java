package dev.doorbuster.user.sms;

import dev.doorbuster.common.contact.Phone;
import dev.doorbuster.common.job.InParallel;
import dev.doorbuster.common.json.Id;
import dev.doorbuster.common.problem.Problem;
import dev.doorbuster.user.account.Accounts;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.data.redis.core.StringRedisTemplate;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/**
 * Texts the buyers whom a waiting list or a draw has served. An outbox repeats its calls, so each order is marked in Redis: for a
 * short lease while its text is on the way, and for days once it is sent. Only a crash between the two, or a Redis that
 * loses the mark, lets a repeat through, which is better than a buyer who never hears of their order.
 */
@RestController
class NoticeController {
    /**
     * @param lease how long a notice that is on its way keeps a repeat back
     * @param remember how long a notice that was sent keeps a repeat back
     */
    @ConfigurationProperties("doorbuster.notices")
    record Settings(
            @DefaultValue("10s") Duration lease,
            @DefaultValue("7d") Duration remember) {}

    record Notice(
            @Id long userId, @Id long orderId, @Nullable Boolean drawn) {}

    private static final Logger log = LoggerFactory.getLogger(NoticeController.class);
    private static final String SENDING = "sending";
    private static final String SENT = "sent";

    private final Accounts accounts;
    private final Optional<Sms> provider;
    private final StringRedisTemplate redis;
    private final Settings settings;

    NoticeController(Accounts accounts, Optional<Sms> provider, StringRedisTemplate redis, Settings settings) {
        this.accounts = accounts;
        this.provider = provider;
        this.redis = redis;
        this.settings = settings;
    }

    /** A notice that can never be sent is acknowledged, or the outbox would keep it for ever. */
    @PostMapping("/internal/notices")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void send(@RequestBody List<Notice> notices) {
        if (provider.isEmpty()) {
            log.warn("No SMS provider is configured: {} waiting-list notices are dropped", notices.size());
            return;
        }
        // In turn, a batch would outlast its caller's patience.
        InParallel.each(
                notices,
                notice -> accounts.find(notice.userId())
                        .ifPresent(account -> sendOnce(provider.get(), account.mobile(), notice)));
    }

    private void sendOnce(Sms sms, Phone to, Notice notice) {
        var marks = redis.opsForValue();
        var key = "notice:" + notice.orderId();
        if (Boolean.TRUE.equals(marks.setIfAbsent(key, SENDING, settings.lease()))) {
            var result = Boolean.TRUE.equals(notice.drawn())
                    ? sms.sendDrawNotice(to, notice.orderId())
                    : sms.sendWaitlistNotice(to, notice.orderId());
            var outcome = result.outcome();
            if (outcome == Sms.Outcome.TRY_LATER) {
                redis.delete(key);
                throw Problem.unavailable("The SMS provider cannot take texts just now.");
            }
            if (outcome != Sms.Outcome.SENT) {
                log.warn("The notice of order {} is not tried again: {}", notice.orderId(), outcome);
            }
            marks.set(key, SENT, settings.remember());
        } else if (!SENT.equals(marks.get(key))) {
            throw Problem.unavailable("An earlier attempt at this notice may still be running.");
        }
    }
}
