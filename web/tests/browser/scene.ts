import { freshKey, RECEIVER, type Town } from "./town.ts";

/** A shop and a buyer with something to show on each of their pages. */
export async function setScene(town: Town) {
  const { shop, merchant } = await town.openShop();
  const buyer = await town.logIn();
  const [sale, other, soldOut] = await Promise.all([
    town.openSale(shop.id, 20),
    town.openSale(shop.id, 5),
    town.openSale(shop.id, 0),
  ]);
  const [paid, unpaid] = [await town.claim(buyer, sale.id), await town.claim(buyer, other.id)];
  await town.pay(buyer, paid);
  const product = await town.addProduct(shop.id, {
    skus: [
      {
        code: "HOT-500G-FAMILY-PACK",
        priceCents: 128_850,
        stock: 9,
        lowStock: 9,
        attributes: { 辣度: "特辣", 规格: "家庭装" },
      },
      { code: "MILD", priceCents: 2900, stock: 5, attributes: { 辣度: "微辣", 规格: "单人份" } },
    ],
  });
  await town.putInCart(buyer, product.skus[1]!.id, 1);
  const checkout = { params: { header: freshKey() }, body: { shopId: shop.id, receiver: RECEIVER } };
  const goods = (await town.as(buyer).POST("/api/cart/checkout", checkout)).data!.id;
  await town.pay(buyer, goods);
  await town.putInCart(buyer, product.skus[0]!.id, 2);
  await town.as(buyer).POST("/api/me/addresses", { body: RECEIVER });
  await town.as(buyer).PUT("/api/vouchers/{id}/waitlist/me", { params: { path: { id: soldOut.id } } });
  return { shop, merchant, buyer, sale, product, paid, unpaid, goods };
}
