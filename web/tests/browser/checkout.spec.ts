import { expect, type Page } from "@playwright/test";
import { button, comeBack, fill, heading, logInByKeyboard, test } from "./fixtures";
import { breakConnection, delay, disturb, refuse } from "./network";
import { RECEIVER, slow, type Town } from "./town";

const CHECKOUT = "**/api/cart/checkout";
const place = (page: Page) => button(page, "Place the order").click();

/** Two units at ¥29. */
async function fullCart(town: Town) {
  const [{ shop }, buyer] = await Promise.all([town.openShop(), town.logIn()]);
  const product = await town.addProduct(shop.id);
  const skuId = product.skus[0]!.id;
  await town.putInCart(buyer, skuId, 2);
  await town.as(buyer).POST("/api/me/addresses", { body: RECEIVER });
  return { buyer, product, skuId, checkout: `/cart/${shop.id}` };
}

test("a retry keeps the total that was on screen, and a new one needs a new tap", async ({ open, town }) => {
  const { buyer, skuId, checkout } = await fullCart(town);
  const phone = await open("phone", buyer);
  const first = delay(breakConnection);
  await disturb(phone, CHECKOUT, first.trouble);
  await phone.goto(checkout);

  await place(phone);
  await first.arrived;
  await town.editSku(skuId, { priceCents: 3000 });
  await expect(async () => {
    await Promise.all([phone.waitForResponse("**/api/cart", { timeout: 2000 }), comeBack(phone)]);
  }).toPass();
  first.release();

  await expect(phone.getByRole("alert")).toContainText("the total is now ¥60");
  await expect(phone.getByText("Was ¥29, now ¥30")).toBeVisible();
  await expect(phone.getByText("Total¥60")).toBeVisible();
  expect(await town.ordersOf(buyer)).toEqual([]);

  await place(phone);
  await expect(button(phone, "Pay ¥60")).toBeVisible();
});

test("an order whose answer is lost is found again after a reload", async ({ open, town }) => {
  const { buyer, checkout } = await fullCart(town);
  const phone = await open("phone", buyer);
  await phone.route(CHECKOUT, breakConnection);
  await phone.goto(checkout);
  await Promise.all([phone.waitForEvent("requestfailed", (request) => request.method() === "POST"), place(phone)]);

  await phone.goto("/cart");
  await expect(phone.getByText("no answer yet to your order of ¥58")).toBeVisible();
  await expect(phone.getByText("Your cart is empty.")).toBeHidden();

  await phone.unrouteAll();
  await phone.goto(checkout);
  await expect(button(phone, "Pay ¥58")).toBeVisible();
  expect(await town.ordersOf(buyer)).toHaveLength(1);
});

test(
  "a checkout that loses the network says so, and ends in its order once that is back",
  slow,
  async ({ open, town }) => {
    const { buyer, checkout } = await fullCart(town);
    const phone = await open("phone", buyer);
    await disturb(phone, CHECKOUT, async (route) => {
      await route.fetch();
      await phone.context().setOffline(true);
      await route.abort();
    });
    await phone.goto(checkout);

    await place(phone);
    await expect(phone.getByRole("alert")).toContainText("cannot tell yet whether the order was placed");
    await phone.context().setOffline(false);

    await expect(button(phone, "Pay ¥58")).toBeVisible();
    expect(await town.ordersOf(buyer)).toHaveLength(1);
  },
);

test("a cart that grows in a second tab is not ordered unseen", slow, async ({ open, town }) => {
  const { buyer, checkout } = await fullCart(town);
  const phone = await open("phone", buyer);
  const request = delay();
  await disturb(phone, CHECKOUT, request.trouble);
  await phone.goto(checkout);
  await place(phone);
  await request.arrived;

  const tab = await phone.context().newPage();
  await tab.goto("/cart");
  await Promise.all([tab.waitForResponse("**/api/cart/items/*"), button(tab, "One more").click()]);
  request.release();

  await expect(phone.getByRole("alert")).toContainText("the total is now ¥87");
  expect(await town.ordersOf(buyer)).toEqual([]);
});

test(
  "a refusal leaves no order, and the address and note last through going back and a login",
  slow,
  async ({ open, town }) => {
    const { buyer, product, skuId, checkout } = await fullCart(town);
    await town.as(buyer).POST("/api/me/addresses", { body: { ...RECEIVER, name: "Newer" } });
    const phone = await open("phone", buyer);
    await phone.goto(checkout);
    const older = phone.getByRole("radio", { name: RECEIVER.name });
    await older.check();
    await fill(phone, { "Note to the shop": "Ring twice" });

    await town.restock(skuId, -4);
    await place(phone);
    await expect(phone.getByRole("alert")).toContainText(`not enough stock of: ${product.name}`);
    await expect(phone.getByText("Only 1 left")).toBeVisible();
    expect(await town.ordersOf(buyer)).toEqual([]);

    await phone.getByRole("link", { name: "Go back" }).click();
    await Promise.all([phone.waitForResponse("**/api/cart/items/*"), button(phone, "One fewer").click()]);
    await phone.getByRole("link", { name: "Check out" }).click();
    await expect(older).toBeChecked();
    await disturb(phone, CHECKOUT, refuse(401, "UNAUTHENTICATED"));
    await disturb(phone, "**/api/session-renewals", refuse(401, "UNAUTHENTICATED"));
    await place(phone);
    await logInByKeyboard(phone, buyer.user.phone);

    await expect(heading(phone)).toHaveText("Unpaid");
    expect(await town.ordersOf(buyer)).toMatchObject([{ note: "Ring twice", receiver: { name: RECEIVER.name } }]);
  },
);

test("a voucher is bought at the price on screen, and its order keeps the rules", slow, async ({ open, town }) => {
  const voucher = await town.openSale((await town.openShop()).shop.id, 0, { sale: undefined, rules: "Any day" });
  const edit = (body: { priceCents?: number; rules?: string }) =>
    town.as(town.admin).PATCH("/api/vouchers/{id}", { params: { path: { id: voucher.id } }, body });
  const phone = await open("phone", await town.logIn());
  const first = delay(refuse(503, "UNAVAILABLE"));
  await disturb(phone, "**/api/orders", first.trouble);
  await phone.goto(`/vouchers/${voucher.id}`);

  await button(phone, "Buy now").click();
  await first.arrived;
  await edit({ priceCents: 1200 });
  await expect(phone.getByText("¥12", { exact: true })).toBeVisible();
  first.release();
  await expect(phone.getByRole("alert")).toContainText("the total is now ¥12");

  await button(phone, "Buy now").click();
  await expect(button(phone, "Pay ¥12")).toBeVisible();
  await edit({ rules: "Mondays only" });
  await phone.reload();
  await expect(phone.getByText("Any day")).toBeVisible();
});
