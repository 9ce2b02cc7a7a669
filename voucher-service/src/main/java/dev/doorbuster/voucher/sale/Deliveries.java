package dev.doorbuster.voucher.sale;

import static java.util.stream.Collectors.flatMapping;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import dev.doorbuster.common.outbox.Outbox;
import dev.doorbuster.voucher.sale.Delivery.Winner;
import dev.doorbuster.voucher.voucher.RulesHistory;
import dev.doorbuster.voucher.voucher.Terms;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/** Takes won claims to order-service (P3). Their rules are added on the way, outside the sale's lock. */
@Component
class Deliveries {
    /**
     * The claims that one transaction granted on one sale, as the outbox stores them: without rules. A row that lacks
     * {@code firstSeq} gets the sale's oldest.
     */
    record Grant(
            Terms terms, @JsonSetter(nulls = Nulls.AS_EMPTY) long firstSeq, List<Winner> winners) {
        static Grant of(FlashSale locked, List<Winner> winners) {
            return new Grant(locked.voucher().terms(), locked.sale().seq() + 1, winners);
        }
    }

    private final Outbox.Topic<Grant[]> topic;
    private final ClaimMapper claims;
    private final RulesHistory rules;
    private final JsonMapper json;

    Deliveries(Outbox outbox, OrderClient orders, ClaimMapper claims, RulesHistory rules, JsonMapper json) {
        this.json = json;
        this.claims = claims;
        this.rules = rules;
        this.topic = outbox.topic(
                "delivery",
                Grant[].class,
                rows -> orders.deliver(
                        withRules(rows.stream().flatMap(Stream::of).toList())));
    }

    /** Adds them to the current transaction. */
    void add(List<Grant> grants) {
        topic.add(grants.toArray(Grant[]::new));
    }

    /** The claims behind order ids, for orders that are asked for before their delivery has arrived. */
    List<Delivery> find(Set<Long> orderIds) {
        var grants = claims.find(json.writeValueAsString(orderIds)).stream()
                .map(ClaimMapper.Row::grant)
                .toList();
        return grants.isEmpty() ? List.of() : withRules(grants);
    }

    /** Grants under the same terms become one delivery, so that a call carries each text once. */
    private List<Delivery> withRules(List<Grant> grants) {
        var versions =
                rules.of(grants.stream().map(grant -> grant.terms().voucherId()).collect(toSet()));
        var winnersByTerms = grants.stream()
                .collect(groupingBy(
                        grant -> versions.addTo(grant.terms(), grant.firstSeq()),
                        LinkedHashMap::new,
                        flatMapping(grant -> grant.winners().stream(), toList())));
        return winnersByTerms.entrySet().stream()
                .map(entry -> new Delivery(entry.getKey(), entry.getValue()))
                .toList();
    }
}
