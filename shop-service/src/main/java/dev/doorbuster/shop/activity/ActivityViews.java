package dev.doorbuster.shop.activity;

import static java.util.stream.Collectors.toMap;

import dev.doorbuster.common.activity.Entry.ActorKind;
import dev.doorbuster.common.activity.Entry.Change;
import dev.doorbuster.common.page.Page;
import dev.doorbuster.common.problem.Failures;
import dev.doorbuster.shop.account.Account;
import dev.doorbuster.shop.account.Accounts;
import dev.doorbuster.shop.activity.ActivityTable.Row;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;
import tools.jackson.core.type.TypeReference;
import tools.jackson.databind.json.JsonMapper;

/** Names people when the log is read. It stores only their ids, so a deleted account's name goes with no edit of it. */
@Component
class ActivityViews {

    private static final Logger log = LoggerFactory.getLogger(ActivityViews.class);

    /** The kinds of subject whose id is an account's. */
    private static final Set<String> PEOPLE = Set.of("staff", "user", "admin", "wallet");

    private final Accounts accounts;
    private final JsonMapper json;

    ActivityViews(Accounts accounts, JsonMapper json) {
        this.accounts = accounts;
        this.json = json;
    }

    Page<ActivityView> of(Page<Row> rows) {
        var named = peopleIn(rows.items());
        return rows.map(row -> {
            var actor = Optional.ofNullable(named.get(row.actorId()));
            var subject = Optional.ofNullable(named.get(row.subjectId())).filter(_ -> PEOPLE.contains(row.kind()));
            return new ActivityView(
                    row.id(),
                    row.at(),
                    row.actorId(),
                    row.actorKind(),
                    actor.map(Account::nickname).orElse(row.keyName()),
                    actor.map(Account::phoneEnding).orElse(row.keyEnding()),
                    row.shopId(),
                    row.shopName(),
                    row.action(),
                    row.subjectId(),
                    subject.map(ActivityViews::labelOf).orElse(row.subjectName()),
                    json.readValue(row.changes(), new TypeReference<Map<String, Change>>() {}));
        });
    }

    private static String labelOf(Account account) {
        return account.nickname() + " (…" + account.phoneEnding() + ")";
    }

    /** While user-service is down the log shows ids. */
    private Map<Long, Account> peopleIn(List<Row> rows) {
        var ids = Stream.concat(
                        rows.stream()
                                .filter(row -> row.actorKind() != ActorKind.KEY)
                                .map(Row::actorId),
                        rows.stream().filter(row -> PEOPLE.contains(row.kind())).map(Row::subjectId))
                .distinct()
                .toList();
        try {
            return ids.isEmpty()
                    ? Map.of()
                    : accounts.byIds(ids).stream().collect(toMap(Account::id, account -> account));
        } catch (RuntimeException failure) {
            Failures.passOver(log, "Listed without names", failure);
            return Map.of();
        }
    }
}
