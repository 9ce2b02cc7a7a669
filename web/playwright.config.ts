import { defineConfig } from "@playwright/test";

/** The last such list counts, so it repeats what Playwright turns off for steady input and no traffic of Chromium's own. */
const UNWANTED_FEATURES = [
  // Each window would draw the address bar's pop-ups in a process of its own, though nobody sees them.
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  "WebUIOmniboxFullPopup",
  "PreloadTopChromeWebUI",
  "SpareRendererForSitePerProcess",
  "AimEnabled",
  "AvoidCorsURLLoaderRestartOnRedirect",
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "HttpsUpgrades",
  "HttpsFirstBalancedModeAutoEnable",
  "LensOverlay",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PaintHolding",
];

export default defineConfig({
  outputDir: "target/test-results",
  reporter: "list",
  forbidOnly: true,
  workers: 2,
  fullyParallel: true,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  projects: [
    { name: "unit", testDir: "tests/unit" },
    { name: "api", testDir: "tests/api" },
    { name: "browser", testDir: "tests/browser" },
  ],
  use: {
    baseURL: process.env.DOORBUSTER_URL ?? "http://127.0.0.1:8080",
    locale: "en-US",
    timezoneId: "Asia/Shanghai",
    // A service worker would answer before `page.route` is asked.
    serviceWorkers: "block",
    // Without a GPU, a spinner costs more CPU than the work that it waits for.
    contextOptions: { reducedMotion: "reduce" },
    actionTimeout: 20_000,
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: process.env.CHROMIUM,
      args: [
        "--disable-gpu",
        "--disable-quic",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        `--disable-features=${UNWANTED_FEATURES.join()}`,
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
      ],
    },
  },
});
