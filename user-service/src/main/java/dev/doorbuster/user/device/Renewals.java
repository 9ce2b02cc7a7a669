package dev.doorbuster.user.device;

import static java.util.function.Function.identity;
import static java.util.stream.Collectors.toMap;

import dev.doorbuster.common.Platform;
import dev.doorbuster.common.problem.Problem;
import dev.doorbuster.common.sql.GroupCommit;
import dev.doorbuster.common.sql.Groups;
import dev.doorbuster.common.sql.Outcome;
import dev.doorbuster.user.account.Account;
import java.time.Clock;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.springframework.stereotype.Component;
import org.springframework.util.Assert;
import tools.jackson.databind.json.JsonMapper;

/**
 * Replaces a renewal token at each use. Sent again, it gives the same successor, until that one has been used.
 * Renewals share their statements and commits, because everybody renews at once when Redis has lost its data.
 */
@Component
class Renewals {
    record Renewed(Account owner, RenewalToken successor) {}

    private static final JsonMapper JSON = JsonMapper.shared();

    private final DeviceMapper mapper;
    private final Clock clock;
    private final DeviceSettings settings;
    private final boolean demo;
    private final GroupCommit<Boolean, RenewalToken, Renewed> commits;

    Renewals(DeviceMapper mapper, Groups groups, Clock clock, DeviceSettings settings, Platform platform) {
        this.mapper = mapper;
        this.clock = clock;
        this.settings = settings;
        this.demo = platform.demo();
        this.commits = groups.commit(this::renewAll);
    }

    Renewed renew(String token) {
        return commits.run(true, RenewalToken.parse(token.strip()).orElseThrow(Problem::unauthenticated));
    }

    private List<Outcome<Renewed>> renewAll(List<RenewalToken> tokens) {
        var ids = tokens.stream().map(RenewalToken::deviceId).distinct().toList();
        var json = JSON.writeValueAsString(ids);
        var free = new HashMap<Long, Device>();
        mapper.lockFree(json).forEach(device -> free.put(device.id(), device));
        Set<Long> existing = free.size() == ids.size() ? Set.of() : Set.copyOf(mapper.existing(json));
        var owners = mapper.owners(json).stream().collect(toMap(Account::id, identity(), (same, _) -> same));

        var now = clock.instant();
        var changed = new HashMap<Long, Device>();
        var outcomes = new ArrayList<Outcome<Renewed>>();
        for (var token : tokens) {
            var device = free.get(token.deviceId());
            var owner = device == null ? null : owners.get(device.userId());
            if (device == null && existing.contains(token.deviceId())) {
                outcomes.add(Outcome.locked());
            } else if (device == null
                    || owner == null
                    || !device.knows(token)
                    || !device.isGood(now.minus(settings.lifetime()), demo)) {
                outcomes.add(Outcome.refused(Problem.unauthenticated()));
            } else {
                var renewed = device.after(token, UUID.randomUUID().toString(), now);
                free.put(renewed.id(), renewed); // A twin later in the batch is then a repeat.
                changed.put(renewed.id(), renewed);
                outcomes.add(Outcome.done(new Renewed(owner, token.next(renewed.salt()))));
            }
        }

        if (!changed.isEmpty()) {
            int matched = mapper.renew(JSON.writeValueAsString(changed.values()), now);
            Assert.state(matched == changed.size(), "A locked device has gone.");
        }
        return outcomes;
    }
}
