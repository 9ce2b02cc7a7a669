import { expect, type Page, type Route } from "@playwright/test";
import { button, expectAccessible, heading, photograph, test } from "./fixtures";
import { delay, disturb, refuse } from "./network";
import { slow, type Town } from "./town";

async function unpaidOrder(town: Town, priceCents = 990) {
  const { shop, merchant } = await town.openShop();
  const buyer = await town.logIn();
  const sale = await town.openSale(shop.id, 1, { priceCents, valueCents: 2 * priceCents });
  return { shop, merchant, buyer, orderId: await town.claim(buyer, sale.id) };
}

const radio = (page: Page, name: string) => page.getByRole("radio", { name });
const payments = (page: Page) => page.getByRole("list", { name: "Payments" }).getByRole("listitem");

const ANDROID = "Mozilla/5.0 (Linux; Android 15; V2405A) AppleWebKit/537.36 Chrome/138.0.0.0 Mobile Safari/537.36";
const WECHAT = `${ANDROID} MicroMessenger/8.0.62.2900(0x28003E39) NetType/WIFI`;

async function posingAs(userAgent: string, page: Page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setUserAgentOverride", { userAgent });
  return page;
}

async function choose(page: Page, method: string) {
  await radio(page, method).check();
  await button(page, "Pay ¥9.90").click();
}

/** In Chinese too, and at the narrowest. */
async function expectFitToShow(page: Page, name: string) {
  await expectAccessible(page);
  for (const language of ["中文", "English"]) {
    await page.getByRole("button", { name: language }).click();
    for (const width of [1024, 320, 390]) {
      await page.setViewportSize({ width, height: 844 });
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
      await photograph(page, `${name}-${language}-${width}`);
    }
  }
}

async function payInSandbox(page: Page, method: string, how: RegExp) {
  await choose(page, method);
  await expect(heading(page)).toContainText(`${method} sandbox`);
  await photograph(page, `sandbox-${method}`);
  await button(page, how).click();
}

test("a buyer pays twice in the sandbox, and both sides see the late money go back", slow, async ({ open, town }) => {
  const { shop, merchant, buyer, orderId } = await unpaidOrder(town);
  const phone = await posingAs(ANDROID, await open("phone", buyer));
  await phone.goto(`/orders/${orderId}`);

  await payInSandbox(phone, "WeChat Pay", /Pay late/);
  await expect(payments(phone)).toHaveText([/WeChat Pay.*Waiting/]);
  await payInSandbox(phone, "Alipay", /Pay now/);
  await expect(heading(phone)).toHaveText("Paid");

  const office = await open("desk", merchant);
  await office.goto(`/console/${shop.id}/orders`);
  await button(office, "Details").click();
  for (const [name, page] of Object.entries({ phone, office })) {
    await expect(payments(page)).toHaveText(
      [/Alipay ¥9.90.*Paid/, /WeChat Pay ¥9.90.*Sent back.*goes back by itself/],
      {
        timeout: 40_000, // The provider is polled twice: to close the attempt, and to find its money.
      },
    );
    await photograph(page, `payments-${name}`);
  }
  await expectAccessible(phone);
});

test(
  "a short wallet is not suggested, a retry keeps its method, and a provider that is down is named",
  slow,
  async ({ open, town }) => {
    const { buyer, orderId } = await unpaidOrder(town, 600_000);
    const phone = await open("phone", buyer);
    const retry = delay(refuse(503, "UNAVAILABLE"));
    await disturb(phone, "**/payments", refuse(429, "RATE_LIMITED"), retry.trouble);
    await phone.goto(`/orders/${orderId}`);
    await expect(radio(phone, "Alipay")).toBeChecked();

    await button(phone, /^Pay ¥/).click();
    await retry.arrived;
    await expect(radio(phone, "Wallet")).toBeDisabled();
    retry.release();

    await expect(phone.getByRole("alert")).toContainText("This way to pay does not answer");
    await expect(radio(phone, "Wallet")).toBeEnabled();
  },
);

test("a desktop shows WeChat's code, and follows the order while a phone pays", slow, async ({ open, town }) => {
  const { buyer, orderId } = await unpaidOrder(town);
  const desk = await open("desk", buyer);
  await desk.goto(`/orders/${orderId}`);

  await choose(desk, "WeChat Pay");
  await expect(desk.getByRole("img", { name: "WeChat Pay" })).toBeVisible();
  await expectFitToShow(desk, "payment-qr");
  const phone = await open("phone");
  await phone.goto((await desk.getByRole("link", { name: /play the scan/ }).getAttribute("href"))!);
  await expect(phone.getByText("Native")).toBeVisible();
  await button(phone, /Pay now/).click();

  await expect(heading(desk)).toHaveText("Paid");
});

test("a phone's browser pays by H5, whose page on another host gets the Referer", slow, async ({ open, town }) => {
  const { buyer, orderId } = await unpaidOrder(town);
  const phone = await posingAs(ANDROID, await open("phone", buyer));
  const payUrl = "https://cashier.invalid/checkmweb";
  await phone.route(payUrl, (route) => route.fulfill({ body: `From ${route.request().headers().referer}` }));
  await disturb(phone, "**/payments", (route) => route.fulfill({ json: { payUrl } }));
  await phone.goto(`/orders/${orderId}`);
  const order = new URL(phone.url());

  await choose(phone, "WeChat Pay");
  await expect(phone.locator("body")).toHaveText(`From ${order.origin}/`);

  await phone.goto(order.href);
  await choose(phone, "WeChat Pay");
  await expect(phone.getByText("H5")).toBeVisible();
  await button(phone, /Pay now/).click();
  await expect(heading(phone)).toHaveText("Paid");
});

test("inside WeChat the sandbox plays the OAuth step and the bridge", async ({ open, town }) => {
  const { buyer, orderId } = await unpaidOrder(town);
  const wechat = await posingAs(WECHAT, await open("phone", buyer));
  await wechat.goto(`/orders/${orderId}`);

  await choose(wechat, "WeChat Pay");
  await expect(wechat.getByText("openid").first()).toBeVisible();
  await photograph(wechat, "sandbox-oauth");
  await wechat.getByRole("link", { name: /Go on/ }).click();
  await expect(wechat.getByText("JSAPI")).toBeVisible();
  await photograph(wechat, "sandbox-jsapi");
  await button(wechat, /Pay now/).click();

  await expect(heading(wechat)).toHaveText("Paid");
});

test("WeChat's bridge gets the parameters, and its word alone pays for nothing", slow, async ({ open, town }) => {
  const { buyer, orderId } = await unpaidOrder(town);
  const wechat = await posingAs(WECHAT, await open("phone", buyer));
  const jsapi = { appId: "wx1", timeStamp: "1", nonceStr: "n", package: "prepay_id=p", signType: "RSA", paySign: "s" };
  const answer = (route: Route) => route.fulfill({ json: { jsapi } });
  await disturb(wechat, "**/payments", answer, answer);
  const calls: unknown[] = [];
  await wechat.exposeFunction("cashier", (...call: unknown[]) => (calls.push(call) === 1 ? "fail" : "ok"));
  await wechat.goto(`/orders/${orderId}`);

  const asked = wechat.waitForResponse("**/payments");
  await choose(wechat, "WeChat Pay");
  await asked;
  await wechat.evaluate(`
    window.WeixinJSBridge = {
      invoke: async (call, parameters, done) => done({ err_msg: "get_brand_wcpay_request:" + (await cashier(call, parameters)) }),
    };
    document.dispatchEvent(new Event("WeixinJSBridgeReady"));`);
  await expect(wechat.getByRole("alert")).toContainText("WeChat could not take the payment");
  await choose(wechat, "WeChat Pay");

  await expect.poll(() => calls).toEqual(Array(2).fill(["getBrandWCPayRequest", jsapi]));
  await expect(wechat.getByRole("alert")).toBeHidden();
  await expect(heading(wechat)).toHaveText("Unpaid");
  await town.pay(buyer, orderId);
  await expect(heading(wechat)).toHaveText("Paid");
});

test("a link with another's OAuth state is refused, and spends nothing", slow, async ({ open, town }) => {
  const { buyer, orderId } = await unpaidOrder(town);
  const wechat = await posingAs(WECHAT, await open("phone", buyer));

  await wechat.goto(`/orders/${orderId}?code=sandbox-code&state=another`);

  await expect(wechat.getByRole("alert")).toBeVisible();
  await expect(wechat).toHaveURL(new RegExp(`/orders/${orderId}$`));
  await expect(heading(wechat)).toHaveText("Unpaid");
});

test("Alipay leads from WeChat to the browser, and is paid there without a login", slow, async ({ open, town }) => {
  const { buyer, orderId } = await unpaidOrder(town);
  const wechat = await posingAs(WECHAT, await open("phone", buyer));
  await wechat.goto(`/orders/${orderId}`);
  await radio(wechat, "Alipay").check();
  await expectFitToShow(wechat, "payment-wechat");
  await choose(wechat, "Alipay");
  await expect(wechat.getByText("Open in Browser")).toBeVisible();
  await expectFitToShow(wechat, "pay-link-wechat");

  const browser = await posingAs(ANDROID, await open("phone"));
  await browser.goto(`${wechat.url()}0`);
  await expect(browser.getByRole("alert")).toContainText("This link has expired");
  await browser.goto(wechat.url());
  await expect(button(browser, "Pay ¥9.90")).toBeVisible();
  await expectFitToShow(browser, "pay-link-browser");
  await button(browser, "Pay ¥9.90").click();
  await expect(browser.getByText("The Alipay app")).toBeVisible();
  await button(browser, /Pay now/).click();

  await expect(heading(browser)).toHaveText("Paid");
  await expect(browser.getByText("Go back to WeChat")).toBeVisible();
  await expect(heading(wechat)).toHaveText("Paid");
  await wechat.getByRole("link", { name: "Back to the order" }).click();
  await expect(wechat.getByText("Show this at the till")).toBeVisible();
});

test("where WeChat Pay has only its code, a phone is offered it for a second device", slow, async ({ open, town }) => {
  const { buyer, orderId } = await unpaidOrder(town);
  const phone = await posingAs(ANDROID, await open("phone", buyer));
  const items = ["BALANCE", "WECHAT"];
  const scenes = { DESKTOP: items, PHONE: ["BALANCE"], WECHAT: ["BALANCE"] };
  await phone.route("**/api/payment-methods", (route) => route.fulfill({ json: { items, scenes } }));
  await disturb(phone, "**/payments", (route) => route.fulfill({ json: { payUrl: "weixin://wxpay/bizpayurl?pr=a1" } }));
  await phone.goto(`/orders/${orderId}`);
  await expect(phone.getByRole("radio")).toHaveCount(1);

  await button(phone, /second device/).click();
  const request = phone.waitForRequest((request) => request.method() === "POST");
  await button(phone, "Pay ¥9.90").click();

  expect((await request).postDataJSON()).toEqual({ method: "WECHAT", scene: "DESKTOP" });
  await expect(phone.getByRole("img", { name: "WeChat Pay" })).toBeVisible();
  await expect(phone).toHaveURL(new RegExp(`/orders/${orderId}$`));
});
