package dev.doorbuster.user.account;

import dev.doorbuster.common.Platform;
import dev.doorbuster.common.caller.Caller;
import dev.doorbuster.common.contact.Phone;
import dev.doorbuster.common.contact.Phones;
import dev.doorbuster.common.problem.Problem;
import dev.doorbuster.common.sql.GroupRead;
import dev.doorbuster.common.sql.Groups;
import dev.doorbuster.common.sql.Transactions;
import java.time.Instant;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.dao.DuplicateKeyException;
import org.springframework.stereotype.Component;

/** One account a mobile number, kept so by a unique key. A deleted account leaves its bare id, and is never found. */
@Component
public class Accounts {
    /** @param adminPhone the account of this number is an admin, who can appoint others */
    @ConfigurationProperties("doorbuster")
    record Settings(@DefaultValue("") String adminPhone) {}

    private final AccountMapper mapper;
    private final Phones phones;
    private final @Nullable Phone adminPhone;
    private final boolean demo;
    private final GroupRead<String, Long, Account> reads;

    Accounts(AccountMapper mapper, Phones phones, Groups groups, Settings settings, Platform platform) {
        this.demo = platform.demo();
        this.mapper = mapper;
        this.phones = phones;
        this.adminPhone = settings.adminPhone().isBlank() ? null : readAdminPhone(phones, settings.adminPhone());
        this.reads = groups.read((_, ids) -> mapper.withIds(ids), Account::id);
    }

    public Optional<Account> find(long id) {
        return reads.find("accounts", id);
    }

    public Optional<Account> find(Phone phone) {
        return mapper.withPhone(phone);
    }

    /** For a phone that {@link #find(Phone)} did not know: even an insert that meets a twin uses up an id. */
    public Account create(Phone phone) {
        var nickname =
                "user_" + HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextInt());
        mapper.insertIfAbsent(phone, nickname);
        return find(phone).orElseThrow();
    }

    /** Until the transaction ends, the account keeps its phone and is not deleted. Empty if it has been. */
    public Optional<Account> lock(long id) {
        Transactions.requireOne();
        return mapper.lock(id);
    }

    /** For a locked account. Returns false if another has the phone. */
    public boolean changePhone(Account locked, Phone phone) {
        try {
            mapper.setPhone(locked.id(), phone);
            return true;
        } catch (DuplicateKeyException _) {
            return false;
        }
    }

    public void erase(long id, Instant now) {
        mapper.erase(id, now);
    }

    public boolean isAdmins(Phone phone) {
        return phone.equals(adminPhone);
    }

    /** By the setting or by appointment. */
    public boolean isAdmin(Account account) {
        return isAdmins(account.mobile()) || account.appointment().holds(demo);
    }

    /** Those with an id above {@code after}, in ascending order. */
    public List<Account> admins(long after, int rows) {
        var configured = Optional.ofNullable(adminPhone).flatMap(this::find).filter(account -> account.id() > after);
        return Stream.concat(
                        configured.stream(),
                        mapper.appointed(demo, after, rows).stream().filter(account -> !isAdmins(account.mobile())))
                .sorted(Comparator.comparing(Account::id))
                .limit(rows)
                .toList();
    }

    /** The last decided comes first. {@code before} is a revision of rights. */
    public List<Account> blocked(long before, int rows) {
        return mapper.blocked(before, rows);
    }

    public User userOf(Account account) {
        return new User(
                account.id(),
                phones.show(account.mobile()),
                account.nickname(),
                isAdmin(account),
                isAdmins(account.mobile()),
                account.block().orElse(null));
    }

    /** What a session stores. The account's rights are added each time that it is used. */
    public Caller callerOf(Account account) {
        return new Caller(account.id(), isAdmins(account.mobile()));
    }

    /** The role is the session's, because that is the one that the services go by. */
    public Profile profileOf(Account account, Caller session) {
        return new Profile(
                account.id(), phones.show(account.mobile()), account.nickname(), session.admin(), session.blocked());
    }

    private static Phone readAdminPhone(Phones phones, String typed) {
        try {
            return phones.mobile(typed);
        } catch (Problem bad) {
            throw new IllegalArgumentException("DOORBUSTER_ADMIN_PHONE is not usable: " + bad.getMessage(), bad);
        }
    }
}
