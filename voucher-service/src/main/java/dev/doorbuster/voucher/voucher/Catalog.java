package dev.doorbuster.voucher.voucher;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.collectingAndThen;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toMap;

import dev.doorbuster.common.cache.Caches;
import dev.doorbuster.common.cache.Lifetime;
import dev.doorbuster.common.cache.PublicRead;
import dev.doorbuster.common.cache.ReadThrough;
import dev.doorbuster.common.page.Page;
import dev.doorbuster.common.page.Paging;
import dev.doorbuster.common.sql.GroupRead;
import dev.doorbuster.common.sql.Groups;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.springframework.stereotype.Component;

/**
 * Reads vouchers as clients see them. The first pages of the public lists are cached only for a moment, so claims need
 * not evict them. An empty list counts as absent and is kept longer, since only an edit can fill it.
 */
@Component
class Catalog {
    private record FirstPage(List<VoucherView> vouchers) {}

    private record SaleCursor(Instant startsAt, long id) {
        static final SaleCursor START = new SaleCursor(Instant.EPOCH, 0);
        static final long LAST_MILLI_IN_MYSQL =
                Instant.parse("9999-12-31T23:59:59.999Z").toEpochMilli();

        static SaleCursor parse(String text) {
            var parts = text.split("_", 2);
            long millis = Math.clamp(Long.parseLong(parts[0]), 0, LAST_MILLI_IN_MYSQL);
            return new SaleCursor(Instant.ofEpochMilli(millis), Long.parseLong(parts[1]));
        }

        static String after(VoucherView voucher) {
            return requireNonNull(voucher.sale()).startsAt().toEpochMilli() + "_" + voucher.id();
        }
    }

    private static final long ALL_SHOPS = 0;
    private static final int ROWS = Paging.MAX_LIMIT + 1;

    private final VoucherMapper vouchers;
    private final SaleMapper sales;
    private final Clock clock;
    private final ReadThrough<FirstPage> ofShop;
    private final ReadThrough<FirstPage> flashSales;
    private final GroupRead<String, Long, VoucherView> byId;

    Catalog(VoucherMapper vouchers, SaleMapper sales, Clock clock, Caches caches, Groups groups) {
        this.byId = groups.read((_, ids) -> views(vouchers.selectByIds(Set.copyOf(ids))), VoucherView::id);
        this.vouchers = vouchers;
        this.sales = sales;
        this.clock = clock;
        this.ofShop = caches.create("vouchers", FirstPage.class, Lifetime.A_MOMENT, this::loadShops);
        this.flashSales = caches.create("sales", FirstPage.class, Lifetime.A_MOMENT, _ -> loadSales());
    }

    /** As it is in MySQL. However many ask, they take one of the connections that claims need. */
    Optional<VoucherView> one(long id) {
        return byId.find("vouchers", id);
    }

    Page<VoucherView> listed(long shopId, Paging paging, PublicRead read) {
        var found = paging.isFirstPage()
                ? ofShop.get(shopId, read).map(FirstPage::vouchers).orElse(List.of())
                : listedBefore(paging.before(), Set.of(shopId), paging.rows());
        return paging.page(found, VoucherView::id);
    }

    Page<VoucherView> all(long shopId, Paging paging) {
        return paging.page(views(vouchers.allOfShop(shopId, paging.before(), paging.rows())), VoucherView::id);
    }

    Page<VoucherView> sales(Paging paging, PublicRead read) {
        var found = paging.position(SaleCursor::parse)
                .map(cursor -> salesAfter(cursor, paging.rows()))
                .orElseGet(() ->
                        flashSales.get(ALL_SHOPS, read).map(FirstPage::vouchers).orElse(List.of()));
        return paging.page(found, SaleCursor::after);
    }

    /** Call it in the transaction in which staff change a voucher. */
    void changed(Voucher voucher) {
        ofShop.evict(voucher.shopId());
        flashSales.evict(ALL_SHOPS);
    }

    private List<VoucherView> salesAfter(SaleCursor cursor, int rows) {
        return views(vouchers.runningAndUpcoming(clock.instant(), cursor.startsAt(), cursor.id(), rows));
    }

    private List<VoucherView> listedBefore(long id, Set<Long> shopIds, int rows) {
        return views(vouchers.listedOfShops(shopIds, clock.instant(), id, rows));
    }

    /** Adds their sales, as they are in MySQL. */
    private List<VoucherView> views(List<Voucher> found) {
        if (found.isEmpty()) {
            return List.of();
        }
        var saleOf = sales.selectByIds(found.stream().map(Voucher::id).toList()).stream()
                .collect(toMap(Sale::voucherId, Function.identity()));
        var now = clock.instant();
        return found.stream()
                .map(voucher -> VoucherView.of(voucher, saleOf.get(voucher.id()), now))
                .toList();
    }

    private Map<Long, FirstPage> loadShops(Set<Long> shopIds) {
        return listedBefore(Long.MAX_VALUE, shopIds, ROWS).stream()
                .collect(groupingBy(VoucherView::shopId, collectingAndThen(toList(), FirstPage::new)));
    }

    private Map<Long, FirstPage> loadSales() {
        var found = salesAfter(SaleCursor.START, ROWS);
        return found.isEmpty() ? Map.of() : Map.of(ALL_SHOPS, new FirstPage(found));
    }
}
