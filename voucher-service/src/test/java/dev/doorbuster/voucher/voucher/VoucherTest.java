package dev.doorbuster.voucher.voucher;

import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.client.Answer;
import dev.doorbuster.client.Api;
import dev.doorbuster.client.Together;
import dev.doorbuster.voucher.VoucherServiceTest;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class VoucherTest extends VoucherServiceTest {
    @Test
    void buyersSeeOnlyWhatCanBeBoughtAndStaffSeeAll() {
        var running = sale(5);
        var ordinary = voucher(Map.of());
        var delisted = sale(5, Map.of("status", "DELISTED"));
        var lapsed = voucher(Map.of("validUntil", in(-1)));
        var path = "/api/shops/" + shop + "/vouchers";

        assertThat(allIds(anyone(), path + "?limit=1")).containsExactly(ordinary, running);
        assertThat(allIds(staff, path + "?all=true&limit=3")).containsExactly(lapsed, delisted, ordinary, running);
        assertThat(listedSales("limit=100")).containsExactly(running);
        assertThat(shown(lapsed).text("status")).isEqualTo("EXPIRED");
        buyer.get(path + "?all=true").expect(403, "FORBIDDEN");
    }

    @Test
    void onlyTheShopsStaffChangeOrAuditAVoucher() {
        var sale = sale(5);
        var path = "/api/vouchers/" + sale;

        for (var outsider : List.of(buyer, shops.staffOf(shops.open()))) {
            create(outsider, Map.of()).expect(403, "FORBIDDEN");
            outsider.patch(path, Map.of("priceCents", 1)).expect(403, "FORBIDDEN");
            outsider.get(path + "/audit").expect(403, "FORBIDDEN");
        }
        admin().post("/api/shops/987654321/vouchers", Map.of("title", "Tea", "priceCents", 1, "valueCents", 2))
                .expect(404, "NOT_FOUND");
        assertThat(edit(sale, Map.of("priceCents", 1)).number("priceCents")).isEqualTo(1);
    }

    @Test
    void aBadVoucherIsRefusedWithEachFieldNamed() {
        var now = clock.instant();

        assertThat(badFields(staff.post(
                        "/api/shops/" + shop + "/vouchers",
                        Map.of("title", " ", "priceCents", -1, "payWithinSeconds", 4))))
                .containsExactlyInAnyOrder("title", "priceCents", "valueCents", "payWithinSeconds");
        assertThat(badFields(create(staff, Map.of("priceCents", 1.5)))).containsExactly("priceCents");
        assertThat(badFields(create(staff, Map.of("sale", Api.sale(1, now, now)))))
                .containsExactly("sale.endsAt");
        assertThat(badFields(create(staff, Map.of("perBuyerLimit", -1)))).containsExactly("perBuyerLimit");
        assertThat(badFields(create(staff, Map.of("perBuyerLimit", 2, "sale", Api.sale(1, now, in(60))))))
                .containsExactly("perBuyerLimit");
        assertThat(create(staff, Map.of("validUntil", "2030-01-01T10:00:00"))
                        .expect(400)
                        .text("detail"))
                .contains("validUntil", "offset");
        assertThat(staff.patch("/api/vouchers/" + sale(5), Map.of("sale", Map.of("stock", 9)))
                        .expect(400)
                        .text("detail"))
                .contains("stock adjustment");
    }

    @Test
    void aCreateThatIsRepeatedUnderOneKeyMakesOneVoucher() {
        var keyed = staff.withKey();
        var fields = Map.of("sale", Api.sale(5, in(-60), in(60)));

        var answers = Together.times(5, () -> create(keyed, fields));

        var repeat = create(keyed, fields).expect(201);
        assertThat(answers)
                .filteredOn(answer -> !answer.code().equals("IN_PROGRESS"))
                .map(Answer::json)
                .containsOnly(repeat.json());
        create(keyed, Map.of("title", "Tea")).expect(422, "IDEMPOTENCY_KEY_REUSED");
        assertThat(allIds(staff, "/api/shops/" + shop + "/vouchers?all=true")).containsExactly(repeat.id());
    }

    @Test
    void anEmptyValidUntilClearsIt() {
        var voucher = voucher(Map.of("validUntil", in(60)));
        assertThat(edit(voucher, Map.of("title", "Tea")).json().has("validUntil"))
                .isTrue();

        edit(voucher, Map.of("validUntil", ""));
        clock.advance(Duration.ofMinutes(1));

        assertThat(shown(voucher).json().has("validUntil")).isFalse();
        assertThat(shown(voucher).text("status")).isEqualTo("LISTED");
        assertThat(create(staff, Map.of("validUntil", "")).expect(201).json().has("validUntil"))
                .isFalse();
    }

    @Test
    void aSaleShowsItsRealEndAndKeepsItsOwn() {
        var validUntil = in(60);
        var endsAt = in(600);
        var created = create(staff, Map.of("validUntil", validUntil, "sale", Api.sale(1, in(-60), endsAt)));
        var sale = created.id();

        assertThat(List.of(
                        created.text("sale/endsAt"),
                        shown(sale).text("sale/endsAt"),
                        anyone().get("/api/shops/" + shop + "/vouchers").text("items/0/sale/endsAt"),
                        staff.patch("/api/vouchers/" + sale, shown(sale).body())
                                .expect(200)
                                .text("sale/endsAt")))
                .map(Instant::parse)
                .containsOnly(validUntil);
        assertThat(Instant.parse(edit(sale, Map.of("validUntil", "")).text("sale/endsAt")))
                .isEqualTo(endsAt);
    }

    @Test
    void oneCallOffersSeveralVouchers() {
        var ordinary = voucher(Map.of("priceCents", 700));
        var flash = sale(1);
        var unknown = freshId();

        var offers = internal()
                .post(
                        "/internal/voucher-offers",
                        List.of(ordinary, flash, unknown).toString())
                .expect(200);

        assertThat(offers.number(ordinary + "/terms/priceCents")).isEqualTo(700);
        assertThat(offers.text(ordinary + "/flash")).isEqualTo("false");
        assertThat(offers.text(flash + "/flash")).isEqualTo("true");
        assertThat(offers.text(unknown + "/exists")).isEqualTo("false");
    }

    @Test
    void theOfferNamesTheLimitInEffect() {
        var voucher = voucher(Map.of());
        assertThat(offer(voucher).json().has("perBuyerLimit")).isFalse();

        edit(voucher, Map.of("priceCents", 0));
        assertThat(offer(voucher).number("perBuyerLimit")).isEqualTo(1);

        assertThat(edit(voucher, Map.of("perBuyerLimit", 3)).number("perBuyerLimit"))
                .isEqualTo(3);
        edit(voucher, Map.of("title", "Tea"));
        assertThat(offer(voucher).number("perBuyerLimit")).isEqualTo(3);

        assertThat(edit(voucher, Map.of("perBuyerLimit", 0)).json().has("perBuyerLimit"))
                .isFalse();
        assertThat(offer(voucher).number("perBuyerLimit")).isEqualTo(1);
    }

    @Test
    void theDemoHasAFreeVoucherAndALimitedOne() {
        var vouchers = Stream.of(2, 3).flatMap(id -> anyone().get("/api/shops/" + id + "/vouchers").items().stream());

        assertThat(vouchers)
                .anyMatch(voucher -> voucher.get("priceCents").asInt() == 0)
                .anyMatch(voucher -> voucher.has("perBuyerLimit"));
    }

    private static List<String> badFields(Answer refusal) {
        return refusal.expect(400, "INVALID_REQUEST").json().findValuesAsString("field");
    }
}
