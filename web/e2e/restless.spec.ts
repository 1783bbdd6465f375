// Plays both games as a restless person does, and checks after each step that nothing secret shows, that each move
// stored was the one on show, and that nothing confirmed is lost or doubled.
import type { Page } from "@playwright/test";
import { addressOf, expect, makeTable, onSite, type Schemas, type Seated, type Server, sitAt, test } from "./harness";
import { Cable } from "./harness/cable";
import { type Action, generateActions } from "./restless/actions";
import type { BoardReader } from "./restless/board";
import { countyTown } from "./restless/county-town";
import { Ledger } from "./restless/ledger";
import { nuclearWar } from "./restless/nuclear-war";
import { Person } from "./restless/person";
import { leaks } from "./restless/secrets";

const firstSeed = Number(process.env.RESTLESS_SEED ?? 1);
const runs = Number(process.env.RESTLESS_RUNS ?? 1);
const steps = Number(process.env.RESTLESS_STEPS ?? 80);
const readers = { "Nuclear War": nuclearWar, "County Town": countyTown } as Record<string, BoardReader>;

interface Sitting {
  page: Page;
  server: Server;
  cable: Cable;
  table: Seated;
  reader: BoardReader;
}

/** Takes actions off the list until it or the game ends, and returns how many moves were checked. */
async function play({ page, server, cable, table, reader }: Sitting, actions: Action[]): Promise<number> {
  const secretive = (await table.view()).table?.game === "nuclear-war";
  const components = await server.call<Schemas["Components"]>(`/api/tables/${table.id}/edition`);
  const ledger = new Ledger(page, server, table, reader, components);
  const person = new Person(page, table, cable, reader, ledger);
  const [onlySeat = null, ...otherSeats] = Object.keys(table.tokens);
  const done: string[] = [];

  async function check() {
    await person.settle();
    const looking = otherSeats.length > 0 ? person.looking : onlySeat;
    if (secretive) expect(await leaks(page, server, table, looking), `secrets shown to ${looking}`).toEqual([]);
    if (person.online) await ledger.check();
    else if (ledger.open) {
      await expect(page.locator(".stage[data-status=turn]"), "a board that takes moves while one waits").toHaveCount(0);
    }
  }

  try {
    await person.watchPage();
    // What watches the page, and its history, start with the table.
    if (onSite()) await page.goto("about:blank");
    await sitAt(page, table);
    await check();
    for (let action = actions.shift(); action; action = actions.shift()) {
      const before = ledger.clicks.length;
      await person.perform(action);
      const pressed = ledger.clicks.slice(before).map(({ words }) => `[${words}]`);
      done.push([action.kind, ...pressed, person.online ? "" : "(offline)", addressOf(page).pathname].join(" "));
      await check();
      if ((await table.view()).over) break;
    }
    person.mendNetwork();
    await check();
  } catch (error) {
    console.log(`Steps:\n${done.join("\n")}`);
    throw error;
  }
  return ledger.movesChecked;
}

test.use({ doubleClicks: true });

for (const [game, reader] of Object.entries(readers)) {
  for (const [index, [name, setup]] of Object.entries(reader.tables).entries()) {
    for (let seed = firstSeed; seed < firstSeed + runs; seed++) {
      test(`${game}, ${name}, seed ${seed}`, { tag: "@calls" }, async ({ visitor, server }) => {
        test.setTimeout(120_000 + steps * 5000);
        const cable = new Cable(server.port);
        const baseURL = onSite() ? server.url : await cable.plugIn();
        // The site has no network to lose.
        const possible = ({ kind }: Action) => !onSite() || !["cut the network", "lose answers"].includes(kind);
        let moves = 0;
        try {
          for (const actions = generateActions(seed * 100 + index, steps).filter(possible); actions.length > 0; ) {
            const page = await visitor({ baseURL, viewport: { width: 1280, height: 800 } });
            const some = actions.splice(0, reader.restartAfter?.[name] ?? steps);
            moves += await play({ page, server, cable, table: await makeTable(server, setup), reader }, some);
            actions.unshift(...some);
            await page.close();
          }
        } finally {
          cable.unplug();
        }
        console.log(`${moves} moves checked`);
        expect(moves).toBeGreaterThan(0);
      });
    }
  }
}
