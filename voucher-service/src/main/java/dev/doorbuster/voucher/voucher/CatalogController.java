package dev.doorbuster.voucher.voucher;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.doorbuster.common.cache.PublicRead;
import dev.doorbuster.common.caller.Visitor;
import dev.doorbuster.common.page.Page;
import dev.doorbuster.common.page.Paging;
import dev.doorbuster.common.problem.Problem;
import dev.doorbuster.common.staff.Permission;
import dev.doorbuster.common.staff.ShopAccess;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** Reading vouchers. */
@RestController
@Tag(name = "Vouchers")
class CatalogController {
    record Sales(
            List<VoucherView> items, @JsonInclude @Nullable String next, Instant serverTime) {}

    private final Catalog catalog;
    private final ShopAccess access;
    private final Clock clock;

    CatalogController(Catalog catalog, ShopAccess access, Clock clock) {
        this.catalog = catalog;
        this.access = access;
        this.clock = clock;
    }

    @Operation(summary = "Flash sales of all shops: those that can be claimed, then the upcoming, then the sold out")
    @GetMapping("/api/sales")
    Sales listSales(@RequestParam Optional<SaleRanking.Phase> phase, @Valid Paging paging, PublicRead read) {
        var page = catalog.sales(phase.orElse(null), paging, read);
        return read.shared(new Sales(page.items(), page.next(), clock.instant()));
    }

    @Operation(
            summary = "A shop's listed vouchers, newest first; with all=true, for staff, the delisted and expired too")
    @GetMapping("/api/shops/{shopId}/vouchers")
    Page<VoucherView> listVouchers(
            Visitor visitor,
            @PathVariable long shopId,
            @RequestParam(required = false) boolean all,
            @Valid Paging paging,
            PublicRead read) {
        if (!all) {
            return read.shared(catalog.listed(shopId, paging, read));
        }
        access.require(visitor.requireLogin(), shopId, Permission.MANAGE_CATALOG);
        return catalog.all(shopId, paging);
    }

    @Operation(summary = "A voucher, with the units that remain")
    @GetMapping("/api/vouchers/{id}")
    VoucherView getVoucher(@PathVariable long id, PublicRead read) {
        return read.shared(catalog.one(id).orElseThrow(() -> Problem.notFound("voucher")));
    }
}
