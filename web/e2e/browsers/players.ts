// How a user gets through each game. Each player returns how many moves it made on the board itself.
import type { User } from "./user";

/** Plays to the end. `decide` tells whether it used the board. */
async function playOut(user: User, decide: (decision: number) => Promise<boolean>): Promise<number> {
  let onBoard = 0;
  for (let now = await user.nextDecision(), decision = 0; !now.over; now = await user.nextDecision(now.moves)) {
    if (await decide(decision++)) onBoard++;
  }
  return onBoard;
}

async function followHint(user: User) {
  await user.click(".stage-tools button", "Hint");
  await user.click(".coach-panel button:not([aria-disabled])", "Do it");
  return false;
}

/** Lays cards and picks targets by hand. Following the board's marks makes for a short war. */
const nuclearWar = (user: User) =>
  playOut(user, async () => {
    if ((await user.sees(".nw-planner", ".nw-board")) === ".nw-planner") return followHint(user);
    for (let clicks = 0; clicks < 4; clicks++) {
      const control = await user.sees(
        "[data-confirm]",
        ".nw-rival[data-legal]",
        ".nw-held[data-legal] [data-good]",
        ".nw-held[data-legal]",
        "[data-move]",
      );
      await user.click(control.replace(" [data-good]", ":has([data-good])"));
      if (!control.startsWith(".nw-")) return clicks > 0;
    }
    throw new Error("the board offered nothing to confirm");
  });

/** Clicks a unit that may move, and then a space that lights up. */
async function march(user: User) {
  // A narrow window opens on the inset, whose copies of the ring's hexes have no element to aim at.
  await user.click(".ct-tool-all");
  await user.sees(".ct-stage:not([aria-busy])");
  const home = await user.browser.run(() => {
    const below = [...document.querySelectorAll(".ct-ready")].flatMap((mark) => {
      const { x, y, width, height } = mark.getBoundingClientRect();
      return document.elementsFromPoint(x + width / 2, y + height / 2);
    });
    return below.map((element) => element.getAttribute("data-space")).find(Boolean);
  });
  await user.click(`[data-space="${home}"]`);
  await user.click(`[data-space][data-lit]:not([data-space="${home}"])`);
  // A space that holds a friend asks first.
  const join = '[data-action="stack"]';
  if ((await user.sees(join, ".ct-dock")) === join) await user.click(join);
}

/** Marches on the map in the first turns, and then stands still. Hints settle the rest, fights too. */
function countyTown(user: User) {
  let marches = 0;
  return playOut(user, async () => {
    const moving = '.ct-dock[data-step="move"]';
    if ((await user.sees(moving, ".ct-dock")) !== moving) return followHint(user);
    if (marches < 2) {
      marches++;
      await march(user);
      return true;
    }
    await user.click('[data-action="end_move"]');
    return false;
  });
}

export const games = { "nuclear-war": nuclearWar, "county-town": countyTown };
