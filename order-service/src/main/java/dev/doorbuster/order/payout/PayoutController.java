package dev.doorbuster.order.payout;

import static java.util.Objects.requireNonNullElseGet;

import com.google.common.collect.Iterators;
import com.google.common.collect.Lists;
import dev.doorbuster.common.SiteZone;
import dev.doorbuster.common.caller.Caller;
import dev.doorbuster.common.idempotency.IdempotencyKey;
import dev.doorbuster.common.page.Page;
import dev.doorbuster.common.page.Paging;
import dev.doorbuster.common.page.Period;
import dev.doorbuster.common.staff.Permission;
import dev.doorbuster.common.staff.ShopAccess;
import dev.doorbuster.order.payout.Dues.Due;
import dev.doorbuster.order.statement.Spreadsheet;
import dev.doorbuster.order.statement.Spreadsheet.Column;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.validation.Valid;
import java.io.IOException;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Books")
class PayoutController {
    private static final List<Column<Due>> FOR_THE_BANK = List.of(
            Column.text("店铺编号 Shop", 22, Due::shopId),
            Column.text("店铺 Name", 36, Due::shopName),
            Column.yuan("金额 Amount", due -> due.statement().payableCents()),
            Column.time("起 From", due -> due.from().equals(Period.ALL.from()) ? null : due.from()),
            Column.time("止（不含） Until", Due::until));

    private final Payouts payouts;
    private final PayoutTable table;
    private final Dues dues;
    private final ShopAccess access;
    private final SiteZone site;
    private final Clock clock;

    PayoutController(Payouts payouts, PayoutTable table, Dues dues, ShopAccess access, SiteZone site, Clock clock) {
        this.payouts = payouts;
        this.table = table;
        this.dues = dues;
        this.access = access;
        this.site = site;
        this.clock = clock;
    }

    @Operation(summary = "A shop's payouts, newest first")
    @GetMapping("/api/shops/{shopId}/payouts")
    Page<Payout> listPayouts(Caller caller, @PathVariable long shopId, @Valid Paging paging) {
        access.require(caller, shopId, Permission.VIEW_STATEMENTS);
        var before = Instant.ofEpochMilli(
                Math.clamp(paging.before(), 0, Period.ALL.to().toEpochMilli()));
        return paging.page(
                table.newestFirst(shopId, before, paging.rows()),
                payout -> payout.from().toEpochMilli());
    }

    @Operation(summary = "Record a transfer of all that is due to a shop up to a time (admin)")
    @PostMapping("/api/shops/{shopId}/payouts")
    @ResponseStatus(HttpStatus.CREATED)
    Payout recordPayout(
            Caller caller,
            IdempotencyKey key,
            @PathVariable long shopId,
            @Valid @RequestBody Payouts.NewPayout payout) {
        caller.requireAdmin();
        access.require(caller, shopId, Permission.VIEW_STATEMENTS); // Refuses a shop that does not exist.
        return payouts.record(caller, key, shopId, payout);
    }

    @Operation(summary = "What is due to each shop up to a time, by default the start of today (admin)")
    @GetMapping("/api/admin/dues")
    Page<Due> listDues(Caller caller, @RequestParam @Nullable Instant until, @Valid Paging paging) {
        caller.requireAdmin();
        var found = Iterators.limit(dues.after(paging.after(), orToday(until)), paging.rows());
        return paging.page(Lists.newArrayList(found), Due::shopId);
    }

    @Operation(summary = "The list for the bank: each shop that is owed money, as an Excel workbook (admin)")
    @GetMapping("/api/admin/dues.xlsx")
    @ApiResponse(
            responseCode = "200",
            description = "One row a shop",
            content = @Content(mediaType = Spreadsheet.MEDIA_TYPE))
    void exportDues(Caller caller, @RequestParam @Nullable Instant until, HttpServletResponse response)
            throws IOException {
        caller.requireAdmin();
        var owed = Iterators.filter(
                dues.after(0, orToday(until)), due -> due.statement().payableCents() > 0);
        var file = new Spreadsheet(response, "payouts", site.zone());
        file.add("付款清单 Payouts", FOR_THE_BANK, owed);
        file.finish();
    }

    private Instant orToday(@Nullable Instant until) {
        return requireNonNullElseGet(
                until,
                () -> LocalDate.ofInstant(clock.instant(), site.zone())
                        .atStartOfDay(site.zone())
                        .toInstant());
    }
}
