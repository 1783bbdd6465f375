// A tour of the shell's screens. E2E_SHOTS=FOLDER takes it at both sizes in every language, and saves a picture of each.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import {
  expect,
  expectAccessible,
  locales,
  makeTable,
  onSite,
  phone,
  routeMoves,
  type Schemas,
  sitAt,
  startGame,
  test,
} from "./harness";
import { button, cardGame, finishedTable, thirdSeatOut } from "./harness/tables";

const shots = process.env.E2E_SHOTS;
const tours = ["en desktop", "ja phone", ...(shots ? ["zh phone", "en phone", "zh desktop", "ja desktop"] : [])];

/** Lists what sticks out sideways, and the shell's controls that are too small for a finger. */
function misfits(): string[] {
  const found = document.documentElement.scrollWidth > innerWidth ? ["the page scrolls sideways"] : [];
  for (const control of document.querySelectorAll(".button, .input, .dialog-body")) {
    if (control.closest(".stage-board") || !control.checkVisibility()) continue;
    const { width, height } = control.getBoundingClientRect();
    const spills = !control.matches(".input") && control.scrollWidth > control.clientWidth + 1;
    if (spills || Math.min(width, height) < 43.5)
      found.push(`${control.className}: ${control.textContent?.slice(0, 30)}`);
  }
  return found;
}

for (const tour of tours) {
  const [code, size] = tour.split(" ") as [keyof typeof locales, string];
  const narrow = size === "phone";
  const read = (part: string) =>
    JSON.parse(readFileSync(join(import.meta.dirname, `../src/shell/${part}locales/${code}.json`), "utf8"));
  const words = {
    ...read(""),
    ...read("reasons/"),
    ...read("table/"),
    ...read("pages/"),
    ...read("online/"),
    ...read("player/"),
  };

  test.describe(tour, () => {
    test.use({ locale: locales[code], reducedMotion: "reduce", ...(narrow && phone) });

    test("every screen is accessible and fits", { tag: "@calls" }, async ({ page, server }) => {
      test.slow();
      const press = (key: string) => button(page, words[key]).click();
      async function look(name: string, ready: string) {
        await page.locator(ready).first().waitFor();
        await expect(page.locator(".waiting")).toHaveCount(0);
        expect.soft(await page.evaluate(misfits), name).toEqual([]);
        if (!shots) return test.step(name, () => expectAccessible(page));
        await page.emulateMedia({ colorScheme: code === "zh" ? "dark" : "light" });
        await page.screenshot({ path: join(shots, `${size}-${code}-${name}.png`) });
      }
      async function sheet(name: string, key: string, ready = "dialog") {
        await press(key);
        await look(name, ready);
        await page.keyboard.press("Escape");
      }

      await page.goto("/");
      await look("home", ".game-card");
      await page.goto("/new/nuclear-war");
      if (onSite()) {
        await look("new-alone", ".new-game");
        await startGame(page, server, { game: "county-town", seats: ["human", "bot:easy"] });
        await sheet("menu-alone", "table.menu");
        await press("table.menu");
        await sheet("send", "links.send", ".share-link");
        await page.goto("/device");
        await look("device", "main section");
        await page.goto("/open/1.cut");
        await look("damaged-link", ".failure");
      } else {
        await page.getByLabel(words["new.company.link"]).check();
        await page.getByPlaceholder(words["new.name"]).fill("Aiko");
        await look("new", ".new-game");
        await press("new.invite");
        await look("room", ".qr");
        await page.locator(".players .icon-only").first().click();
        await look("seat", ".rename");
        await page.keyboard.press("Escape");
        await page.goto("/find");
        await look("find", ".segments");
        await page.goto("/me");
        await press("player.get_code");
        await page.locator("summary").click();
        await look("player", ".qr");

        const setup = { game: "county-town", seats: ["human", "human"], time_limit: 600 };
        const { id, invite } = await server.call<Schemas["Invitation"]>("/api/tables", setup);
        await page.goto(`/t/${id}#invite=${invite}`);
        await look("invited", ".players .primary");
        const { token } = await server.call<Schemas["SeatToken"]>(`/api/tables/${id}/seats/japan`, {
          invite,
          name: "Wei",
        });
        await server.call(`/api/tables/${id}/chat`, { text: "Good luck! 加油 よろしく" }, token);
        await expect(button(page, words["room.sit"])).toHaveCount(1);
        await press("room.sit");
        // The start can show for a moment as a spectator sees it.
        await look("table", ".stage[data-seat=china]");
        await sheet("consent", "hint.title");
        await sheet("menu", "table.menu");
        await press("table.menu");
        await sheet("carry", "share.carry", ".qr");
        if (narrow) {
          await button(page, new RegExp(`^${words["chat.title"]} ?1$`)).click();
          await look("chat", "dialog");
          await page.keyboard.press("Escape");
        }
        await press("table.menu");
        await sheet("people", "people.title");
        await server.call(`/api/tables/${id}/proposals`, { kind: "abandon" }, token);
        await look("proposal", ".banner .primary");
        const listed = await server.call<Schemas["Invitation"]>("/api/tables", { ...setup, listed: true });
        await server.call(`/api/tables/${listed.id}/seats/china`, { name: "Wei" });
        await page.goto("/");
        await page.locator(".lobby li").first().scrollIntoViewIfNeeded();
        await look("lobby", ".lobby li");
        await server.call(`/api/tables/${listed.id}/seats/japan`, {});
      }

      const edition = { extends: "dice", name: "Friday night", must_fire: true };
      await startGame(page, server, { record: { ...cardGame(), edition }, seats: ["human", "human"] });
      await expect(page.locator(".cover .primary")).toBeEnabled();
      await look("cover", ".cover");
      await sheet("who", "cover.someone_else");
      await page.locator(".cover .primary").click();
      await press("hint.title");
      await look("hint", ".coach-panel");
      await routeMoves(page, (route) => route.abort());
      await press("hint.follow");
      await look("sending", ".banner.offline");
      await page.unrouteAll();
      await sitAt(page, await makeTable(server, { record: thirdSeatOut, seats: ["human", "bot:easy", "human"] }), [
        "p3",
      ]);
      await look("out", ".banner");

      await sitAt(page, await finishedTable(server, "nuclear-war", 4));
      await look("end", onSite() ? ".end-actions ~ p.soft" : ".dice-check");
      await page.getByRole("link", { name: words["review.title"] }).click();
      await look("review", ".transport");
      if (narrow) await sheet("chances", "chances.tab", ".chances");
      if (narrow) await sheet("log", "table.log");

      await page.goto("/");
      await look("games", ".your-game");
      await page.goto("/review");
      await page
        .locator("[type=file]")
        .setInputFiles({ name: "game.yaml", mimeType: "text/plain", buffer: Buffer.from("gam: x") });
      await look("file", ".failure");
      await page.goto("/learn/county-town");
      await look("lessons", ".lessons a");
      await page.locator(".lessons a").first().click();
      await look("lesson", ".coach");
      await page.goto("/manual/county-town");
      await look("manual", ".manual section");
    });
  });
}

test.describe("the narrowest phone", () => {
  test.use({ locale: locales.ja, ...phone, viewport: { width: 320, height: 568 } });

  test("no page is wider than the screen, with the longest titles", async ({ page }) => {
    for (const game of ["nuclear-war", "county-town"]) {
      for (const path of ["new", "manual", "learn"]) {
        await page.goto(`/${path}/${game}`);
        await page.locator("#app h1").waitFor();
        expect(await page.evaluate(() => document.documentElement.scrollWidth), `${path}/${game}`).toBe(320);
      }
    }
  });
});
