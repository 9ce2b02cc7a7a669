package dev.doorbuster.shop.search;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.doorbuster.common.cache.PublicRead;
import dev.doorbuster.common.caller.Visitor;
import dev.doorbuster.common.page.Page;
import dev.doorbuster.common.page.Paging;
import dev.doorbuster.shop.search.ShopMap.Rank;
import dev.doorbuster.shop.shop.Shop;
import dev.doorbuster.shop.staff.Staff;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Shops")
class SearchController {
    record FoundShop(@JsonUnwrapped Shop shop, @Nullable Long distanceMeters) {}

    /** So few matches get a map of their own, since the whole one would be walked far to find them. */
    private static final int FEW = 1000;

    private final Directory directory;
    private final ChangeFeed feed;
    private final Staff staff;

    SearchController(Directory directory, ChangeFeed feed, Staff staff) {
        this.directory = directory;
        this.feed = feed;
        this.staff = staff;
    }

    @GetMapping("/api/shops")
    @Operation(summary = "Find shops: nearest first with a position, otherwise oldest first")
    Page<FoundShop> findShops(Visitor visitor, @Valid ShopQuery query, @Valid Paging paging, PublicRead read) {
        if (read.noCache() || query.isPersonal()) {
            feed.catchUp();
        } else {
            feed.keepUp();
        }
        var position = query.position();
        if (position.isPresent()) {
            return nearest(mapFor(visitor, query), position.get(), query, paging);
        }
        var found = matches(visitor, query, paging.after()).limit(paging.rows()).toList();
        var page = paging.page(found, Listing::id).map(listing -> new FoundShop(listing.shop(), null));
        return query.isPersonal() ? page : read.shared(page);
    }

    private static Page<FoundShop> nearest(ShopMap map, Position from, ShopQuery query, Paging paging) {
        var after = paging.position(Rank::parse).orElse(Rank.START);
        long radiusMeters = requireNonNullElse(query.radiusMeters(), Long.MAX_VALUE);
        var hits = map.nearest(from, radiusMeters, query.filter(), after, paging.rows());
        return paging.page(hits, hit -> hit.rank().format())
                .map(hit -> new FoundShop(
                        hit.listing().shop(), Position.meters(hit.rank().haversine())));
    }

    private ShopMap mapFor(Visitor visitor, ShopQuery query) {
        if (query.isPersonal()) {
            return ShopMap.of(matches(visitor, query, 0).toList());
        }
        if (query.isSelective()) {
            var found = matches(visitor, query, 0).limit(FEW).toList();
            if (found.size() < FEW) {
                return ShopMap.of(found);
            }
        }
        return directory.map(query.categoryId());
    }

    private Stream<Listing> matches(Visitor visitor, ShopQuery query, long afterId) {
        if (!query.isPersonal()) {
            return directory.after(afterId, query.words()).filter(query.filter());
        }
        return directory
                .only(staff.shopsOf(visitor.requireLogin()))
                .filter(listing -> listing.id() > afterId)
                .filter(query.filter());
    }
}
