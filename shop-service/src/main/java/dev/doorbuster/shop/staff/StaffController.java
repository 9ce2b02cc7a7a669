package dev.doorbuster.shop.staff;

import static java.util.Objects.requireNonNullElse;

import dev.doorbuster.common.caller.Caller;
import dev.doorbuster.common.idempotency.Idempotency;
import dev.doorbuster.common.idempotency.IdempotencyKey;
import dev.doorbuster.common.json.Id;
import dev.doorbuster.common.page.Page;
import dev.doorbuster.common.page.Paging;
import dev.doorbuster.common.problem.Flaw;
import dev.doorbuster.common.problem.Problem;
import dev.doorbuster.common.staff.Permission;
import dev.doorbuster.common.staff.Role;
import dev.doorbuster.common.staff.Standing;
import dev.doorbuster.common.staff.Visit;
import dev.doorbuster.shop.account.Account;
import dev.doorbuster.shop.account.Accounts;
import dev.doorbuster.shop.account.Accounts.NewAccount;
import dev.doorbuster.shop.staff.StaffMapper.Member;
import feign.FeignException;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PatchMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.json.JsonMapper;

@RestController
@Tag(name = "Staff")
class StaffController {
    record NewStaff(
            @NotBlank @Size(max = 40) String phone,

            @Schema(description = "MANAGER if left out") @Nullable
            Role role) {}

    record RoleChange(@NotNull Role role) {}

    record StaffMember(@Id long userId, String phone, String nickname, Role role) {
        static StaffMember of(Account account, Role role) {
            return new StaffMember(account.id(), account.phone(), account.nickname(), role);
        }
    }

    record ShopRights(Role role, List<Permission> permissions) {}

    private record Refusal(List<Flaw> errors) {}

    private final Staff staff;
    private final Roster roster;

    private final Accounts accounts;
    private final JsonMapper json;
    private final Idempotency idempotency;

    StaffController(Staff staff, Roster roster, Accounts accounts, JsonMapper json, Idempotency idempotency) {

        this.staff = staff;
        this.roster = roster;

        this.accounts = accounts;
        this.json = json;
        this.idempotency = idempotency;
    }

    @GetMapping("/api/shops/{id}/rights")
    @Operation(summary = "Read your role and permissions at a shop (cashier)")
    ShopRights readRights(Caller caller, @PathVariable long id) {
        var standing = staff.standing(caller, id);
        var permissions = Stream.of(Permission.values()).filter(permission -> standing.allows(caller, permission));
        return new ShopRights(standing.requireRole(), permissions.toList());
    }

    @GetMapping("/api/shops/{id}/staff")
    @Operation(summary = "List a shop's staff (manager)")
    Page<StaffMember> listStaff(Caller caller, @PathVariable long id, @Valid Paging paging) {
        staff.require(caller, id, Permission.VIEW_STAFF);
        var page = staff.membersOf(id, paging);
        return new Page<>(named(page.items()), page.next());
    }

    @PostMapping("/api/shops/{id}/staff")
    @ResponseStatus(HttpStatus.CREATED)
    @Operation(summary = "Add somebody to a shop's staff by phone, or change their role (owner)")
    StaffMember addStaff(
            Caller caller, @Nullable IdempotencyKey key, @PathVariable long id, @Valid @RequestBody NewStaff body) {
        staff.require(caller, id, Permission.MANAGE_STAFF);
        var write = idempotency.of(key, body, StaffMember.class);
        return write.earlierAnswer().orElseGet(() -> {
            var member = StaffMember.of(accountOf(body.phone()), requireNonNullElse(body.role(), Role.MANAGER));
            return manage(
                    caller,
                    id,
                    () -> write.once(() -> {
                        roster.hire(caller, id, member.userId(), member.role());
                        return member;
                    }));
        });
    }

    @PatchMapping("/api/shops/{id}/staff/{userId}")
    @Operation(summary = "Change the role of a member of staff (owner)")
    StaffMember changeRole(
            Caller caller, @PathVariable long id, @PathVariable long userId, @Valid @RequestBody RoleChange body) {
        staff.require(caller, id, Permission.MANAGE_STAFF);
        var member = named(List.of(new Member(userId, body.role()))).stream()
                .findAny()
                .orElseThrow(() -> Problem.notFound("member of staff"));
        return manage(caller, id, () -> {
            roster.changeRole(caller, id, userId, body.role());
            return member;
        });
    }

    @DeleteMapping("/api/shops/{id}/staff/{userId}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Take somebody off a shop's staff (owner)")
    void removeStaff(Caller caller, @PathVariable long id, @PathVariable long userId) {
        staff.require(caller, id, Permission.MANAGE_STAFF);
        manage(caller, id, () -> {
            roster.remove(caller, id, userId);
            return true;
        });
    }

    @PostMapping("/internal/standings")
    List<Standing> standings(@RequestBody List<Visit> visits) {
        return staff.standings(visits);
    }

    private <T> T manage(Caller caller, long shopId, Supplier<T> write) {
        return staff.holdingShop(caller, shopId, Permission.MANAGE_STAFF, write);
    }

    /** Leaves out those whose accounts have just been deleted. */
    private List<StaffMember> named(List<Member> members) {
        if (members.isEmpty()) {
            return List.of();
        }
        var found = accounts.byIds(members.stream().map(Member::userId).toList());
        return members.stream()
                .flatMap(member -> found.stream()
                        .filter(account -> account.id() == member.userId())
                        .map(account -> StaffMember.of(account, member.role())))
                .toList();
    }

    private Account accountOf(String phone) {
        try {
            return accounts.ofPhone(new NewAccount(phone));
        } catch (FeignException.BadRequest refused) {
            throw Problem.invalid(
                    json.readValue(refused.contentUTF8(), Refusal.class).errors());
        }
    }
}
