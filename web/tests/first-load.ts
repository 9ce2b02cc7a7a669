// Times the first load of each page on a slow phone, with an empty cache:
//   npm run first-load -- [--runs N] [--cpu SLOWDOWN] [--requests] [PATTERN]
// PATTERN picks routes, as a regular expression. SCREENSHOTS names a directory for a picture of each page.
// The slowed CPU magnifies any other load on the machine, so run it on an idle one.
import { parseArgs } from "node:util";
import { chromium, type Page } from "@playwright/test";
import type { App } from "vue";
import type { Session } from "@/api/schema";
import config from "../playwright.config.ts";
import { setScene } from "./browser/scene.ts";
import { Town } from "./browser/town.ts";

/** Lighthouse's slow 4G. The latency is added once to each request, so a connection's handshakes are not counted. */
const NETWORK = { offline: false, latency: 150, downloadThroughput: 1_638_400 / 8, uploadThroughput: 750_000 / 8 };
const DEMO_SHOP = "1";

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    runs: { type: "string", default: "1" },
    cpu: { type: "string", default: "4" },
    requests: { type: "boolean" },
  },
});
const [runs, slowdown] = [Number(options.runs), Number(options.cpu)];
if (!Number.isInteger(runs) || runs < 1) throw new Error("--runs takes a whole number from 1.");
if (!(slowdown >= 1)) throw new Error("--cpu takes a number from 1.");
const wanted = new RegExp(positionals[0] ?? "");

const { baseURL, launchOptions } = config.use!;
const town = new Town(baseURL!);
await town.logInAdmin();
const { buyer, addressOf } = await furnish();
await using browser = await chromium.launch(launchOptions);

console.log("content  complete      kB  requests  route");
for (const route of (await routes()).filter((route) => wanted.test(route))) {
  const loads = [];
  for (let run = 0; run < runs; run++) loads.push(await load(route));
  const { content, requests } = loads.toSorted((a, b) => a.content - b.content)[runs >> 1]!;
  const complete = Math.max(content, ...requests.map(({ end }) => end));
  const bytes = requests.reduce((sum, { bytes }) => sum + bytes, 0);
  console.log(
    seconds(content),
    "",
    seconds(complete),
    "",
    kilobytes(bytes),
    `${requests.length}`.padStart(9),
    "",
    route,
  );
  for (const { start, end, bytes, url } of options.requests ? requests : []) {
    console.log(seconds(start), "→" + seconds(end), "", kilobytes(bytes), " ".repeat(12), url);
  }
}

function seconds(millis: number) {
  return `${(millis / 1000).toFixed(2)} s`.padStart(7);
}

function kilobytes(bytes: number) {
  return (bytes / 1000).toFixed(1).padStart(7);
}

/** Makes what the routes' parameters name. The demo's shop has the most to show, so it serves where it can. */
async function furnish() {
  const { shop, buyer, sale, product, unpaid } = await setScene(town);
  const draw = await town.openDraw(shop.id, 1);
  const { data: hook } = await town.as(town.admin).POST("/api/shops/{id}/webhooks", {
    params: { path: { id: shop.id } },
    body: { url: `${baseURL}/never-called` },
  });
  const { data: payment } = await town.as(buyer).POST("/api/orders/{id}/payments", {
    params: { path: { id: unpaid } },
    body: { method: "ALIPAY", scene: "WECHAT" },
  });
  const addresses: Record<string, string> = {
    "/vouchers/:id": `/vouchers/${sale.id}`,
    "/vouchers/:id/draw": `/vouchers/${draw.id}/draw`,
    "/shops/:id": `/shops/${DEMO_SHOP}`,
    "/products/:id": `/products/${product.id}`,
    "/pay/:token": new URL(payment!.payUrl!, baseURL).pathname,
    "/cart/:shopId": `/cart/${shop.id}`,
    "/orders/:id": `/orders/${unpaid}`,
    "/console/:shopId/sales/:id": `/console/${shop.id}/sales/${sale.id}`,
    "/console/:shopId/webhooks/:hookId": `/console/${shop.id}/webhooks/${hook!.id}`,
    "/admin/support/:id": `/admin/support/${buyer.user.id}`,
    "/:unknown": "/no/such/page",
  };
  function addressOf(route: string) {
    const address = addresses[route] ?? route.replace(":shopId", DEMO_SHOP);
    if (address.includes(":")) throw new Error(`${route} needs an address in first-load.ts.`);
    return address;
  }
  return { buyer, addressOf };
}

/** From the running router, so that no new page is missed. */
async function routes() {
  await using page = await browser.newPage({ baseURL });
  await page.goto("/");
  const paths = await page
    .locator("#app")
    .evaluate((root: Element & { __vue_app__?: App }) =>
      root.__vue_app__!.config.globalProperties.$router.getRoutes().map(({ path }) => path),
    );
  return [...new Set(paths.map((path) => path.replace(/\(.*?\)/g, "")))].sort();
}

function visitorOf(route: string): Session | undefined {
  if (/^\/(console|admin)/.test(route)) return town.admin;
  return /^\/(cart|orders|me|vouchers)/.test(route) ? buyer : undefined;
}

async function load(route: string) {
  const session = visitorOf(route);
  const localStorage = session ? [{ name: "doorbuster.session", value: JSON.stringify(session) }] : [];
  await using page = await browser.newPage({
    baseURL,
    locale: "zh-CN",
    viewport: { width: 390, height: 844 },
    isMobile: true,
    serviceWorkers: "block",
    storageState: { cookies: [], origins: [{ origin: new URL(baseURL!).origin, localStorage }] },
  });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", NETWORK);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  await page.addInitScript(markContent);
  const unanswered = unansweredIn(page);

  const marked = page.waitForEvent("console", (line) => line.text().startsWith("content at "));
  await page.goto(addressOf(route), { waitUntil: "commit" });
  const content = Number((await marked).text().split(" ").at(-1));
  // Names and pictures follow the content.
  do await page.waitForTimeout(100);
  while (unanswered.size);
  const requests = await page.evaluate(listRequests);

  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  if (await page.locator(".empty[role=alert]").count()) throw new Error(`${route} shows a failure.`);
  const directory = process.env.SCREENSHOTS;
  if (directory) await page.screenshot({ path: `${directory}/${route.replace(/\W+/g, "-")}.png`, fullPage: true });
  return { content, requests };
}

function unansweredIn(page: Page) {
  const unanswered = new Set();
  page.on("request", (request) => unanswered.add(request));
  page.on("requestfinished", (request) => unanswered.delete(request));
  page.on("requestfailed", (request) => unanswered.delete(request));
  return unanswered;
}

/** In the page: logs the end of the first frame that has a heading and no placeholder. */
function markContent() {
  requestAnimationFrame(function look() {
    if (!document.querySelector("h1") || document.querySelector(".skeleton")) requestAnimationFrame(look);
    else setTimeout(() => console.log(`content at ${performance.now()}`));
  });
}

/** In the page. */
function listRequests() {
  return performance
    .getEntries()
    .filter((entry) => entry instanceof PerformanceResourceTiming)
    .map(({ name, startTime, responseEnd, transferSize }) => ({
      url: name.replace(location.origin, ""),
      start: startTime,
      end: responseEnd,
      bytes: transferSize,
    }));
}
