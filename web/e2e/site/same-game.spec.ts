// The engine in a browser is the native one: with one seed, the dice and every bot's choice are the same.
import { expect, type Schemas, Server } from "../harness";
import { test } from "./device";

async function playBots(server: Server, setup: Schemas["Setup"]): Promise<string[]> {
  const { id } = await server.call<Schemas["Invitation"]>("/api/tables", setup);
  const over = async () => (await server.call<Schemas["View"]>(`/api/tables/${id}`)).over;
  await expect.poll(over, { timeout: 280_000, intervals: [500] }).toBe(true);
  return (await server.call<{ moves: string[] }>(`/api/tables/${id}/record`)).moves;
}

for (const setup of [
  { game: "county-town", seats: ["bot:hard", "bot:novice"] },
  { game: "nuclear-war", seats: ["bot:hard", "bot:normal", "bot:easy"] },
]) {
  test(`a seeded game of ${setup.game} is the same, move for move, as natively`, async ({ context: _, server }) => {
    const native = new Server();
    await native.start();
    try {
      const [wanted, played] = await Promise.all([playBots(native, setup), playBots(server, setup)]);
      expect(wanted.length).toBeGreaterThan(50);
      expect(played).toEqual(wanted);
    } finally {
      await native.remove();
    }
  });
}
