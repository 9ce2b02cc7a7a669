package dev.doorbuster.shop.staff;

import dev.doorbuster.common.Platform;
import dev.doorbuster.common.activity.Activity;
import dev.doorbuster.common.caller.Caller;
import dev.doorbuster.common.problem.Problem;
import dev.doorbuster.common.sql.Transactions;
import dev.doorbuster.common.staff.Role;
import dev.doorbuster.shop.lock.Row;
import dev.doorbuster.shop.lock.Row.Table;
import dev.doorbuster.shop.lock.RowLocks;
import java.util.Map;
import org.springframework.stereotype.Service;

/** Changes who works at a shop. Each change holds the shop's row, so a shop that has an owner never loses its last. */
@Service
public class Roster {
    /** Hiring makes an account for any phone. An admin may go past it. */
    private static final int MAX_STAFF = 200;

    private final StaffMapper mapper;
    private final RowLocks locks;
    private final Activity activity;
    private final boolean demo;

    Roster(StaffMapper mapper, RowLocks locks, Activity activity, Platform platform) {
        this.mapper = mapper;
        this.locks = locks;
        this.activity = activity;
        this.demo = platform.demo();
    }

    /** Takes a user off every shop's staff. Returns false, and changes nothing, if one of them has no other owner. */
    public boolean resign(long userId) {
        var user = new Caller(userId, false);
        var shopIds = mapper.shopsOf(userId, false, demo);
        var rows = shopIds.stream().map(id -> Row.changed(Table.SHOP, id)).toList();
        return locks.holding(rows, () -> {
            if (shopIds.stream().anyMatch(shopId -> mapper.isLastOwner(shopId, userId, demo))) {
                return false;
            }
            shopIds.forEach(shopId -> remove(user, shopId, userId));
            return true;
        });
    }

    /** For somebody who works there already, it changes the role. */
    void hire(Caller caller, long shopId, long userId, Role role) {
        Transactions.requireOne();
        if (mapper.roleOf(shopId, userId, demo).isPresent()) {
            changeRole(caller, shopId, userId, role);
            return;
        }
        if (!caller.admin() && mapper.countOf(shopId, demo) >= MAX_STAFF) {
            throw Problem.conflict("LIMIT_REACHED", "A shop can have at most " + MAX_STAFF + " staff.");
        }
        mapper.put(shopId, userId, role, demo);
        activity.record(caller, shopId, "staff.added", userId, null, logged(role));
    }

    void changeRole(Caller caller, long shopId, long userId, Role role) {
        var before = mapper.roleOf(shopId, userId, demo).orElseThrow(() -> Problem.notFound("member of staff"));
        if (role != Role.OWNER) {
            requireAnotherOwner(shopId, userId);
        }
        mapper.put(shopId, userId, role, demo);
        activity.record(caller, shopId, "staff.role_changed", userId, logged(before), logged(role));
    }

    void remove(Caller caller, long shopId, long userId) {
        mapper.roleOf(shopId, userId, demo).ifPresent(before -> {
            requireAnotherOwner(shopId, userId);
            mapper.remove(shopId, userId);
            activity.record(caller, shopId, "staff.removed", userId, logged(before), null);
        });
    }

    private void requireAnotherOwner(long shopId, long userId) {
        if (mapper.isLastOwner(shopId, userId, demo)) {
            throw Problem.conflict("LAST_OWNER", "This is the shop's only owner. Make somebody else an owner first.");
        }
    }

    private static Map<String, Role> logged(Role role) {
        return Map.of("role", role);
    }
}
