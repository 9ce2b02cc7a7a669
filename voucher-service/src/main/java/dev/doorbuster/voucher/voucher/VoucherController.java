package dev.doorbuster.voucher.voucher;

import static java.util.Objects.requireNonNullElse;

import dev.doorbuster.common.activity.Activity;
import dev.doorbuster.common.batch.Batcher;
import dev.doorbuster.common.caller.Caller;
import dev.doorbuster.common.id.Ids;
import dev.doorbuster.common.idempotency.Idempotency;
import dev.doorbuster.common.idempotency.IdempotencyKey;
import dev.doorbuster.common.problem.Problem;
import dev.doorbuster.common.staff.Permission;
import dev.doorbuster.common.staff.ShopAccess;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.PatchMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Vouchers")
class VoucherController {
    @Schema(name = "VoucherStockAdjustment")
    record StockAdjustment(
            @NotNull @Min(-NewVoucher.MAX_STOCK) @Max(NewVoucher.MAX_STOCK)
            Integer delta) {}

    /** One change of a voucher at a time, so that a locked one keeps a single connection waiting (P10). */
    private final Batcher<Long, Supplier<VoucherView>, VoucherView> changes = new Batcher<>(
            new Batcher.Bounds(1, 64, 512, Duration.ofSeconds(3)),
            (_, lone) -> List.of(lone.getFirst().get()));

    private final Vouchers vouchers;
    private final VoucherMapper mapper;
    private final ShopAccess access;
    private final Idempotency idempotency;
    private final Ids ids;
    private final ApplicationEventPublisher events;
    private final Activity activity;

    VoucherController(
            Vouchers vouchers,
            VoucherMapper mapper,
            ShopAccess access,
            Idempotency idempotency,
            Ids ids,
            ApplicationEventPublisher events,
            Activity activity) {
        this.vouchers = vouchers;
        this.mapper = mapper;
        this.access = access;
        this.idempotency = idempotency;
        this.ids = ids;
        this.events = events;
        this.activity = activity;
    }

    @Operation(summary = "Create a voucher; with a sale it is a flash voucher")
    @PostMapping("/api/shops/{shopId}/vouchers")
    @ResponseStatus(HttpStatus.CREATED)
    VoucherView createVoucher(
            Caller caller,
            @Nullable IdempotencyKey key,
            @PathVariable long shopId,
            @Valid @RequestBody NewVoucher draft) {
        access.require(caller, shopId, Permission.MANAGE_CATALOG);
        requireManagerOfEach(caller, requireNonNullElse(draft.branchIds(), List.of()));
        long id = ids.next();
        var created = idempotency.of(key, draft, VoucherView.class).once(() -> {
            var voucher = vouchers.create(id, shopId, draft);
            activity.record(caller, shopId, "voucher.created", id, null, voucher);
            return voucher;
        });
        announceAccountLimit(created);
        return created;
    }

    @Operation(summary = "Edit, list or delist a voucher; orders already made keep their terms")
    @PatchMapping("/api/vouchers/{id}")
    VoucherView editVoucher(Caller caller, @PathVariable long id, @Valid @RequestBody VoucherEdit edit) {
        requireManagerOfEach(caller, edit.branchesBound(requireStaff(caller, id)));
        return change(id, () -> vouchers.edit(caller, id, edit));
    }

    @Operation(summary = "Add units to a sale, or take away units that no order holds")
    @PostMapping("/api/vouchers/{id}/stock-adjustments")
    VoucherView adjustVoucherStock(
            Caller caller, IdempotencyKey key, @PathVariable long id, @Valid @RequestBody StockAdjustment adjustment) {
        requireStaff(caller, id);
        var write = idempotency.of(key, adjustment, VoucherView.class);
        return change(id, () -> vouchers.restock(caller, id, adjustment.delta(), write));
    }

    private Voucher requireStaff(Caller caller, long voucherId) {
        var voucher = mapper.require(voucherId);
        access.require(caller, voucher.shopId(), Permission.MANAGE_CATALOG);
        return voucher;
    }

    private void requireManagerOfEach(Caller caller, List<String> branchIds) {
        for (var id : branchIds) {
            if (!access.may(caller, Long.parseLong(id), Permission.MANAGE_CATALOG)) {
                throw Problem.forbidden(
                                "You must manage each of the voucher's branches, and " + id + " is no shop of yours.")
                        .with("branchId", id);
            }
        }
    }

    private VoucherView change(long id, Supplier<VoucherView> write) {
        var voucher = changes.await(id, write);
        events.publishEvent(new SaleChanged(id));
        announceAccountLimit(voucher);
        return voucher;
    }

    private void announceAccountLimit(VoucherView saved) {
        var sale = saved.sale();
        if (sale != null && sale.accountsBefore() != null) {
            events.publishEvent(new AccountsLimited(saved.id()));
        }
    }
}
