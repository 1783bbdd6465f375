// Plays both games as a restless person does, and checks after each step that nothing secret shows, that each move
// stored was the one on show, and that nothing confirmed is lost or doubled.
import { expect, makeTable, type Schemas, sitAt, test } from "./harness";
import { Cable } from "./harness/cable";
import { generateActions } from "./restless/actions";
import type { BoardReader } from "./restless/board";
import { countyTown } from "./restless/county-town";
import { Ledger } from "./restless/ledger";
import { nuclearWar } from "./restless/nuclear-war";
import { Person } from "./restless/person";
import { leaks } from "./restless/secrets";

const firstSeed = Number(process.env.RESTLESS_SEED ?? 1);
const runs = Number(process.env.RESTLESS_RUNS ?? 1);
const steps = Number(process.env.RESTLESS_STEPS ?? 120);
const readers = { "Nuclear War": nuclearWar, "County Town": countyTown } as Record<string, BoardReader>;

test.use({ doubleClicks: true });

for (const [game, reader] of Object.entries(readers)) {
  for (const [index, [name, setup]] of Object.entries(reader.tables).entries()) {
    for (let seed = firstSeed; seed < firstSeed + runs; seed++) {
      test(`${game}, ${name}, seed ${seed}`, async ({ visitor, server }) => {
        test.setTimeout(120_000 + steps * 5000);
        const cable = new Cable(server.port);
        const page = await visitor({ baseURL: await cable.plugIn(), viewport: { width: 1280, height: 800 } });
        const table = await makeTable(server, setup);
        const start = await table.view();
        const components = await server.call<Schemas["Components"]>(`/api/tables/${table.id}/edition`);
        const ledger = new Ledger(page, server, table, reader, components);
        const person = new Person(page, table, cable, reader, ledger);
        const [onlySeat = null, ...otherSeats] = Object.keys(table.tokens);
        const done: string[] = [];

        async function check() {
          await person.settle();
          if (start.table?.game === "nuclear-war") {
            const looking = otherSeats.length > 0 ? person.looking : onlySeat;
            expect(await leaks(page, server, table, looking), `secrets shown to ${looking}`).toEqual([]);
          }
          if (person.online) await ledger.check();
          else if (ledger.open) {
            const resting = page.locator(".stage[data-status=turn]");
            await expect(resting, "a board that takes moves while one waits").toHaveCount(0);
          }
        }

        try {
          await person.watchPage();
          await sitAt(page, table);
          await check();
          for (const action of generateActions(seed * 100 + index, steps)) {
            if ((await table.view()).over) break;
            const clicks = ledger.clicks.length;
            await person.perform(action);
            done.push(`${action.kind} ${ledger.clicks.slice(clicks).map(({ words }) => `[${words}]`)} ${page.url()}`);
            await check();
          }
          person.mendNetwork();
          await check();
          console.log(`${done.length} steps, ${ledger.counts.moves} moves, ${ledger.counts.undos} undos`);
          expect(ledger.counts.moves, "moves made").toBeGreaterThan(0);
        } catch (error) {
          console.log(`Steps:\n${done.join("\n")}`);
          throw error;
        } finally {
          cable.unplug();
        }
      });
    }
  }
}
