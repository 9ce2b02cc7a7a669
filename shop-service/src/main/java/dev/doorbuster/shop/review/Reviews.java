package dev.doorbuster.shop.review;

import dev.doorbuster.common.activity.Activity;
import dev.doorbuster.common.caller.Caller;
import dev.doorbuster.common.id.Ids;
import dev.doorbuster.common.idempotency.Write;
import dev.doorbuster.common.json.Edits;
import dev.doorbuster.common.page.Page;
import dev.doorbuster.common.page.Paging;
import dev.doorbuster.common.problem.Problem;
import dev.doorbuster.common.sql.Outcome;
import dev.doorbuster.common.sql.Transactions;
import dev.doorbuster.shop.account.Accounts;
import dev.doorbuster.shop.picture.PictureUses;
import dev.doorbuster.shop.shop.Shops;
import dev.doorbuster.shop.staff.Staff;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/**
 * An order that was served gets one review, from its buyer. A shop's rating is always that of its reviews that are not
 * hidden, since both change in one transaction that holds the shop.
 */
@Service
public class Reviews {
    private static final int ERASED_AT_ONCE = 20;

    private final ReviewMapper mapper;
    private final Shops shops;
    private final Staff members;
    private final Orders orders;
    private final Accounts accounts;
    private final PictureUses pictures;
    private final Activity activity;
    private final Transactions transactions;
    private final Ids ids;
    private final Clock clock;

    Reviews(
            ReviewMapper mapper,
            Shops shops,
            Staff members,
            Orders orders,
            Accounts accounts,
            PictureUses pictures,
            Activity activity,
            Transactions transactions,
            Ids ids,
            Clock clock) {
        this.mapper = mapper;
        this.shops = shops;
        this.members = members;
        this.orders = orders;
        this.accounts = accounts;
        this.pictures = pictures;
        this.activity = activity;
        this.transactions = transactions;
        this.ids = ids;
        this.clock = clock;
    }

    public Page<ReviewView> by(long buyerId, Paging paging) {
        return paging.page(mapper.ofBuyer(buyerId, paging.before(), paging.rows()), Review::id)
                .map(Review::inFull);
    }

    /** Deletes some of a buyer's reviews with their part in the ratings, and says whether none is left. */
    public boolean erase(long buyerId) {
        var found = mapper.ofBuyer(buyerId, Long.MAX_VALUE, ERASED_AT_ONCE);
        for (var seen : found) {
            shops.rate(
                    seen.shopId(),
                    tally -> holding(seen.id()).then(row -> {
                        row.ifPresent(review -> {
                            mapper.delete(review.id());
                            pictures.set(holder(review), List.of());
                            if (review.isShown()) {
                                tally.add(-1, -review.stars());
                            }
                        });
                        return Outcome.done(true);
                    }));
        }
        return found.size() < ERASED_AT_ONCE;
    }

    ReviewView post(long buyerId, long orderId, NewReview form, Write<ReviewView> write) {
        var review = draft(buyerId, orderId, form);
        return shops.rate(
                review.shopId(),
                tally -> write.onceInBatch(() -> {
                    if (mapper.ofOrder(orderId).isPresent()) {
                        return Outcome.refused(
                                Problem.conflict("ALREADY_REVIEWED", "This order has its review already."));
                    }
                    mapper.insert(review);
                    pictures.set(holder(review), review.images());
                    tally.add(1, review.stars());
                    return Outcome.done(review.inFull());
                }));
    }

    /** Null takes the reply back. */
    ReviewView reply(Caller staff, long id, @Nullable String text) {
        return transactions.get(() -> {
            var before = mapper.lock(id).filter(Review::isShown).orElseThrow(() -> Problem.notFound("review"));
            if (!Objects.equals(text, before.reply())) {
                mapper.setReply(id, text, text == null ? null : clock.instant());
                activity.record(
                        staff,
                        before.shopId(),
                        text == null ? "review.reply_removed" : "review.replied",
                        id,
                        told(before, "reply", before.reply()),
                        told(before, "reply", text));
            }
            return mapper.require(id).inPublic();
        });
    }

    /** Null shows the review again. */
    ReviewView hide(Caller admin, long id, @Nullable String reason) {
        return shops.rate(
                mapper.require(id).shopId(),
                tally -> holding(id).then(row -> {
                    if (row.isEmpty()) {
                        return Outcome.<ReviewView>refused(Problem.notFound("review"));
                    }
                    var before = row.get();
                    mapper.setHiddenReason(id, reason);
                    int shown = (reason == null ? 1 : 0) - (before.isShown() ? 1 : 0);
                    tally.add(shown, shown * before.stars());
                    activity.record(
                            admin,
                            before.shopId(),
                            reason == null ? "review.shown" : "review.hidden",
                            id,
                            told(before, "reason", before.hiddenReason()),
                            told(before, "reason", reason));
                    return Outcome.done(mapper.require(id).inFull());
                }));
    }

    private Review draft(long buyerId, long orderId, NewReview form) {
        var order = orders.ofBuyer(buyerId, orderId).stream().findAny().orElseThrow(() -> Problem.notFound("order"));
        if (!order.served()) {
            throw Problem.conflict("WRONG_STATUS", "Only an order that is REDEEMED or COMPLETED can be reviewed.")
                    .with("orderStatus", order.status());
        }
        if (members.isMember(order.shopId(), buyerId)) {
            throw Problem.forbidden("A shop's own staff cannot review it.");
        }
        pictures.requireUploaded("images", form.pictures());
        var author = accounts.byIds(List.of(buyerId)).stream().findAny().orElseThrow(Problem::unauthenticated);
        return new Review(
                ids.next(),
                order.shopId(),
                orderId,
                buyerId,
                author.maskedNickname(),
                order.title(),
                form.stars(),
                Edits.text(form.text(), null),
                form.pictures().stream().distinct().toList(),
                clock.instant(),
                null,
                null,
                null);
    }

    /** The transaction is shared with other shops' writes, so it waits for no reply that is being saved. Empty if erased. */
    private Outcome<Optional<Review>> holding(long id) {
        var row = mapper.lockIfFree(id);
        return row.isEmpty() && mapper.find(id).isPresent() ? Outcome.locked() : Outcome.done(row);
    }

    private static String holder(Review review) {
        return "review:" + review.id();
    }

    /** The log outlasts an account, so it gets none of the buyer's words. */
    private static Map<String, String> told(Review review, String field, @Nullable String value) {
        return value == null ? Map.of("title", review.bought()) : Map.of("title", review.bought(), field, value);
    }
}
