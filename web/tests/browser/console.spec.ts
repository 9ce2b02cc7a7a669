import { expect } from "@playwright/test";
import {
  answer,
  button,
  confirm,
  expectAccessible,
  expectNews,
  fill,
  heading,
  photograph,
  send,
  test,
} from "./fixtures";
import { delay, disturb, loseAnswer, refuse } from "./network";
import { inSeconds, slow } from "./town";

test("a form names its bad fields, asks about doubtful ones, and creates once though an answer is lost", async ({
  open,
  town,
}) => {
  const { shop, merchant } = await town.openShop();
  const desk = await open("desk", merchant);
  const tooLong = { errors: [{ field: "title", code: "TOO_LONG", limit: 3, message: "is too long" }] };
  await disturb(desk, "**/vouchers", refuse(400, "INVALID_REQUEST", tooLong), loseAnswer);
  await desk.goto(`/console/${shop.id}/sales`);
  await button(desk, "中文").click();
  await button(desk, "发起抢购").click();

  await fill(desk, { "价格 (¥)": "9,90", "面值 (¥)": "20", 份数: "5" });
  await button(desk, "保存").click();
  await expect(desk.getByLabel("标题", { exact: true })).toBeFocused();
  await expect(desk.getByLabel("标题", { exact: true })).toHaveAccessibleDescription("标题：不能为空。");
  await expect(desk.getByLabel("价格")).toHaveAccessibleDescription(/^价格 \(¥\)：请输入金额/);
  await photograph(desk, "flaws");

  await fill(desk, { 标题: "双人套餐", "价格 (¥)": "25", 开始时间: "2020-01-01T10:00" });
  await expect(desk.getByRole("alert")).toHaveCount(0);
  await desk.mouse.click(5, 5);
  await answer(desk, "尚未保存", "继续填写");

  await button(desk, "保存").click();
  await expectAccessible(desk);
  await answer(desk, /价格 ¥25 高于面值 ¥20。.*开始时间（2020年.*）已经过去/, "保存");
  await expect(desk.getByLabel("标题", { exact: true })).toHaveAccessibleDescription("标题：最多 3 个字符。");

  await fill(desk, { 标题: "套餐" });
  await button(desk, "保存").click();
  await answer(desk, "高于面值", "保存");
  await expect(heading(desk)).toHaveText("套餐");
  const params = { path: { shopId: shop.id }, query: { all: true } };
  expect((await town.as(merchant).GET("/api/shops/{shopId}/vouchers", { params })).data?.items).toHaveLength(1);
});

test("the till shows the rules as bought, with Redeem in view on a small phone", async ({ open, town }) => {
  const { shop, merchant } = await town.openShop();
  const sale = await town.openSale(shop.id, 1, { rules: "Weekdays only.\n".repeat(12) });
  const buyer = await town.logIn();
  const id = await town.claim(buyer, sale.id);
  await town.pay(buyer, id);
  await town.as(merchant).PATCH("/api/vouchers/{id}", { params: { path: { id: sale.id } }, body: { rules: "Never." } });
  const order = await town.as(buyer).GET("/api/orders/{id}", { params: { path: { id } } });

  const till = await open("phone", merchant);
  await till.setViewportSize({ width: 390, height: 720 });
  await till.goto(`/console/${shop.id}/till`);
  await fill(till, { "Voucher code": order.data!.redemptionCode! });
  await button(till, "Check the code").click();

  await expect(till.getByText("Weekdays only.")).toBeInViewport();
  await expect(button(till, "Redeem")).toBeInViewport({ ratio: 1 });
  await photograph(till, "till-found");
  await button(till, "Redeem").click();
  await expect(till.getByText("Redeemed")).toBeInViewport();
});

test("a retry after its dialog was closed sends what was typed in it", slow, async ({ open, town }) => {
  const { shop, merchant } = await town.openShop();
  await town.openSale(shop.id, 2);
  const desk = await open("desk", merchant);
  const late = delay(loseAnswer);
  await disturb(desk, "**/stock-adjustments", late.trouble);
  await desk.goto(`/console/${shop.id}/sales`);
  await button(desk, "Restock").click();
  await fill(desk, { "Units to add": "3" });
  await button(desk, "Save").click();
  await late.arrived;
  await desk.keyboard.press("Escape");
  await expect(desk.getByRole("dialog")).toBeHidden();

  late.release();
  await expectNews(desk, "The stock has changed.");
  await expect(desk.getByRole("cell", { name: "5 / 5" })).toBeVisible();
});

test("a refusal that comes after its dialog was closed stays until it is dismissed", slow, async ({ open, town }) => {
  const { shop, merchant } = await town.openShop();
  await town.openSale(shop.id, 2);
  const desk = await open("desk", merchant);
  const late = delay();
  await disturb(desk, "**/stock-adjustments", late.trouble);
  await desk.clock.install();
  await desk.goto(`/console/${shop.id}/sales`);
  await button(desk, "Restock").click();
  await fill(desk, { "Units to add": "-3" });
  await button(desk, "Save").click();
  await late.arrived;
  await desk.keyboard.press("Escape");
  await expect(desk.getByRole("dialog")).toBeHidden();

  late.release();
  await expectNews(desk, "Orders hold that stock");
  await desk.clock.fastForward(10_000);
  await button(desk, "Close").click();
  await expect(desk.getByText("Orders hold that stock")).toBeHidden();
});

test(
  "a SKU at ¥0 is asked about, a draft is thrown away only on request, and a SKU is withdrawn alone",
  slow,
  async ({ open, town }) => {
    const { shop, merchant } = await town.openShop();
    const { id } = await town.addProduct(shop.id);
    const desk = await open("desk", merchant);
    await desk.goto(`/console/${shop.id}/products`);

    await button(desk, "Edit").click();
    await desk.keyboard.press("Escape");
    await button(desk, "Add a variant").click();
    await fill(desk, { "SKU code": "DRAFT" });
    await desk.keyboard.press("Escape");
    await answer(desk, "is not saved", "Discard it");
    await button(desk, "Add a variant").click();
    await expect(desk.getByLabel("SKU code")).toHaveValue("");
    await fill(desk, { "SKU code": "SAMPLE", "Price (¥)": "0", Units: "9" });
    await button(desk, "Save").click();
    await answer(desk, "The price is ¥0", "Save");

    await desk.getByRole("link", { name: "Stock" }).click();
    const row = desk.getByRole("row").filter({ hasText: "SAMPLE" });
    await row.getByRole("button", { name: "Delist" }).click();
    await send(desk, "Delist");
    await expect(row).toContainText("Delisted");
    const params = { path: { id: shop.id }, query: { all: true } };
    const [product] = (await town.as(merchant).GET("/api/shops/{id}/products", { params })).data!.items;
    expect(product).toMatchObject({ id, status: "LISTED", skus: [{ status: "LISTED" }, { status: "DELISTED" }] });
  },
);

test(
  "a voucher's last day and limit are set and cleared, and closing the shop takes it off sale",
  slow,
  async ({ open, town }) => {
    const { shop, merchant } = await town.openShop();
    const { id } = await town.openSale(shop.id, 0, { sale: undefined, validUntil: inSeconds(86_400) });
    const desk = await open("desk", merchant);
    await desk.goto(`/console/${shop.id}/sales`);

    await button(desk, "Edit").click();
    await fill(desk, { "Use by": "", "Limit per buyer": "2" });
    await send(desk);
    await expect(desk.getByText("At most 2 per buyer")).toBeVisible();
    await button(desk, "Edit").click();
    await fill(desk, { "Limit per buyer": "" });
    await send(desk);
    const { data } = await town
      .as(merchant)
      .GET("/api/vouchers/{id}", { params: { path: { id } }, headers: { "Cache-Control": "no-cache" } });
    expect([data!.validUntil, data!.perBuyerLimit]).toEqual([undefined, undefined]);

    await desk.getByRole("link", { name: "Shop and staff" }).click();
    await confirm(desk, "Close the shop");
    await expectNews(desk, "The shop is closed.");
    await desk.getByRole("link", { name: "Sales and vouchers" }).click();
    await expect(desk.getByText("The shop is closed, so none of these is on sale.")).toBeVisible();
  },
);

test("the shop form names its datum, and converts the device's position into it", slow, async ({ open, town }) => {
  const { shop, merchant } = await town.openShop();
  const desk = await open("desk", merchant);
  await desk.context().grantPermissions(["geolocation"]);
  await desk.context().setGeolocation({ longitude: 116.404, latitude: 39.915 });
  await desk.goto(`/console/${shop.id}/shop`);

  await expect(desk.getByText("Coordinates are in GCJ-02")).toBeVisible();
  await button(desk, "Use my position").click();

  await expect(desk.getByLabel("Longitude")).toHaveValue(/^116\.4102/);
  await expect(desk.getByLabel("Latitude")).toHaveValue(/^39\.9164/);
});

test("filters last through a reload and a visit to a row", slow, async ({ open, town }) => {
  const { shop } = await town.openShop();
  const desk = await open("desk", town.admin);
  await desk.goto("/admin/shops");
  await desk.getByRole("searchbox").fill(shop.name);
  await desk.getByRole("link", { name: shop.name }).click();
  await expect(heading(desk)).toHaveText("Sales and vouchers");
  await desk.goBack();
  await expect(desk.getByRole("searchbox")).toHaveValue(shop.name);

  await desk.goto(`/console/${shop.id}/orders?status=NONSENSE&firstDay=2030-13-45`);
  await desk.getByLabel("Status").selectOption("Paid");
  await fill(desk, { To: "2030-01-31" });
  await expect(desk).toHaveURL(/\?status=PAID&lastDay=2030-01-31$/);
  await desk.reload();
  await expect(desk.getByLabel("Status")).toHaveValue("PAID");
  await desk.getByRole("link", { name: "Orders", exact: true }).click();
  await expect(desk.getByLabel("Status")).toHaveValue("");

  await desk.getByRole("link", { name: "Stock" }).click();
  await button(desk, "Low stock only").click();
  await desk.reload();
  await expect(button(desk, "Low stock only")).toHaveAttribute("aria-pressed", "true");
});
