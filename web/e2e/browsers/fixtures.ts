import { writeFile } from "node:fs/promises";
import { test as base, expect, Server } from "../harness";
import { sitePath } from "../harness/files";
import { Site } from "../harness/site";
import { firefoxMissing, startFirefox } from "./firefox";
import { type Rewrite, startRelay } from "./relay";
import { User } from "./user";
import { startWebKit, webkitMissing } from "./webkit";

const engines = {
  WebKit: { start: startWebKit, missing: webkitMissing },
  Firefox: { start: startFirefox, missing: firefoxMissing },
};

export type Engine = keyof typeof engines;

export const test = base.extend<{ withoutServer: boolean; userOf(engine: Engine, rewrite?: Rewrite): Promise<User> }>({
  withoutServer: [false, { option: true }],
  /** Opens a browser on a server of its own. The test fails if anything goes wrong in the page. */
  userOf: async ({ withoutServer }, use, info) => {
    const server = withoutServer ? new Site() : new Server();
    const relays: { stop(): void }[] = [];
    const users: User[] = [];
    await server.start();
    await use(async (engine, rewrite) => {
      const { start, missing } = engines[engine];
      if (missing && process.env.SANDTABLE_TEST_ALL) throw new Error(`${missing} is missing. Run scripts/setup.`);
      info.skip(Boolean(missing), `${missing} is missing`);
      const relay = await startRelay(server.port, rewrite);
      relays.push(relay);
      const user = new User(await start(), withoutServer ? `${relay.url}${sitePath}#` : relay.url);
      users.push(user);
      return user;
    });
    try {
      for (const user of users) {
        const failed = info.status !== info.expectedStatus;
        if (failed) await writeFile(info.outputPath("failed.png"), await user.browser.picture());
        expect(await user.faults(), "errors in the page").toBe("");
      }
    } finally {
      await Promise.allSettled(users.map(({ browser }) => browser.quit()));
      for (const relay of relays) relay.stop();
      await server.remove();
    }
  },
});
