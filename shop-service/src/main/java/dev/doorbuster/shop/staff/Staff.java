package dev.doorbuster.shop.staff;

import dev.doorbuster.common.Platform;
import dev.doorbuster.common.caller.Caller;
import dev.doorbuster.common.page.Page;
import dev.doorbuster.common.page.Paging;
import dev.doorbuster.common.staff.Permission;
import dev.doorbuster.common.staff.Standing;
import dev.doorbuster.common.staff.Visit;
import dev.doorbuster.shop.lock.Row;
import dev.doorbuster.shop.lock.Row.Table;
import dev.doorbuster.shop.lock.RowLocks;
import dev.doorbuster.shop.staff.StaffMapper.Asked;
import dev.doorbuster.shop.staff.StaffMapper.Member;
import java.util.List;
import java.util.function.Supplier;
import org.springframework.stereotype.Service;
import tools.jackson.databind.json.JsonMapper;

/** Staff reach only their own shop (P8). Every check reads MySQL, so removed staff lose access at once. */
@Service
public class Staff {
    private final StaffMapper mapper;
    private final RowLocks locks;
    private final boolean demo;

    Staff(StaffMapper mapper, RowLocks locks, Platform platform) {
        this.mapper = mapper;
        this.locks = locks;
        this.demo = platform.demo();
    }

    /** Answers 404 if there is no such shop, and 403 if the caller lacks the permission there. */
    public void require(Caller caller, long shopId, Permission permission) {
        standing(caller, shopId).require(caller, permission);
    }

    /**
     * For a write that changes who has access. It checks the permission again while it holds the shop's row, so nobody
     * lets another in after their own removal.
     */
    public <T> T holdingShop(Caller caller, long shopId, Permission permission, Supplier<T> write) {
        return locks.holding(List.of(Row.changed(Table.SHOP, shopId)), () -> {
            require(caller, shopId, permission);
            return write.get();
        });
    }

    /** In any role. Being an admin does not count. */
    public boolean isMember(long shopId, long userId) {
        return mapper.roleOf(shopId, userId, demo).isPresent();
    }

    /** In ascending order. */
    public List<Long> shopsOf(Caller caller) {
        return mapper.shopsOf(caller.actorId(), caller.key(), demo);
    }

    Page<Member> membersOf(long shopId, Paging paging) {
        return paging.page(mapper.membersOf(shopId, paging.after(), paging.rows(), demo), Member::userId);
    }

    Standing standing(Caller caller, long shopId) {
        return standings(List.of(new Visit(caller.format(), shopId))).getFirst();
    }

    List<Standing> standings(List<Visit> visits) {
        var asked = visits.stream().map(Asked::of).toList();
        return mapper.standings(JsonMapper.shared().writeValueAsString(asked), demo);
    }
}
