package dev.doorbuster.order.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Iterators;
import dev.doorbuster.common.caller.Caller;
import dev.doorbuster.common.page.Page;
import dev.doorbuster.common.page.Paging;
import dev.doorbuster.common.staff.Permission;
import dev.doorbuster.common.staff.ShopAccess;
import dev.doorbuster.order.journal.Journal;
import dev.doorbuster.order.order.Order;
import dev.doorbuster.order.shard.Shard;
import dev.doorbuster.order.view.OrderView;
import dev.doorbuster.order.view.OrderViews;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.validation.Valid;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.time.ZoneId;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.LongFunction;
import java.util.stream.Stream;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.http.ContentDisposition;
import org.springframework.http.HttpHeaders;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Shop orders")
class ReportController {
    /**
     * @param zone the time zone of the times in an export of orders
     * @param rowsPerRead how many orders an export reads at once
     */
    @ConfigurationProperties("doorbuster.export")
    record Settings(
            @DefaultValue("Asia/Shanghai") ZoneId zone,
            @DefaultValue("250") int rowsPerRead) {}

    record OrderTotals(List<ReportMapper.Total> items) {}

    private final OrderViews views;
    private final ReportMapper mapper;
    private final Journal journal;
    private final ShopAccess access;
    private final Settings settings;

    ReportController(OrderViews views, ReportMapper mapper, Journal journal, ShopAccess access, Settings settings) {
        this.views = views;
        this.mapper = mapper;
        this.journal = journal;
        this.access = access;
        this.settings = settings;
    }

    @Operation(summary = "A shop's orders, newest first")
    @GetMapping("/api/shops/{shopId}/orders")
    Page<OrderView> listShopOrders(
            Caller caller, @PathVariable long shopId, @Valid OrderFilter filter, @Valid Paging paging) {
        var found = mapper.newestFirst(query(caller, shopId, filter).before(paging.before()), null, paging.rows());
        return views.of(paging.page(found, Order::id), caller);
    }

    @Operation(summary = "How many orders a shop has in each status, and their sum")
    @GetMapping("/api/shops/{shopId}/order-totals")
    OrderTotals getOrderTotals(Caller caller, @PathVariable long shopId, @Valid OrderFilter filter) {
        return new OrderTotals(mapper.totals(query(caller, shopId, filter)).stream()
                .sorted(Comparator.comparing(ReportMapper.Total::status))
                .toList());
    }

    @Operation(summary = "A shop's orders as a CSV file, newest first")
    @GetMapping("/api/shops/{shopId}/orders.csv")
    @ApiResponse(
            responseCode = "200",
            description = "UTF-8 with a byte order mark",
            content = @Content(mediaType = "text/csv"))
    void exportShopOrders(
            Caller caller, @PathVariable long shopId, @Valid OrderFilter filter, HttpServletResponse response)
            throws IOException {
        var query = query(caller, shopId, filter);
        var shards = Shard.all().map(shard -> readOn(query, shard, caller)).toList();
        response.setContentType("text/csv;charset=UTF-8");
        response.setHeader(
                HttpHeaders.CONTENT_DISPOSITION,
                ContentDisposition.attachment()
                        .filename("orders-" + shopId + ".csv")
                        .build()
                        .toString());
        var out = new BufferedWriter(new OutputStreamWriter(response.getOutputStream(), UTF_8));
        OrderCsv.write(
                () -> Iterators.mergeSorted(
                        shards, Comparator.comparingLong(OrderCsv.Row::id).reversed()),
                settings.zone(),
                out);
    }

    /** Another shop's voucher matches nothing, which MySQL would find out only by reading all of its orders. */
    private OrderFilter.Query query(Caller caller, long shopId, OrderFilter filter) {
        access.require(caller, shopId, Permission.VIEW_ORDERS);
        var query = filter.of(shopId);
        var owner = Optional.ofNullable(filter.voucherId()).flatMap(mapper::shopOf);
        return owner.orElse(shopId) == shopId ? query : query.before(0);
    }

    /** Reads a shard a few rows at a time, so an export of any size holds little memory and no connection. */
    private Iterator<OrderCsv.Row> readOn(OrderFilter.Query query, Shard shard, Caller staff) {
        LongFunction<List<OrderCsv.Row>> before =
                id -> rowsOf(mapper.newestFirst(query.before(id), shard.number(), settings.rowsPerRead()), staff);
        var pages = Stream.iterate(
                before.apply(Long.MAX_VALUE),
                page -> !page.isEmpty(),
                page -> before.apply(page.getLast().id()));
        return Iterators.concat(pages.map(List::iterator).iterator());
    }

    private List<OrderCsv.Row> rowsOf(List<Order> orders, Caller staff) {
        var payments = journal.paymentsOf(orders);
        return views.of(orders, staff).stream()
                .map(order -> new OrderCsv.Row(order, payments.get(order.id())))
                .toList();
    }
}
