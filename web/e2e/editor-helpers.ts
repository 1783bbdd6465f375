// What the editor's browser tests share.
import { readFile } from "node:fs/promises";
import type { Locator, Page } from "@playwright/test";
import { addressOf, expect, nextDecision, type Schemas, type Server } from "./harness";
import { button } from "./harness/tables";

export { button };

export const hex = (page: Page, space: string) => page.locator(`.ct-ed-frame [data-space="${space}"]`);
export const item = (within: Page | Locator, name: string) => within.getByRole("group", { name, exact: true });
export const field = (within: Page | Locator, name: string) => within.getByLabel(name, { exact: true });
export const tool = (page: Page, name: string) => page.getByRole("radio", { name, exact: true }).check();
export const tab = (page: Page, name: string) => page.locator(".ed-tabs").getByRole("button", { name }).click();

export const expectVerdict = (page: Page, state: "sound" | "warned" | "faulty" | "unchecked") =>
  expect(page.locator(".ed-status")).toHaveAttribute("data-state", state);

export async function openEditor(page: Page, game: string, section = "") {
  await page.goto(`/editor/${game}?tab=${section}`);
  await expectVerdict(page, "sound");
}

export async function save(page: Page, label = "Save file") {
  const downloading = page.waitForEvent("download");
  await button(page, label).click();
  const download = await downloading;
  return { name: download.suggestedFilename(), buffer: await readFile(await download.path()) };
}

export const savedJSON = async (page: Page, label?: string) => JSON.parse((await save(page, label)).buffer.toString());

export async function chooseFile(page: Page, file: { name: string; buffer: Buffer }) {
  await button(page, "Open").click();
  await page.locator("dialog input[type=file]").setInputFiles({ ...file, mimeType: "text/plain" });
}

/** The draft as the server reads it from a saved file. */
export async function savedEdition<Edition>(page: Page, server: Server): Promise<Edition> {
  const file = (await save(page)).buffer.toString("base64");
  return (await server.call<Schemas["EditionCheck"]>("/api/editions/check", { file })).edition as Edition;
}

/** Starts the game that the new-game form offers, with every seat at this screen. */
export async function startHere(page: Page, server: Server) {
  await page.locator(".new-game .segments input").nth(1).check();
  await page.locator(".new-game [type=submit]").click();
  await nextDecision(page);
  const id = addressOf(page).pathname.split("/")[2] ?? "";
  const seats: Record<string, { token: string }> = await page.evaluate(
    (id) => JSON.parse(localStorage["sandtable.tables"])[id].seats,
    id,
  );
  const view = (seat: string) =>
    server.call<Schemas["View"]>(`/api/tables/${id}?rich=true`, undefined, seats[seat]?.token);
  return {
    view,
    async move(seat: string, ...moves: string[]) {
      for (const move of moves) {
        await server.call(`/api/tables/${id}/moves`, { version: (await view(seat)).version, move }, seats[seat]?.token);
      }
    },
  };
}
