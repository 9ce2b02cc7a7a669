import { expect, type Page } from "@playwright/test";
import { button, confirm, expectAccessible, fill, heading, photograph, send, test } from "./fixtures";
import { slow } from "./town";

const markup = (who: string) => `<img src=x class=planted>{{ 1 + 1 }} ${who}`;

async function expectText(page: Page, name: string, ...texts: string[]) {
  for (const text of texts) await expect(page.getByText(text).first()).toBeVisible();
  await expect(page.locator(".planted")).toHaveCount(0);
  expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
  await page.getByText(texts[0]!).first().scrollIntoViewIfNeeded();
  await photograph(page, name);
}

test("a review is written, answered and hidden, and everybody's text stays text", slow, async ({ open, town }) => {
  test.slow();
  const [name, title, words, reply, reason] = [
    markup("shop"),
    markup("voucher"),
    markup("buyer"),
    markup("merchant"),
    markup("admin"),
  ];
  const area = crypto.randomUUID().slice(0, 8);
  const { shop, merchant } = await town.openShop({ name, area });
  const buyer = await town.logIn();
  const order = await town.claim(buyer, (await town.openSale(shop.id, 5, { title, priceCents: 0 })).id);
  const { data: paid } = await town.as(buyer).GET("/api/orders/{id}", { params: { path: { id: order } } });
  await town.redeem(shop.id, paid!.redemptionCode!);

  const phone = await open("phone", buyer);
  await phone.goto(`/orders/${order}`);
  await button(phone, "Write a review").click();
  await phone.getByRole("radio", { name: "4 stars" }).check();
  await fill(phone, { "Your words": words });
  const picture = { name: "dish.png", mimeType: "image/png", buffer: await phone.screenshot() };
  await phone.locator("input[type=file]").first().setInputFiles(picture);
  await expect(phone.getByRole("dialog").locator("img[src^='/api/images/']")).toBeVisible();
  await photograph(phone, "review-form");
  await expectAccessible(phone);
  await phone.route("**/review", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await send(phone, "Post");
  await expectText(phone, "review-own", words, title, name);

  const desk = await open("desk", merchant);
  await desk.goto(`/console/${shop.id}/reviews`);
  await button(desk, "Reply").click();
  await fill(desk, { "The shop's reply": reply });
  await send(desk);
  await expectText(desk, "review-console", words, reply, title);

  await phone.goto(`/shops?q=${area}`);
  await expectText(phone, "review-card", name, title, "1 review");
  await phone.getByRole("link", { name }).click();
  await expect(phone.getByRole("link", { name: "Picture 1" })).toBeVisible();
  await expect(async () => {
    await phone.reload();
    await expect(phone.getByText(reply)).toBeVisible({ timeout: 2000 });
  }).toPass();
  await expectText(phone, "review-shop", words, reply, "4.0");

  const admin = await open("desk", town.admin);
  await admin.goto(`/admin/reviews?shopId=${shop.id}`);
  await button(admin, "Hide").click();
  await fill(admin, { Reason: reason });
  await send(admin, "Hide");
  await expect(admin.getByText("No reviews yet.")).toBeVisible();
  await admin.getByRole("radio", { name: "Hidden" }).click();
  await expectText(admin, "review-admin", words, reply, reason, name);
  await phone.goto(`/orders/${order}`);
  await expectText(phone, "review-hidden", reason);
  await confirm(admin, "Show again");

  await admin.goto(`/console/${shop.id}/activity`);
  await expectText(admin, "review-activity", reply, reason);
});

test("one box finds shops and vouchers, and a shop can be called and found on a map", slow, async ({ open, town }) => {
  const mark = crypto.randomUUID().slice(0, 8);
  const { shop } = await town.openShop({ area: `${mark}湾`, phone: "0571-87654321" });
  const voucher = await town.openSale(shop.id, 0, { title: `${mark} 代金券`, sale: undefined });
  const phone = await open("phone");
  const dealCalls: string[] = [];
  phone.on("request", (request) => request.url().includes("/api/deals") && dealCalls.push(request.url()));

  await phone.goto("/");
  await expect(phone.getByRole("region", { name: "Everyday vouchers" }).getByRole("link").first()).toBeVisible();
  await photograph(phone, "find-front");
  await phone.getByRole("searchbox").fill("美食");
  await phone.keyboard.press("Enter");
  // Until the results come, the front page's vouchers bear the shop's name too.
  await expect(phone.locator('a[href^="/shops/"]', { hasText: "沸点巷老火锅" })).toContainText("火锅套餐");
  expect(dealCalls).toHaveLength(1);
  await photograph(phone, "find-shops");

  await phone.getByRole("searchbox").fill(`代金券 ${mark}`);
  await expect(phone.getByRole("region", { name: "Vouchers of all shops" })).toContainText(voucher.title);
  await photograph(phone, "find-vouchers");

  await phone.getByRole("searchbox").fill(`美食 ${mark}湾`);
  await phone.getByRole("link", { name: `${mark}湾` }).click();
  await expect(heading(phone)).toHaveText(shop.name);
  await expect(phone.getByRole("link", { name: "0571 8765 4321" })).toHaveAttribute("href", "tel:057187654321");
  await expect(phone.getByRole("link", { name: "Map" })).toHaveAttribute("href", /position=120\.16,30\.28/);
  await photograph(phone, "find-shop");
});
