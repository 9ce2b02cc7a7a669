import { readFile } from "node:fs/promises";
import { expect } from "@playwright/test";
import { button, comeBack, confirm, expectAccessible, fill, heading, logInByKeyboard, send, test } from "./fixtures";
import { delay, disturb } from "./network";
import { freshPhone, slow } from "./town";

test("a cart order goes from a new product to the buyer's receipt", async ({ open, town }) => {
  const { shop, merchant } = await town.openShop();
  const office = await open("desk", merchant);
  await office.goto(`/console/${shop.id}/products`);
  await button(office, "New product").click();
  await fill(office, {
    Name: "Chilli oil",
    "SKU code": "OIL",
    "Price (¥)": "2.5",
    Units: "5",
    "Low at": "2",
    Attributes: "辣度：特辣",
  });
  await send(office);

  const phone = await open("phone", await town.logIn());
  await phone.goto("/shops");
  await phone.getByRole("searchbox").fill(shop.name);
  await phone.getByRole("link", { name: shop.name }).click();
  await phone.getByRole("link", { name: /Chilli oil/ }).click();
  await expect(phone.getByRole("radio", { name: "特辣" })).toBeChecked();
  await button(phone, "Add to cart").click();
  await phone.getByRole("link", { name: "Cart 1" }).click();
  await expect(heading(phone)).toHaveText("Cart");
  await button(phone, "One more").dblclick();
  await expect(phone.getByText("Total ¥7.50")).toBeVisible();

  await phone.getByRole("link", { name: "Check out" }).click();
  await button(phone, "Add an address").click();
  await fill(phone, {
    Receiver: "林小满",
    Province: "广东省",
    City: "东莞市",
    "Street address": "桂影路 12 号",
  });
  await expectAccessible(phone);
  await send(phone);
  await fill(phone, { "Note to the shop": "Ring twice" });
  await button(phone, "Place the order").click();
  await button(phone, "Pay ¥7.50").click();
  await expect(heading(phone)).toHaveText("Paid");

  await office.getByRole("link", { name: "Orders" }).click();
  await office.getByLabel("Status").selectOption("Paid");
  await button(office, "Ship").click();
  await expect(office.getByRole("dialog")).toContainText(/桂影路 12 号.*Ring twice/);
  await fill(office, { Carrier: "Swift", "Tracking number": "SW123" });
  await send(office);
  await expect(office.getByText("No orders match these filters.")).toBeVisible();

  await comeBack(phone);
  await expect(phone.getByText("Swift SW123")).toBeVisible();
  await confirm(phone, "Confirm receipt");
  await expect(heading(phone)).toHaveText("Received");
  await expect(phone.getByText("SKU OIL")).toBeVisible();
  await expect(phone.getByRole("list", { name: "History" }).getByRole("listitem")).toHaveText([
    /Order placed/,
    /Payment received Wallet ¥7.50/,
    /Parcel sent/,
    /Parcel received/,
  ]);

  await office.getByLabel("Status").selectOption("All");
  const today = new Date().toLocaleDateString("sv", { timeZone: "Asia/Shanghai" });
  await fill(office, { To: today });
  const [download] = await Promise.all([office.waitForEvent("download"), button(office, "Download CSV").click()]);
  expect(await readFile(await download.path(), "utf8")).toContain(phone.url().split("/").pop());

  await office.getByRole("link", { name: "Stock" }).click();
  await button(office, "Low stock only").click();
  await expect(office.getByRole("cell", { name: "2 Low" })).toBeVisible();
});

test("the cart marks each changed line, and fits a narrow phone", slow, async ({ open, town }) => {
  const buyer = await town.logIn();
  const [here, there] = await Promise.all([town.openShop(), town.openShop()]);
  async function line(shopId: string, name: string) {
    const skuId = (await town.addProduct(shopId, { name })).skus[0]!.id;
    await town.putInCart(buyer, skuId, 2);
    return skuId;
  }
  await town.editSku(await line(here.shop.id, "Dearer"), { priceCents: 1_234_550 });
  await town.editSku(await line(there.shop.id, "Elsewhere"), { priceCents: 3000 });
  await town.editSku(await line(here.shop.id, "Withdrawn"), { status: "DELISTED" });
  await town.restock(await line(here.shop.id, "Short"), -4);
  await town.restock(await line(here.shop.id, "Gone"), -5);

  const phone = await open("phone", buyer);
  await phone.setViewportSize({ width: 320, height: 640 });
  await phone.goto("/cart");
  const row = (name: string) => phone.getByRole("group", { name });
  await expect(row("Withdrawn")).toContainText("No longer on sale");
  await expect(row("Short")).toContainText("Only 1 left");
  await expect(row("Gone")).toContainText("Out of stock");
  await expect(phone.getByText("Total ¥24,749")).toBeVisible();

  const saved = phone.waitForResponse("**/api/cart/items/*");
  await row("Dearer").getByRole("button", { name: "One more" }).click();
  await saved;
  await phone.reload();
  await expect(row("Dearer")).toContainText("Was ¥29, now ¥12,345.50");
  await expect(row("Elsewhere")).toContainText("Was ¥29, now ¥30");
  const amount = await row("Dearer").getByText("¥12,345.50", { exact: true }).boundingBox();
  expect(amount!.height).toBeLessThan(30);
  expect(await phone.evaluate(() => document.documentElement.scrollWidth)).toBe(320);

  await phone.goto(`/shops/${here.shop.id}`);
  await expect(phone.getByRole("link", { name: "Gone" })).toContainText("Out of stock");
  await expect(phone.getByRole("link", { name: "Short" })).not.toContainText("Out of stock");
});

test("a line that is removed behind slow changes stays gone", slow, async ({ open, town }) => {
  const product = await town.addProduct((await town.openShop()).shop.id);
  const buyer = await town.logIn();
  await town.putInCart(buyer, product.skus[0]!.id, 1);
  const phone = await open("phone", buyer);
  const first = delay();
  await disturb(phone, "**/api/cart/items/*", first.trouble);
  await phone.goto("/cart");

  await button(phone, "One more").dblclick();
  await first.arrived;
  await button(phone, `Remove ${product.name}`).click();
  await expect(phone.getByText("Removing…")).toBeVisible();
  first.release();

  await expect(phone.getByText("Your cart is empty.")).toBeVisible();
  expect((await town.as(buyer).GET("/api/cart")).data?.items).toEqual([]);
});

test(
  "a product's choice lasts through a login, and a withdrawn variant is not offered",
  slow,
  async ({ open, town }) => {
    const sku = (code: string) => ({ code, priceCents: 2900, stock: 5, attributes: { Heat: code } });
    const product = await town.addProduct((await town.openShop()).shop.id, { skus: ["Mild", "Hot", "Fire"].map(sku) });
    await town.editSku(product.skus.find(({ code }) => code === "Fire")!.id, { status: "DELISTED" });
    const phone = await open("phone");
    await phone.goto(`/products/${product.id}`);
    await expect(phone.getByRole("radio")).toHaveText(["Mild", "Hot"]);

    await phone.getByRole("radio", { name: "Hot" }).click();
    await button(phone, "One more").click();
    await button(phone, "Add to cart").click();
    await logInByKeyboard(phone, freshPhone());

    await expect(phone.getByRole("radio", { name: "Hot" })).toBeChecked();
    await expect(phone.getByLabel("Quantity")).toHaveValue("2");
  },
);
