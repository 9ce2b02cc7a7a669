import { expect, type Page } from "@playwright/test";
import { button, comeBack, confirm, fill, heading, logInByKeyboard, send, test } from "./fixtures";
import { freshPhone, slow } from "./town";

const inShanghai = (seconds: number) =>
  new Date(Date.now() + (8 * 3600 + seconds) * 1000).toISOString().slice(0, 19).replace(/:00$/, "");

test("a merchant opens a sale, a buyer waits for it, claims and pays, and the merchant redeems", async ({
  open,
  town,
}) => {
  const { shop, merchant } = await town.openShop();
  const office = await open("desk", merchant);
  const phone = await open("phone");

  // The buyer's clock is a day ahead, and must not matter.
  await phone.clock.setFixedTime(Date.now() + 86_400_000);
  await phone.goto(`/login?next=/shops/${shop.id}`);
  await logInByKeyboard(phone, freshPhone());
  await expect(heading(phone)).toHaveText(shop.name);

  await office.goto("/console");
  await office.getByRole("link", { name: shop.name }).click();
  await button(office, "New flash sale").click();
  await fill(office, {
    Title: "Noodles for two",
    "Price (¥)": "１９．９",
    "Worth (¥)": "48",
    Units: "3",
    Starts: inShanghai(600),
  });
  await send(office);
  await expect(heading(office)).toHaveText("Noodles for two");

  await comeBack(phone);
  await phone.getByRole("link", { name: /Noodles for two/ }).click();
  await expect(heading(phone)).toHaveText("Noodles for two");
  await expect(phone.getByText(/Starts in 00:0\d:/)).toBeVisible();
  await expect(button(phone, "Claim now")).toBeHidden();

  await button(office, "Edit").click();
  await fill(office, { Starts: inShanghai(4) });
  await send(office);
  await button(phone, "Claim now").click();
  await expect(phone.getByText(/Time left to pay 00:(29|30):/)).toBeVisible();
  await button(phone, "Pay ¥19.90").click();
  const code = await phone.locator("code").innerText();
  await expect(office.getByRole("img", { name: "Units over time: Remaining 2, Claimed 1, Paid 1" })).toBeVisible();
  await comeBack(office);
  await expect(office.getByText("Everything adds up")).toBeVisible();

  await office.getByRole("link", { name: "Till" }).click();
  await expect(office.getByLabel("Voucher code")).toBeFocused();
  await office.keyboard.type(`${code.toLowerCase()}\n`);
  await expect(office.getByText("¥48")).toBeVisible();
  await button(office, "Redeem").click();
  await expect(office.getByText("Redeemed")).toBeVisible();
  await expect(heading(phone)).toHaveText("Redeemed");

  await office.keyboard.type(`${code}\n`);
  await expect(office.getByRole("alert")).toContainText("This code was already redeemed");
});

test(
  "a sold-out buyer is served from the waiting list, and the till's camera reads the QR code",
  slow,
  async ({ open, town }) => {
    const { shop, merchant } = await town.openShop();
    const sale = await town.openSale(shop.id, 1);
    const winner = await town.logIn();
    const orderId = await town.claim(winner, sale.id);

    const late = await open("phone", await town.logIn());
    await late.goto(`/vouchers/${sale.id}`);
    await button(late, "Join the waiting list").click();
    await expect(late.getByText("You are number 1 on the waiting list.")).toBeVisible();

    const first = await open("phone", winner);
    await first.goto(`/orders/${orderId}`);
    await confirm(first, "Cancel the order");
    await expect(heading(first)).toHaveText("Cancelled");

    await late.getByRole("link", { name: "See my order" }).click();
    await button(late, "Pay ¥9.90").click();

    const till = await open("desk", merchant);
    await till.goto(`/console/${shop.id}/till`);
    await holdToCamera(till, await late.getByRole("img", { name: "The code as a QR code" }).screenshot());
    await button(till, "Scan with the camera").click();
    await expect(till.getByRole("heading", { name: sale.title })).toBeVisible();

    await confirm(late, "Refund");
    await expect(heading(late)).toHaveText("Refunded");
    await button(till, "Redeem").click();
    await expect(till.getByRole("alert")).toHaveText("This voucher was refunded.");

    await late.goto(`/vouchers/${sale.id}`);
    await expect(button(late, "Claim now")).toBeVisible();
  },
);

test("a merchant restocks, delists and relists a sale", slow, async ({ open, town }) => {
  const { shop, merchant } = await town.openShop();
  await town.openSale(shop.id, 2);
  const office = await open("desk", merchant);
  await office.goto(`/console/${shop.id}`);

  await button(office, "Restock").click();
  await fill(office, { "Units to add": "-3" });
  await button(office, "Save").click();
  await expect(office.getByRole("alert")).toHaveText("Orders hold that stock, so it cannot be taken away.");
  await fill(office, { "Units to add": "+5" });
  await send(office);
  await expect(office.getByRole("cell", { name: "7 / 7" })).toBeVisible();

  await confirm(office, "Delist");
  await expect(office.getByRole("cell", { name: "Delisted" })).toBeVisible();
  await button(office, "List").click();
  await expect(office.getByRole("cell", { name: "On now" })).toBeVisible();
});

/** Stands in for the camera alone: the page decodes its frames as it would any others. */
async function holdToCamera(page: Page, picture: Buffer) {
  await page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const canvas = Object.assign(document.createElement("canvas"), { width: 480, height: 360 });
      setInterval(() => canvas.getContext("2d")!.drawImage(image, 140, 80), 100);
      navigator.mediaDevices.getUserMedia = () => Promise.resolve(canvas.captureStream());
    },
    [...picture],
  );
}
