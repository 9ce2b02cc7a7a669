package dev.doorbuster.order.statement;

import com.google.common.collect.Iterators;
import dev.doorbuster.common.SiteZone;
import dev.doorbuster.common.page.Period;
import dev.doorbuster.order.statement.Lines.Line;
import dev.doorbuster.order.statement.Lines.Place;
import dev.doorbuster.order.statement.Spreadsheet.Column;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.ZoneId;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** A statement as a workbook: its lines, and then the sums of those very lines. */
@Component
class StatementFile {
    private static final int LINES_A_READ = 2000;

    private static final List<Column<Line>> LINES = List.of(
            Column.time("时间 Time", Line::at),
            Column.text("订单号 Order", 22, Line::orderId),
            Column.text("名称 Title", 36, Line::title),
            Column.text("类型 Type", 24, Line::type),
            Column.yuan("金额 Amount", Line::cents),
            new Column<>("费率 Rate", 12, "0.00%", line -> BigDecimal.valueOf(line.basisPoints(), 4)),
            Column.yuan("佣金 Commission", Line::commissionCents),
            Column.yuan("应结 Payable", Line::payableCents),
            Column.text("原因 Reason", 36, Line::reason));

    private final Lines lines;
    private final ZoneId zone;

    StatementFile(Lines lines, SiteZone site) {
        this.lines = lines;
        this.zone = site.zone();
    }

    /** Reads a few lines at a time, so a statement of any size holds little memory and no connection. */
    void write(long shopId, Period.Query asked, HttpServletResponse response) throws IOException {
        var period = asked.period();
        var sums = new AtomicReference<>(Statement.EMPTY);
        var reads = Stream.iterate(
                lines.below(Place.TOP, shopId, period, LINES_A_READ),
                read -> !read.isEmpty(),
                read -> lines.below(read.getLast().place(), shopId, period, LINES_A_READ));
        var counted =
                Iterators.transform(Iterators.concat(reads.map(List::iterator).iterator()), placed -> {
                    sums.accumulateAndGet(placed.line().sums(), Statement::plus);
                    return placed.line();
                });
        var file = new Spreadsheet(response, "statement-" + shopId, zone);
        file.add("明细 Lines", LINES, counted);
        file.add("合计 Totals", totals(shopId, asked), Stream.of(sums.get()).iterator());
        file.finish();
    }

    private List<Column<Statement>> totals(long shopId, Period.Query asked) {
        return List.of(
                Column.text("店铺编号 Shop", 22, _ -> shopId),
                Column.time("起 From", _ -> asked.from()),
                Column.time("止（不含） Until", _ -> asked.to()),
                Column.text("时区 Zone", 18, _ -> zone),
                Column.yuan("收入 Earned", Statement::earnedCents),
                Column.yuan("冲回 Given back", Statement::reversedCents),
                Column.yuan("佣金 Commission", Statement::commissionCents),
                Column.yuan("应结 Payable", Statement::payableCents));
    }
}
