package dev.doorbuster.system.fault;

import dev.doorbuster.client.Api;
import java.util.List;
import java.util.Map;

/** What one round plays with. Stock is scarce and the time to pay is short, so sell-outs and expiries are part of it. */
record Shop(String id, String saleId, boolean draw, String skuId, Person staff, List<Person> buyers) {
    static final int SALE_STOCK = 4;
    static final int SKU_STOCK = 60;
    static final int SKU_CENTS = 250;
    private static final int BUYERS = 8;

    static Shop open(Api api, boolean draw) {
        if (api.admin().get("/api/me").status() == 401) api.forgetAdmin();
        var id = api.openShop();
        var sku = Map.of("code", "TEA", "priceCents", SKU_CENTS, "stock", SKU_STOCK);
        var product = api.admin().post("/api/shops/" + id + "/products", Map.of("name", "Tea", "skus", List.of(sku)));
        var terms = Map.of("payWithinSeconds", 5);
        return new Shop(
                id,
                draw ? api.openDraw(id, SALE_STOCK, terms) : api.openSale(id, SALE_STOCK, terms),
                draw,
                product.expect(201).text("skus/0/id"),
                new Person(api.staffOf(id)),
                api.buyers(BUYERS).stream().map(Person::new).toList());
    }
}
