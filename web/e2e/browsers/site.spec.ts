// The site and the one-file page in WebKit and in Firefox.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "../harness";
import { siteFolder } from "../harness/build";
import { test } from "./fixtures";
import { games } from "./players";

test.use({ withoutServer: true });

for (const [engine, game] of [
  ["WebKit", "county-town"],
  ["Firefox", "nuclear-war"],
] as const) {
  test(`with no server, ${game} outlives a reload and is played to its end in ${engine}`, async ({ userOf }) => {
    test.slow();
    const user = await userOf(engine);
    await user.browser.resize(1280, 800);
    await user.startGame(game);
    const before = await user.nextDecision();
    const table = await user.browser.run(() => location.href);
    await user.browser.open("about:blank");
    await user.browser.open(table);
    expect(await user.nextDecision()).toEqual(before);
    expect(await games[game](user), "moves made on the board itself").toBeGreaterThan(1);
    await user.sees("dialog[open] .end-reason");
  });

  test(`sandtable.html starts a game in ${engine}`, async ({ userOf }) => {
    const user = await userOf(engine);
    await user.browser.open(pathToFileURL(join(siteFolder, "sandtable.html")).href);
    await user.click(`a[href$="/new/${game}"]`);
    await user.click("button[type=submit]");
    await user.nextDecision();
    expect(await user.browser.run(() => document.querySelector("dialog[open]")?.textContent ?? "")).toBe("");
  });
}
