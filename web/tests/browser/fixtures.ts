import { AxeBuilder } from "@axe-core/playwright";
import { test as base, type BrowserContext, expect, type Page } from "@playwright/test";
import type { Session } from "@/api/schema";
import { Town } from "./town";

export const screens = { phone: { width: 390, height: 844 }, desk: { width: 1280, height: 800 } };

/** Opens a browser of its own for somebody, logged in if there is a session. */
type Open = (screen: keyof typeof screens, session?: Session) => Promise<Page>;

export const test = base.extend<{ open: Open }, { town: Town }>({
  town: [
    async ({}, use, { project }) => {
      const town = new Town(project.use.baseURL!);
      // Workers take turns, because an unused login code makes its phone wait.
      await expect(() => town.logInAdmin()).toPass({ timeout: 20_000 });
      await use(town);
    },
    { scope: "worker" },
  ],

  /** Any test fails on a script error or a breach of the Content-Security-Policy. */
  async open({ browser, baseURL }, use) {
    const contexts: BrowserContext[] = [];
    const faults: string[] = [];
    await use(async (screen, session) => {
      const localStorage = session ? [{ name: "doorbuster.session", value: JSON.stringify(session) }] : [];
      const context = await browser.newContext({
        viewport: screens[screen],
        storageState: { cookies: [], origins: [{ origin: new URL(baseURL!).origin, localStorage }] },
      });
      contexts.push(context);
      context.on("weberror", (error) => faults.push(String(error.error())));
      context.on("console", (line) => {
        if (line.type() === "error" && !line.text().startsWith("Failed to load resource")) faults.push(line.text());
      });
      return context.newPage();
    });
    for (const context of contexts) await context.close();
    expect(faults).toEqual([]);
  },
});

export const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });
export const heading = (page: Page) => page.getByRole("heading", { level: 1 });

/** Makes the page read its data again, as coming back to its tab does. */
export const comeBack = (page: Page) => page.evaluate(() => dispatchEvent(new Event("visibilitychange")));

export async function fill(page: Page, fields: Record<string, string>) {
  for (const [label, text] of Object.entries(fields)) await page.getByLabel(label, { exact: true }).fill(text);
}

/** Sends the form of the open dialog, which closes on success. */
export async function send(page: Page, name = "Save") {
  await page.getByRole("dialog").getByRole("button", { name, exact: true }).click();
  await expect(page.getByRole("dialog")).toBeHidden();
}

export async function confirm(page: Page, name: string) {
  await button(page, name).click();
  await send(page, name);
}

/** Ticks the box of the terms by keyboard. */
export async function agree(page: Page) {
  await page.getByRole("checkbox").press("Space");
  await expect(page.getByRole("checkbox")).toBeChecked();
}

export async function logInByKeyboard(page: Page, phone: string) {
  await expect(page.getByLabel("Phone")).toBeFocused();
  await page.keyboard.type(phone);
  await agree(page);
  await page.keyboard.press("Enter");
  await expect(page.getByLabel("Code")).toBeFocused();
  await page.keyboard.type(`${await page.getByText(/^\d{6}$/).innerText()}\n`);
}

/** Saves the page for a look, if SCREENSHOTS names a directory. */
export async function photograph(page: Page, name: string) {
  const directory = process.env.SCREENSHOTS;
  if (directory) await page.screenshot({ path: `${directory}/${name}.png` });
}

export async function expectAccessible(page: Page) {
  // The legacy mode spares a second window, which only pages with frames need.
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ["violations"], preload: false })
    .analyze();
  const found = violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
  expect.soft(found, page.url()).toEqual([]);
}

/** Answers the question that a form asks before it is sent or thrown away. */
export async function answer(page: Page, question: string | RegExp, name: string) {
  await expect(page.getByRole("alertdialog")).toContainText(question);
  await page.getByRole("alertdialog").getByRole("button", { name, exact: true }).click();
  await expect(page.getByRole("alertdialog")).toBeHidden();
}

export async function expectNews(page: Page, words: string | RegExp) {
  await expect(page.locator(".area[role=status]")).toContainText(words);
}
