// A whole game of each kind in WebKit and in Firefox, from the home page to the end screen.
import { expect } from "../harness";
import { aged } from "./aged";
import { test } from "./fixtures";
import { games } from "./players";

const browsers = [
  { name: "WebKit", engine: "WebKit", width: 1280 },
  { name: "Firefox", engine: "Firefox", width: 1280 },
  { name: "a narrow WebKit with the CSS of Safari 15.4", engine: "WebKit", width: 480, rewrite: aged["Safari 15.4"] },
] as const;

for (const each of browsers) {
  for (const [game, play] of Object.entries(games)) {
    test(`${game} is played to its end in ${each.name}`, async ({ userOf }) => {
      test.slow();
      const user = await userOf(each.engine, "rewrite" in each ? each.rewrite : undefined);
      await user.browser.resize(each.width, 800);
      await user.startGame(game);
      expect(await play(user), "moves made on the board itself").toBeGreaterThan(1);
      await user.sees("dialog[open] .end-reason");
    });
  }
}

for (const engine of ["WebKit", "Firefox"] as const) {
  test(`an error in the page is noticed in ${engine}`, async ({ userOf }) => {
    const user = await userOf(engine, (source) => source.replace("CSS.supports(", "CSS.broken("));
    await user.open("/");
    await expect.poll(() => user.faults()).toContain("CSS.broken");
    await user.browser.run(() => sessionStorage.clear());
  });
}
