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
import dev.doorbuster.voucher.voucher.SaleRanking.Cursor;
import dev.doorbuster.voucher.voucher.SaleRanking.Phase;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/**
 * Reads vouchers as clients see them. The first pages of the public lists are cached only for a moment, so claims need
 * not evict them. A shop's empty list counts as absent and is kept longer, since only a change can fill it.
 */
@Component
class Catalog {
    private record FirstPage(List<VoucherView> vouchers) {}

    private record ListedSale(String cursor, VoucherView voucher) {}

    private record FirstSales(List<ListedSale> sales) {}

    /** The id in the cache of the whole list of sales. The list of one phase has that phase's. */
    private static final long ALL_PHASES = 1;

    private static final Map<Phase, Long> ONE_PHASE = Map.of(Phase.RUNNING, 2L, Phase.UPCOMING, 3L, Phase.SOLD_OUT, 4L);
    private static final int ROWS = Paging.MAX_LIMIT + 1;

    private final VoucherMapper vouchers;
    private final SaleMapper sales;
    private final SaleRanking ranking;
    private final Clock clock;
    private final ReadThrough<FirstPage> ofShop;
    private final ReadThrough<FirstSales> flashSales;
    private final GroupRead<String, Long, VoucherView> byId;

    Catalog(VoucherMapper vouchers, SaleMapper sales, SaleRanking ranking, Clock clock, Caches caches, Groups groups) {
        this.byId = groups.read((_, ids) -> views(vouchers.findAll(ids)), VoucherView::id);
        this.vouchers = vouchers;
        this.sales = sales;
        this.ranking = ranking;
        this.clock = clock;
        this.ofShop = caches.create("vouchers", FirstPage.class, Lifetime.A_MOMENT, this::loadShops);
        this.flashSales = caches.create("sales", FirstSales.class, Lifetime.A_MOMENT, this::loadSales);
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

    Page<VoucherView> sales(@Nullable Phase only, Paging paging, PublicRead read) {
        long list = only == null ? ALL_PHASES : requireNonNull(ONE_PHASE.get(only));
        var found = paging.position(Cursor::parse)
                .map(cursor -> salesAfter(list, cursor, paging.rows()))
                .orElseGet(() -> flashSales.get(list, read).orElseThrow().sales());
        return paging.page(found, ListedSale::cursor).map(ListedSale::voucher);
    }

    /** Call it in the transaction that changes these shops' vouchers, or their status. */
    void changed(Set<Long> shopIds) {
        ofShop.evict(shopIds);
        flashSales.evict(Stream.concat(Stream.of(ALL_PHASES), ONE_PHASE.values().stream())
                .toList());
    }

    private List<ListedSale> salesAfter(long list, @Nullable Cursor cursor, int rows) {
        var phases = Stream.of(Phase.values())
                .filter(phase -> list == ALL_PHASES || Objects.equals(ONE_PHASE.get(phase), list))
                .toList();
        var found = ranking.after(cursor, phases, rows);
        if (found.isEmpty()) {
            return List.of();
        }
        var viewOf = views(
                        vouchers.findAll(found.stream().map(Cursor::voucherId).toList()))
                .stream()
                .collect(toMap(VoucherView::id, Function.identity()));
        return found.stream()
                .map(place -> new ListedSale(place.text(), requireNonNull(viewOf.get(place.voucherId()))))
                .toList();
    }

    private List<VoucherView> listedBefore(long id, Set<Long> shopIds, int rows) {
        return views(vouchers.listedOfShops(shopIds, clock.instant(), id, rows));
    }

    /** Adds their sales, as they are in MySQL. */
    List<VoucherView> views(List<Voucher> found) {
        if (found.isEmpty()) {
            return List.of();
        }
        var saleOf = sales.of(found);
        var now = clock.instant();
        return found.stream()
                .map(voucher -> VoucherView.of(voucher, saleOf.get(voucher.id()), now))
                .toList();
    }

    private Map<Long, FirstPage> loadShops(Set<Long> shopIds) {
        return listedBefore(Long.MAX_VALUE, shopIds, ROWS).stream()
                .collect(groupingBy(VoucherView::shopId, collectingAndThen(toList(), FirstPage::new)));
    }

    private Map<Long, FirstSales> loadSales(Set<Long> lists) {
        return lists.stream().collect(toMap(list -> list, list -> new FirstSales(salesAfter(list, null, ROWS))));
    }
}
