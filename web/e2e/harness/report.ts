// A battle report, used by touch and in English.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";
import { expect, test } from ".";
import { button } from "./tables";

export const passage = (page: Page, id: string) => page.locator(`.report [data-passage="${id}"]`);

/** From the end screen or the review. Returns the title. */
export async function makeReport(page: Page): Promise<string> {
  await page.getByRole("link", { name: /^(Battle report|Report)$/ }).tap();
  return await passage(page, "title").innerText();
}

/** Rewrites passages, by their ids, and adds comments to sections, by theirs. */
export async function editReport(page: Page, texts: Record<string, string>, comments: Record<string, string> = {}) {
  await button(page, "Edit").tap();
  for (const [id, text] of Object.entries(texts)) await passage(page, id).getByRole("textbox").fill(text);
  for (const [id, text] of Object.entries(comments)) {
    await page.locator(`[data-section="${id}"]`).getByRole("button", { name: "Add a comment" }).tap();
    await page.keyboard.insertText(text);
  }
  await button(page, "Done").tap();
}

/** An image's size, and how much of each twentieth of it differs from the paper. It runs in the page. */
export async function examinePicture(url: string) {
  // From its bytes: WebKit may draw nothing of an image whose address it is still decoding for the page.
  const bytes = Uint8Array.from(atob(url.split(",")[1] ?? ""), (char) => char.charCodeAt(0));
  const image = await createImageBitmap(new Blob([bytes], { type: "image/jpeg" }));
  const [side, bands] = [200, 20];
  const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side * bands });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  const paper = context.getImageData(0, 0, 1, 1).data[1] ?? 0;
  const inked = Array.from({ length: bands }, (_, band) => {
    const greens = context.getImageData(0, band * side, side, side).data.filter((_, i) => i % 4 === 1);
    return greens.filter((green) => Math.abs(green - paper) > 30).length / greens.length;
  });
  return { width: image.width, height: image.height, paper, inked };
}

/** It is sharp, a phone can draw it, and it has print on light paper from top to bottom. */
export function expectGoodPicture({ width, height, paper, inked }: Awaited<ReturnType<typeof examinePicture>>) {
  expect(width).toBeGreaterThanOrEqual(670);
  expect(height).toBeGreaterThan(2 * width);
  expect(height).toBeLessThanOrEqual(16_384);
  expect(width * height).toBeLessThanOrEqual(4096 * 4096);
  expect(paper).toBeGreaterThan(200);
  expect(Math.min(...inked), "the emptiest band").toBeGreaterThan(0.01);
  expect(Math.max(...inked), "the fullest band").toBeLessThan(0.99);
}

/** Saves both forms and checks the picture. Returns the saved page, opened from its file with no network. */
export async function saveReport(page: Page): Promise<Page> {
  async function download(name: string) {
    const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).tap()]);
    const path = test.info().outputPath(file.suggestedFilename());
    await file.saveAs(path);
    return path;
  }
  await button(page, "Save").tap();
  const picture = `data:image/jpeg;base64,${readFileSync(await download("Picture"), "base64")}`;
  const shown = await page.getByRole("dialog").getByRole("img").getAttribute("src");
  expect(shown === picture, "a long press saves the same picture").toBe(true);
  expectGoodPicture(await page.evaluate(examinePicture, picture));

  const address = pathToFileURL(await download("Web page")).href;
  await button(page, "Close").tap();
  const saved = await page.context().newPage();
  const requested: string[] = [];
  saved.on("request", (request) => requested.push(request.url()));
  await saved.goto(address);
  expect(requested).toEqual([address]);
  await expect(saved.locator("script, link, img, iframe, button, textarea")).toHaveCount(0);
  const texts = (of: Page) => of.locator(".report").textContent();
  expect(await texts(saved)).toBe(await texts(page));
  expect(await saved.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
  return saved;
}
