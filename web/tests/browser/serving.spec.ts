import { expect, type Request } from "@playwright/test";
import { heading, test } from "./fixtures";
import { slow } from "./town";

test("the storefront's first load is under 200 kB, all of it from this site", async ({ open, baseURL }) => {
  const phone = await open("phone");
  const requests: Request[] = [];
  phone.on("requestfinished", (request) => requests.push(request));
  await phone.goto("/", { waitUntil: "networkidle" });
  await expect(phone.getByRole("timer").first()).toBeVisible();

  const sizes = await Promise.all(requests.map((request) => request.sizes()));
  const bytes = sizes.reduce((sum, size) => sum + size.responseHeadersSize + size.responseBodySize, 0);
  console.log(`First load: ${bytes} bytes in ${sizes.length} requests`);
  expect(bytes).toBeGreaterThan(30_000);
  expect(bytes).toBeLessThan(200_000);
  expect(new Set(requests.map((request) => new URL(request.url()).origin))).toEqual(
    new Set([new URL(baseURL!).origin]),
  );
});

test("the rest of the storefront is fetched unasked, so that a tap needs no network", slow, async ({ open }) => {
  const phone = await open("phone");
  await Promise.all([
    phone.waitForEvent("requestfinished", (request) => request.url().includes("/storefront-")),
    phone.goto("/", { waitUntil: "networkidle" }),
  ]);
  await phone.context().setOffline(true);
  await phone.getByRole("navigation").getByRole("link", { name: "Shops" }).click();
  await expect(heading(phone)).toHaveText("Shops");
});

test("pages come under a strict policy, and hashed files are compressed and kept", async ({ request }) => {
  const page = await request.get("/orders/1");
  expect(page.headers()).toMatchObject({ "cache-control": "no-cache", "x-content-type-options": "nosniff" });
  expect(page.headers()["content-security-policy"]).toMatch(
    /^default-src 'none'; script-src 'self'; style-src 'self';/,
  );

  const script = await request.get(/\/assets\/[^"]+\.js/.exec(await page.text())![0], {
    headers: { "Accept-Encoding": "gzip, deflate, br" },
  });
  expect(script.headers()).toMatchObject({
    "content-encoding": "br",
    "cache-control": "public, max-age=31536000, immutable",
  });

  for (const path of ["/assets/gone.js", "/api/nothing", "/actuator/health", "/..%2fpackage.json"]) {
    const missing = await request.get(path);
    expect(missing.status(), path).toBe(404);
    expect(missing.headers()["cache-control"] ?? "").not.toContain("immutable");
  }
});

test("a shared link has its title and picture in the HTML", slow, async ({ request, town }) => {
  const { shop } = await town.openShop();
  const sale = await town.openSale(shop.id, 1);
  for (const [path, title] of [
    [`/vouchers/${sale.id}`, sale.title],
    [`/shops/${shop.id}`, shop.name],
  ]) {
    await expect
      .poll(async () => (await request.get(path!)).text())
      .toMatch(new RegExp(`<title>${title}</title>.*"og:image" content="http[^"]+/pictures/noodles.svg"`));
  }
});

test("the API's own page works beside the storefront", slow, async ({ open }) => {
  const desk = await open("desk");
  await desk.goto("/api/docs");
  await desk.getByPlaceholder("Filter by tag").fill("Vouchers", { timeout: 60_000 });
  await expect(desk.getByText("Claim a flash voucher")).toBeVisible();
});
