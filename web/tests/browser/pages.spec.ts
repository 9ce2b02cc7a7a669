import { expect, type Page } from "@playwright/test";
import { button, expectAccessible, heading, photograph, screens, test } from "./fixtures";
import { setScene } from "./scene";
import { slow } from "./town";

// Each test visits many pages.
test.describe.configure({ timeout: 300_000 });

const WIDTHS = [320, 390, 1024];

/** Nothing sticks out of the page, and no table or dialog hides a part of itself to the side. */
async function expectToFit(page: Page, name: string) {
  for (const width of WIDTHS) {
    await page.setViewportSize({ width, height: 768 });
    const overflowing = () =>
      page
        .locator("html, .scroller, .dialog")
        .evaluateAll((boxes) =>
          boxes.filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.className || box.tagName),
        );
    expect.soft(await overflowing(), `${name} at ${width} px`).toEqual([]);
    await photograph(page, `${width}-${name}`);
  }
}

/** Each page is measured in both languages, and Axe looks at it on the screen it is made for. */
async function inspect(page: Page, madeFor: keyof typeof screens, pages: Record<string, string>) {
  for (const [name, path] of Object.entries(pages)) {
    await page.setViewportSize(screens[madeFor]);
    await page.goto(path);
    await expect(heading(page)).toBeVisible();
    await expect(page.getByRole("progressbar", { name: "Loading…" })).toHaveCount(0);
    await expect(page.getByRole("alert")).toHaveCount(0);
    await expectAccessible(page);

    await expectToFit(page, `en-${name}`);
    await button(page, "中文").click();
    await expectToFit(page, `zh-${name}`);
    await button(page, "English").click();
  }
}

test("every storefront page is accessible and fits every width", slow, async ({ open, town }) => {
  const { shop, buyer, sale, product, paid, unpaid, goods } = await setScene(town);
  await inspect(await open("phone"), "phone", {
    sales: "/",
    login: "/login",
    terms: "/terms",
    privacy: "/privacy",
    missing: "/no/such/page",
  });
  await inspect(await open("phone", buyer), "phone", {
    voucher: `/vouchers/${sale.id}`,
    shops: "/shops",
    shop: `/shops/${shop.id}`,
    product: `/products/${product.id}`,
    cart: "/cart",
    checkout: `/cart/${shop.id}`,
    orders: "/orders",
    unpaid: `/orders/${unpaid}`,
    paid: `/orders/${paid}`,
    goods: `/orders/${goods}`,
    me: "/me",
    addresses: "/me/addresses",
    phone: "/me/phone",
    deletion: "/me/deletion",
    devices: "/me/devices",
    waitlists: "/me/waitlists",
    wallet: "/me/wallet",
  });
});

test("a draw's pages are accessible and fit every width", slow, async ({ open, town }) => {
  const [{ shop, merchant }, buyer] = await Promise.all([town.openShop(), town.logIn()]);
  const [coming, won] = await Promise.all([town.openDraw(shop.id, 5), town.openDraw(shop.id, 1)]);
  for (const { id } of [coming, won]) await town.joinWaitlist(buyer, id);
  await town.drawNow(won.id);
  await expect.poll(() => town.ordersOf(buyer)).toHaveLength(1);

  await inspect(await open("phone", buyer), "phone", {
    draw: `/vouchers/${coming.id}`,
    "draw-check": `/vouchers/${won.id}/draw`,
  });
  await inspect(await open("desk", merchant), "desk", { "console-draw": `/console/${shop.id}/sales/${coming.id}` });
});

test("every console page is accessible and fits every width", slow, async ({ open, town, baseURL }) => {
  const { shop, merchant, buyer, sale } = await setScene(town);
  const under = (root: string, pages: string[]) =>
    Object.fromEntries(pages.map((page) => [`${root.split("/")[1]}-${page}`, `${root}/${page}`]));
  await town.hire(shop.id, merchant, "OWNER");
  await town.as(merchant).POST("/api/shops/{id}/api-keys", {
    params: { path: { id: shop.id } },
    body: { name: "前台收银机", role: "CASHIER" },
  });
  const { data: hook } = await town.as(merchant).POST("/api/shops/{id}/webhooks", {
    params: { path: { id: shop.id } },
    body: { url: `${baseURL}/never-called/${"long".repeat(20)}` },
  });

  await inspect(await open("desk", merchant), "desk", {
    console: "/console",
    "console-webhooks": `/console/${shop.id}/webhooks`,
    "console-deliveries": `/console/${shop.id}/webhooks/${hook!.id}`,
    "console-live": `/console/${shop.id}/sales/${sale.id}`,
    "console-import": `/console/${shop.id}/products/import`,
    "console-statement": `/console/${shop.id}/statement`,
    ...under(`/console/${shop.id}`, [
      "sales",
      "orders",
      "till",
      "products",
      "stock",
      "shop",
      "keys",
      "activity",
      "reviews",
    ]),
  });
  await inspect(await open("desk", town.admin), "desk", {
    ...under("/admin", ["shops", "categories", "refunds", "stuck", "activity", "site", "reviews"]),
    "admin-reconciliation": "/admin/reconciliation",
    "admin-bills": "/admin/reconciliation?view=bills",
    "admin-admins": "/admin/admins",
    ...under("/admin", ["commission", "payouts", "books"]),
    "admin-statement": "/console/1/statement",
    "admin-support": `/admin/support?q=${buyer.user.phone}`,
    "admin-buyer": `/admin/support/${buyer.user.id}`,
    "admin-wallets": `/admin/wallets?phone=${buyer.user.phone}`,
  });
});

test("the console's dialogs are accessible and fit every width", slow, async ({ open, town }) => {
  const { shop } = await setScene(town);
  const desk = await open("desk", town.admin);
  await desk.goto("/admin");
  await button(desk, "中文").click();
  for (const [name, path, opener] of [
    ["shop", "/admin/shops", "新建店铺"],
    ["sale", `/console/${shop.id}/sales`, "发起抢购"],
    ["voucher", `/console/${shop.id}/sales`, "新建优惠券"],
    ["product", `/console/${shop.id}/products`, "新建商品"],
    ["shipment", `/console/${shop.id}/orders`, "发货"],
    ["order", `/console/${shop.id}/orders`, "详情"],
  ] as const) {
    await desk.goto(path);
    await button(desk, opener).first().click();
    await expect(desk.getByRole("dialog")).toBeVisible();
    await expect(desk.getByRole("progressbar")).toHaveCount(0);
    await expectAccessible(desk);
    await expectToFit(desk, `zh-dialog-${name}`);
  }
});
