package dev.doorbuster.order.statement;

import dev.doorbuster.common.SiteZone;
import dev.doorbuster.common.caller.Caller;
import dev.doorbuster.common.page.Page;
import dev.doorbuster.common.page.Paging;
import dev.doorbuster.common.page.Period;
import dev.doorbuster.common.staff.Permission;
import dev.doorbuster.common.staff.ShopAccess;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.validation.Valid;
import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Books")
class StatementController {
    record StatementDays(List<Days.Day> items) {}

    /** {@code zone} is an IANA name, such as Asia/Shanghai. */
    record SiteTimeZone(String zone) {}

    private static final Duration USUAL_CHART = Duration.ofDays(30);

    private final Statements statements;
    private final Lines lines;
    private final Days days;
    private final StatementFile file;
    private final ShopAccess access;
    private final SiteZone site;
    private final Clock clock;

    StatementController(
            Statements statements,
            Lines lines,
            Days days,
            StatementFile file,
            ShopAccess access,
            SiteZone site,
            Clock clock) {
        this.statements = statements;
        this.lines = lines;
        this.days = days;
        this.file = file;
        this.access = access;
        this.site = site;
        this.clock = clock;
    }

    @Operation(summary = "What a shop earned, gave back and paid in commission in a period")
    @GetMapping("/api/shops/{shopId}/statement")
    Statement getStatement(Caller caller, @PathVariable long shopId, @Valid Period.Query query) {
        access.require(caller, shopId, Permission.VIEW_STATEMENTS);
        return statements.of(shopId, query.period());
    }

    @Operation(summary = "A statement's lines, newest first")
    @GetMapping("/api/shops/{shopId}/statement/lines")
    Page<Lines.Line> listStatementLines(
            Caller caller, @PathVariable long shopId, @Valid Period.Query query, @Valid Paging paging) {
        access.require(caller, shopId, Permission.VIEW_STATEMENTS);
        var place = paging.position(Lines.Place::parse).orElse(Lines.Place.TOP);
        var found = lines.below(place, shopId, query.period(), paging.rows());
        return paging.page(found, placed -> placed.place().cursor()).map(Lines.Placed::line);
    }

    @Operation(summary = "Sales, redemptions and refunds by day, for up to a year; by default the last 30 days")
    @GetMapping("/api/shops/{shopId}/statement/days")
    StatementDays listStatementDays(Caller caller, @PathVariable long shopId, @Valid Period.Query query) {
        access.require(caller, shopId, Permission.VIEW_STATEMENTS);
        var to = Objects.requireNonNullElseGet(query.to(), () -> clock.instant().plusMillis(1));
        var from = Objects.requireNonNullElse(query.from(), to.minus(USUAL_CHART));
        return new StatementDays(days.of(shopId, new Period.Query(from, to).period()));
    }

    @Operation(summary = "A statement as an Excel workbook")
    @GetMapping("/api/shops/{shopId}/statement.xlsx")
    @ApiResponse(
            responseCode = "200",
            description = "The lines, newest first, and their sums",
            content = @Content(mediaType = Spreadsheet.MEDIA_TYPE))
    void exportStatement(
            Caller caller, @PathVariable long shopId, @Valid Period.Query query, HttpServletResponse response)
            throws IOException {
        access.require(caller, shopId, Permission.VIEW_STATEMENTS);
        file.write(shopId, query, response);
    }

    @Operation(summary = "The zone in which the site's days begin")
    @GetMapping("/api/time-zone")
    SiteTimeZone getTimeZone() {
        return new SiteTimeZone(site.zone().getId());
    }
}
