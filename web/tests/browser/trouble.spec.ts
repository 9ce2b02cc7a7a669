import { expect } from "@playwright/test";
import { agree, button, fill, heading, logInByKeyboard, test } from "./fixtures";
import { delay, disturb, loseAnswer, refuse } from "./network";
import { freshPhone, slow } from "./town";

test(
  "a claim and a purchase outlast a 429 and a lost answer, and each makes one order",
  slow,
  async ({ open, town }) => {
    const { shop } = await town.openShop();
    const lastUnit = await town.openSale(shop.id, 1);
    const ordinary = await town.openSale(shop.id, 0, { sale: undefined });
    const buyer = await town.logIn();
    const phone = await open("phone", buyer);
    const [claim, purchase] = [delay(), delay()];
    await disturb(phone, "**/claims", refuse(429, "RATE_LIMITED"), loseAnswer, claim.trouble);
    await disturb(phone, "**/api/orders", loseAnswer, purchase.trouble);

    for (const [voucher, name, lastTry] of [
      [lastUnit, "Claim now", claim],
      [ordinary, "Buy now", purchase],
    ] as const) {
      await phone.goto(`/vouchers/${voucher.id}`);
      await button(phone, name).click();
      await expect(button(phone, "Busy, trying again…")).toBeVisible();
      lastTry.release();
      await expect(heading(phone)).toHaveText("Unpaid");
    }
    expect(await town.ordersOf(buyer)).toHaveLength(2);
  },
);

test("a refused claim costs the services no further request", slow, async ({ open, town }) => {
  const sale = await town.openSale((await town.openShop()).shop.id, 1);
  const phone = await open("phone", await town.logIn());
  await disturb(phone, "**/claims", refuse(409, "SOLD_OUT"));
  await phone.goto(`/vouchers/${sale.id}`, { waitUntil: "networkidle" });
  const pastTheCache: string[] = [];
  phone.on("request", (request) => {
    const polled = request.url().endsWith(sale.id) && !request.headers()["cache-control"];
    if (request.url().includes("/api/") && !polled) pastTheCache.push(request.method());
  });

  await button(phone, "Claim now").click();
  await expect(phone.getByText("Sold out. Join the waiting list")).toBeVisible();
  await phone.waitForResponse(`**/api/vouchers/${sale.id}`);

  // On a busy machine the page is still loading its parts when the listening starts.
  expect(pastTheCache.slice(pastTheCache.indexOf("POST"))).toEqual(["POST"]);
});

test("a text is asked for once a click, and a code that came anyway can be used", slow, async ({ open, town }) => {
  const number = freshPhone();
  const { data } = await town.as().POST("/api/login-codes", { body: { phone: number } });
  const phone = await open("phone");
  const notSent = (reason: string) => refuse(503, "UNAVAILABLE", { reason });
  await disturb(phone, "**/login-codes", notSent("DAILY_CAP"), notSent("UNSURE"));
  await phone.goto("/login?next=/me");
  await fill(phone, { Phone: number });
  await agree(phone);

  await button(phone, "Send me a code").click();
  await expect(phone.getByRole("alert")).toContainText("any more texts today");
  await button(phone, "Send me a code").click();
  await expect(phone.getByText("may be late")).toBeVisible();
  await expect(phone.getByLabel("Code")).toBeFocused();

  await button(phone, "Change the number or get a new code").click();
  await button(phone, "I already have a code").click();
  await fill(phone, { Code: data!.demoCode! });
  await button(phone, "Log in").click();
  await expect(phone).toHaveURL(/\/me$/);
});

test(
  "an expired session leads to the login and back, and no further than this site",
  slow,
  async ({ open, town, baseURL }) => {
    const buyer = await town.logIn();
    const phone = await open("phone", buyer);
    await phone.goto("/me");
    await expect(phone.getByText(buyer.user.nickname)).toBeVisible();

    await town.as(buyer).DELETE("/api/sessions/current");
    await phone.getByRole("link", { name: "Wallet" }).click();
    await logInByKeyboard(phone, buyer.user.phone);
    await expect(heading(phone)).toHaveText("Wallet");
    await expect(phone.getByText("Play money")).toBeVisible();

    await phone.goto("/login?next=//elsewhere.invalid");
    await expect(phone).toHaveURL(new URL("/", baseURL).href);
  },
);

test("a page that cannot load says why in the user's language, and recovers", slow, async ({ open }) => {
  const phone = await open("phone");
  const failing = delay((route) => route.abort());
  await phone.route("**/api/shops/*", failing.trouble);
  await phone.goto("/shops/1");
  await expect(phone.getByRole("progressbar", { name: "Loading…" })).toBeVisible();
  failing.release();
  await expect(phone.getByRole("alert")).toContainText("There is no connection.");

  await button(phone, "中文").click();
  await expect(phone.getByRole("alert")).toContainText("网络不通");
  await expect(phone.locator("html")).toHaveAttribute("lang", "zh-CN");
  await phone.unrouteAll();
  await button(phone, "重试").click();
  await expect(phone.getByRole("heading", { name: "到店优惠" })).toBeVisible();
});
