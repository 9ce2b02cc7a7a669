package dev.doorbuster.user.device;

import dev.doorbuster.common.Platform;
import dev.doorbuster.common.caller.Sessions;
import dev.doorbuster.common.job.BackgroundJobs;
import dev.doorbuster.common.json.Id;
import dev.doorbuster.common.problem.Problem;
import dev.doorbuster.common.sql.LockWaits;
import dev.doorbuster.common.sql.Outcome;
import dev.doorbuster.common.sql.Transactions;
import dev.doorbuster.user.account.Account;
import dev.doorbuster.user.account.Accounts;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/**
 * Each login is a device. No session outlives its device, so a user's list shows all that can act for them. Logins and
 * endings of one user take turns on the account's row.
 */
@Component
public class Devices {
    /** A device as its user sees it. {@code lastUsedAt} is its login or last renewal. */
    @Schema(name = "Device")
    public record Entry(@Id long id, @Nullable String name, boolean current, Instant createdAt, Instant lastUsedAt) {}

    private final DeviceMapper mapper;
    private final Renewals renewals;
    private final Endings endings;
    private final Sessions sessions;
    private final Accounts accounts;
    private final Transactions transactions;
    private final LockWaits lockWaits;
    private final Clock clock;
    private final DeviceSettings settings;
    private final Platform platform;

    Devices(
            DeviceMapper mapper,
            Renewals renewals,
            Endings endings,
            Sessions sessions,
            Accounts accounts,
            Transactions transactions,
            LockWaits lockWaits,
            BackgroundJobs jobs,
            Clock clock,
            DeviceSettings settings,
            Platform platform) {
        this.mapper = mapper;
        this.renewals = renewals;
        this.endings = endings;
        this.sessions = sessions;
        this.accounts = accounts;
        this.transactions = transactions;
        this.lockWaits = lockWaits;
        this.clock = clock;
        this.settings = settings;
        this.platform = platform;
        jobs.every(settings.sweepEvery(), "device-sweep", () -> transactions.get(this::sweep));
    }

    /** The same unguessable {@code seed} gives the same answer, and neither makes a second device nor revives the first. */
    public Session logIn(Account account, String seed, @Nullable String userAgent) {
        var token = RenewalToken.first(account.id() + " " + seed + " " + platform.secret());
        lockWaits.outlast(() -> transactions.get(() -> remember(account, token, userAgent)));
        return open(account, token);
    }

    public Session renew(String renewalToken) {
        var renewed = renewals.renew(renewalToken);
        return open(renewed.owner(), renewed.successor());
    }

    /** The last used comes first. {@code authorization} tells which is the current one. */
    public List<Entry> list(long userId, @Nullable String authorization) {
        var current = Optional.ofNullable(authorization).flatMap(Sessions::deviceIn);
        return mapper.lastUsedFirst(userId).stream()
                .filter(device -> device.isGood(clock.instant().minus(settings.lifetime()), platform.demo()))
                .map(device -> new Entry(
                        device.id(),
                        device.name(),
                        current.equals(Optional.of(device.id())),
                        device.createdAt(),
                        device.usedAt()))
                .toList();
    }

    /** Returns once every gateway refuses the session. */
    public void logOut(long userId, String authorization) {
        var deviceId = Sessions.deviceIn(authorization);
        if (deviceId.isPresent()) {
            end(userId, deviceId.get());
        } else {
            transactions.run(() -> endings.add(List.of(sessions.ofSession(authorization))));
            endings.catchUp();
        }
    }

    /** Joins the caller's transaction, if any, and needs no Redis. */
    public void endAll(long userId) {
        endAllBut(userId, Optional.empty());
    }

    /** As {@link #endAll}, but spares the device of this session. */
    public void endOthers(long userId, String authorization) {
        endAllBut(userId, Sessions.deviceIn(authorization));
    }

    /** Returns, once every gateway refuses its sessions, whether the user had this device. */
    boolean end(long userId, long deviceId) {
        boolean found = lockWaits.outlast(() -> transactions.get(() -> Outcome.lockedIfNull(
                        mapper.tryLockOwner(userId).orElse(null))
                .then(_ -> Outcome.done(endThose(userId, id -> id == deviceId)))));
        endings.catchUp();
        return found;
    }

    private void endAllBut(long userId, Optional<Long> spared) {
        transactions.run(() -> {
            mapper.lockOwner(userId);
            endThose(userId, id -> !spared.equals(Optional.of(id)));
            endings.add(List.of(Sessions.ofUser(userId)));
        });
    }

    private Outcome<Boolean> remember(Account account, RenewalToken token, @Nullable String userAgent) {
        var phone = mapper.tryLockOwner(account.id());
        if (phone.isEmpty()) {
            return Outcome.locked();
        }
        if (!phone.get().equals(account.phone())) {
            return Outcome.refused(new Problem(
                    HttpStatus.UNAUTHORIZED,
                    "WRONG_CODE",
                    "The account has just left this phone. Ask for a new code."));
        }
        var known = idsOf(account.id());
        if (known.contains(token.deviceId()) || endings.has(Sessions.ofDevice(token.deviceId()))) {
            return Outcome.done(false);
        }
        forget(known.stream().skip(settings.perUser() - 1L).toList());
        var now = clock.instant();
        var name = DeviceNames.of(userAgent);
        mapper.insert(
                new Device(token.deviceId(), account.id(), name, platform.demo(), token.hash(), "", "", now, now));
        return Outcome.done(true);
    }

    private Session open(Account account, RenewalToken token) {
        var caller = accounts.callerOf(account);
        var session = sessions.open(caller, account.rights(), token.deviceId(), token.text());
        if (!session.trusted()) {
            endings.catchUp();
        }
        var profile = accounts.profileOf(account, account.rights().applyTo(caller, platform.demo()));
        return new Session(session.token(), token.text(), profile);
    }

    private boolean endThose(long userId, Predicate<Long> which) {
        var ids = idsOf(userId).stream().filter(which).toList();
        forget(ids);
        return !ids.isEmpty();
    }

    private boolean sweep() {
        var expired = mapper.lockExpired(clock.instant().minus(settings.lifetime()), settings.batch());
        forget(expired);
        return expired.size() == settings.batch();
    }

    private void forget(List<Long> ids) {
        if (!ids.isEmpty()) {
            mapper.delete(JsonMapper.shared().writeValueAsString(ids));
            endings.add(ids.stream().map(Sessions::ofDevice).toList());
        }
    }

    private List<Long> idsOf(long userId) {
        return mapper.lastUsedFirst(userId).stream().map(Device::id).toList();
    }
}
