package dev.doorbuster.user.sms;

import dev.doorbuster.common.sql.GroupCommit;
import dev.doorbuster.common.sql.Groups;
import dev.doorbuster.common.sql.Outcome;
import dev.doorbuster.user.sms.TextCountMapper.Count;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.stereotype.Component;

/**
 * Bounds the bill across all replicas. A text is counted before it is sent, and taken off only if it surely was not.
 * Notices get at most half of the cap, so that a long waiting list cannot keep everyone from logging in, and its last
 * part is kept for the login codes of known accounts, so that strangers' numbers cannot either.
 * Texts share their commits, so those that find the day's row locked wait without a connection (P10).
 */
@Component
public class DailyCap {
    enum Kind {
        LOGIN_CODE,
        KEPT_CODE,
        NOTICE
    }

    /**
     * @param dailyCap the most texts in a day, from all replicas together
     * @param keptPercent the share of the cap that is kept for the login codes of existing accounts
     * @param zone the time zone of the cap's day
     */
    @ConfigurationProperties("doorbuster.sms")
    record Settings(
            @DefaultValue("10000") int dailyCap,
            @DefaultValue("30") int keptPercent,
            @DefaultValue("Asia/Shanghai") ZoneId zone) {
        Settings {
            if (keptPercent < 0 || keptPercent > 100) {
                throw new IllegalArgumentException("DOORBUSTER_SMS_KEPT_PERCENT must be from 0 to 100.");
            }
        }
    }

    private enum Room {
        FREE,
        KEPT,
        NONE
    }

    /** {@code texts} is 1, or -1 to take one off. */
    private record Change(LocalDate day, Kind kind, int texts) {}

    private static final Logger log = LoggerFactory.getLogger(DailyCap.class);

    private final TextCountMapper counts;
    private final GroupCommit<LocalDate, Change, Room> changes;
    private final Settings settings;
    private final Clock clock;

    DailyCap(TextCountMapper counts, Groups groups, Settings settings, Clock clock) {
        this.counts = counts;
        this.changes = groups.commit(this::apply);
        this.settings = settings;
        this.clock = clock;
    }

    public int texts() {
        return settings.dailyCap();
    }

    public LocalDate today() {
        return LocalDate.ofInstant(clock.instant(), settings.zone());
    }

    public Instant startOf(LocalDate day) {
        return day.atStartOfDay(settings.zone()).toInstant();
    }

    public Duration untilReset() {
        return Duration.between(clock.instant(), startOf(today().plusDays(1)));
    }

    Sms.Result within(Kind kind, Supplier<Sms.Result> send) {
        var today = today();
        var room = changes.run(today, new Change(today, kind, 1));
        if (room != Room.FREE) {
            log.error("The share of DOORBUSTER_SMS_DAILY_CAP, {}, for a {} is used up", settings.dailyCap(), kind);
            return new Sms.Result(room == Room.KEPT ? Sms.Outcome.KEPT_FOR_KNOWN : Sms.Outcome.DAILY_CAP, untilReset());
        }
        var result = send.get();
        if (!result.outcome().mayArrive()) {
            changes.run(today, new Change(today, kind, -1));
        }
        return result;
    }

    private List<Outcome<Room>> apply(List<Change> batch) {
        var day = batch.getFirst().day();
        if (!counts.isOpen(day)) {
            counts.open(day);
        }
        var count = counts.tryLock(day).orElse(null);
        if (count == null) {
            return Collections.nCopies(batch.size(), Outcome.locked());
        }
        var outcomes = new ArrayList<Outcome<Room>>();
        for (var change : batch) {
            var room = change.texts() < 0 ? Room.FREE : roomFor(change.kind(), count);
            if (room == Room.FREE) {
                int notices = change.kind() == Kind.NOTICE ? change.texts() : 0;
                count = new Count(count.texts() + change.texts(), count.notices() + notices);
            }
            outcomes.add(Outcome.done(room));
        }
        counts.set(day, count);
        return outcomes;
    }

    private Room roomFor(Kind kind, Count count) {
        long cap = settings.dailyCap();
        if (count.texts() >= cap || (kind == Kind.NOTICE && count.notices() >= cap / 2)) {
            return Room.NONE;
        }
        long open = cap - cap * settings.keptPercent() / 100;
        return kind == Kind.KEPT_CODE || count.texts() < open ? Room.FREE : Room.KEPT;
    }
}
