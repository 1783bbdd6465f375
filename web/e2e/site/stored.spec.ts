// What each release kept on a device, saved to a file or put in a link opens whole. Never edit a file in stored/.
// STORE_RELEASE=NAME writes the present release's.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { addressOf, expect, movesShown, nextDecision } from "../harness";
import { fromMenu } from "../harness/tables";
import { bringBack, makeAMove, playToEnd, saveToFile, startFromHome, test } from "./device";

const folder = join(import.meta.dirname, "stored");

interface Stored {
  local: Record<string, string>;
  database: {
    version: number;
    stores: Record<string, { indexes: [string, string][]; rows: [IDBValidKey, unknown][] }>;
  };
  backup: string;
  link: { text: string; moves: number };
  tables: { path: string; moves: number; over: boolean }[];
}

async function dumpDatabase(): Promise<Stored["database"]> {
  const done = <T>(request: IDBRequest<T>) =>
    new Promise<T>((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await done(indexedDB.open("sandtable-tables"));
  const stores: Stored["database"]["stores"] = {};
  for (const name of database.objectStoreNames) {
    const store = database.transaction(name).objectStore(name);
    const indexes = [...store.indexNames].map((index): [string, string] => [index, String(store.index(index).keyPath)]);
    const [keys, values] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
    stores[name] = { indexes, rows: keys.map((key, at) => [key, values[at]]) };
  }
  return { version: database.version, stores };
}

function plant({ local, database }: Stored) {
  Object.assign(localStorage, local);
  const opening = indexedDB.open("sandtable-tables", database.version);
  opening.onupgradeneeded = () => {
    for (const [name, { indexes, rows }] of Object.entries(database.stores)) {
      const store = opening.result.createObjectStore(name);
      for (const [index, path] of indexes) store.createIndex(index, path);
      for (const [key, value] of rows) store.add(value, key);
    }
  };
  return new Promise<void>((resolve) => (opening.onsuccess = () => resolve(opening.result.close())));
}

async function expectWhole(page: Page, { tables }: Stored) {
  await page.goto("/");
  await expect(page.locator(".your-game")).toHaveCount(tables.length);
  for (const { path, moves, over } of tables) {
    await page.goto(path);
    expect(await nextDecision(page)).toBe(over ? "over" : "turn");
    expect(await movesShown(page)).toBe(moves);
    if (!over) await makeAMove(page);
  }
}

for (const name of readdirSync(folder)) {
  const stored: Stored = JSON.parse(readFileSync(join(folder, name), "utf8"));

  test(`the games that ${name} kept on a device play on`, async ({ page }) => {
    await page.goto("/licences.txt");
    await page.evaluate(plant, JSON.parse(JSON.stringify(stored)));
    await expectWhole(page, stored);
  });

  test(`the file and the link of ${name} open`, async ({ page }) => {
    await page.goto("/device");
    await bringBack(page, stored.backup);
    await expect(page.getByText(`with ${stored.tables.length} games.`)).toBeVisible();
    await expectWhole(page, stored);
    await page.goto(`/open/${stored.link.text}`);
    await page.getByRole("link", { name: "Review" }).click();
    await expect(page.locator(".stage")).toHaveAttribute("data-moves", String(stored.link.moves));
  });
}

const release = process.env.STORE_RELEASE;
if (release) {
  test(`${release} is stored`, async ({ page }) => {
    const tables: Stored["tables"] = [];
    await page.goto("/");
    for (const [game, over] of [
      ["nuclear-war", true],
      ["nuclear-war", false],
      ["county-town", false],
    ] as const) {
      if (tables.length > 0) await page.goto("/");
      await startFromHome(page, game);
      if (over) await playToEnd(page, game);
      else for (let moves = 0; moves < 4; moves++) await makeAMove(page);
      tables.push({ path: addressOf(page).pathname, moves: await movesShown(page), over });
    }
    await fromMenu(page, "Send as a link");
    const text = /open\/([^?]+)/.exec(await page.getByLabel("Link", { exact: true }).inputValue())?.[1] ?? "";
    await page.goto("/device");
    const stored: Stored = {
      backup: String(await saveToFile(page)),
      local: await page.evaluate(() => ({ ...localStorage })),
      database: await page.evaluate(dumpDatabase),
      link: { text, moves: tables.at(-1)?.moves ?? 0 },
      tables,
    };
    writeFileSync(join(folder, `${release}.json`), `${JSON.stringify(stored)}\n`, { flag: "wx" });
  });
}
