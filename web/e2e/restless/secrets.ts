// Finds secrets of Nuclear War in a page, by what the server says that each seat knows.
import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import type { Schemas, Seated, Server } from "../harness";

const english: Record<string, string> = JSON.parse(
  readFileSync(new URL("../../src/games/nuclear-war/locales/en.json", import.meta.url), "utf8"),
);

/** Cards of one copy or two, whose names say that somebody holds them. */
const rareCards = Object.entries(english).flatMap(([key, name]) => {
  const id = /^card\.name\.(anti-\w+)$/.exec(key)?.[1];
  return id ? [{ id, name }] : [];
});

export const seatCalled = (name: string) =>
  Object.keys(english)
    .find((key) => key.startsWith("country.") && english[key] === name)
    ?.slice("country.".length) ?? null;

function readPage() {
  const copy = document.body.cloneNode(true) as HTMLElement;
  // The manual lists every card.
  for (const manual of copy.querySelectorAll(".manual")) manual.remove();
  const all = (selector: string) => [...copy.querySelectorAll<HTMLElement>(selector)];
  return {
    html: `${document.title} ${copy.outerHTML}`,
    sentences: all("p, li").map((each) => each.textContent ?? ""),
    seat: copy.querySelector<HTMLElement>(".stage")?.dataset.seat ?? "",
    held: all(".nw-held").map((card) => card.dataset.card),
    questions: all("dialog h2").filter((title) => title.textContent === "Are you sure?").length,
    atTable: location.pathname.startsWith("/t/"),
  };
}

/** Lists what the page holds that `looking`, or with null a spectator, may not know. */
export async function leaks(page: Page, server: Server, table: Seated, looking: string | null): Promise<string[]> {
  const seen = await page.evaluate(readPage);
  const path = `/api/tables/${table.id}`;
  const view = await server.call<Schemas["View"]>(`${path}?rich=true`);
  if (view.over) return [];
  const known = JSON.stringify(await server.call(`${path}/history`, undefined, table.tokens[looking ?? ""]));
  const found: string[] = [];
  if (seen.seat && seen.seat !== looking) found.push(`the board is drawn for ${seen.seat}`);
  if (!looking && seen.held.length > 0) found.push("a hand is on show");
  if (!looking && seen.atTable && seen.questions > 0) found.push("a player's question is open");
  for (const id of seen.held) if (!known.includes(`"${id}"`)) found.push(`the hand has ${id}`);
  for (const { id, name } of rareCards) {
    if (seen.html.includes(name) && !known.includes(`"${id}"`)) found.push(`the page names ${name}`);
  }
  for (const { seat } of view.table?.seats ?? []) {
    if (seat === looking) continue;
    const who = english[`country.${seat}`] ?? seat;
    for (const event of ["event.draw", "event.place"]) {
      const open = english[event]?.replace("{{seat}}", who) ?? "";
      const [before = "", after = ""] = english[`${event}.own`]?.replace("{{seat}}", who).split("{{card}}") ?? [];
      const told = seen.sentences.find(
        (line) => line.startsWith(before) && line.includes(after) && !line.includes(open),
      );
      if (told) found.push(`the page says "${told}"`);
    }
  }
  return found;
}
