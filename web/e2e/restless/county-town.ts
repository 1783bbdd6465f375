// Reads the County Town board as a player does: the framed counters, the lit spaces and the dock's words.
import { readFileSync } from "node:fs";
import type { Layout } from "../../src/api/games/county-town";
import { edition } from "../county-town-player";
import type { BoardReader } from "./board";

const english: Record<string, string> = JSON.parse(
  readFileSync(new URL("../../src/games/county-town/locales/en.json", import.meta.url), "utf8"),
);

export interface Shown {
  /** The words on the button pressed, without its counter's. */
  button: string;
  /** The question that the button answers. */
  question: string;
  /** What the space tapped is called, with all that is in it and whether it is lit. */
  tapped: string;
  /** The names on the counters that are framed on the map, without spaces. */
  framed: string[];
  /** The counters that are ticked in the dock, or shown there as attackers. */
  ticked: string[];
  tip: string;
  /** The space that is marked as the target. */
  target: string;
  /** The attackers' strengths in the dock's sum, such as "3+1". */
  sum: string;
  /** The spaces with a counter that can act. */
  manned: string[];
}

function read(target: Element): Shown {
  const all = (selector: string) => [...document.querySelectorAll<HTMLElement>(selector)];
  const label = (element?: Element | null) => element?.getAttribute("aria-label") ?? "";
  const text = (selector: string) => all(selector)[0]?.textContent ?? "";

  const button = target.closest("button")?.cloneNode(true) as Element | undefined;
  for (const picture of button?.querySelectorAll("svg") ?? []) picture.remove();
  const frames = [...(all(".ct-halo")[0]?.getAttribute("d") ?? "").matchAll(/M(\S+) ([^m]+)/g)];
  const framed = all(".ct-piece").filter((piece) => {
    const { e, f } = new DOMMatrix(piece.style.transform);
    return frames.some(([, x, y]) => Math.hypot(e - Number(x), f - Number(y)) < 1);
  });
  const nameOn = (piece: Element) =>
    [...piece.querySelectorAll(".ct-counter-name")].map((line) => line.textContent?.replaceAll(" ", "")).join("");
  const versus = all(".ct-versus")[0];
  const declared = all(".ct-forces > [role=img]").filter(
    (each) => versus && each.compareDocumentPosition(versus) & Node.DOCUMENT_POSITION_FOLLOWING,
  );
  return {
    button: button?.textContent?.trim() ?? "",
    question: target.closest("dialog")?.querySelector("p")?.textContent ?? "",
    tapped: label(target.closest("[role=option]")),
    framed: [...new Set(framed.map(nameOn))],
    ticked: [...declared, ...all('.ct-chip[aria-pressed="true"]')].map(label),
    tip: text(".ct-tip"),
    target: label(all('.ct-stage [aria-selected="true"]')[0]),
    sum: text(".ct-sum b"),
    manned: all('.ct-stage [aria-label*="can act"]').map(label),
  };
}

/** Says what was on show and what the moves do in the same words, so that the two can be compared. */
class Wording {
  constructor(private readonly layout: Layout) {}

  shown({ button, question, tapped, framed, ticked, tip, target, sum, manned }: Shown): string {
    const selected = ticked.map((unit) => unit.split(" (")[0] ?? "");
    const mismarked = list(selected.map((name) => name.replaceAll(" ", ""))) !== list(framed);
    const units = mismarked ? `${list(selected)} in the dock but ${list(framed)} on the map` : list(selected);
    const spaceIn = (label: string) => label.split(", ")[0];
    if (question && button === "End combat") return "end";
    if (question) return button === "Confirm" ? this.plain(question.split("?")[0] ?? "") : "nothing";
    if (tapped) return tapped.includes("can go here") ? `${units} to ${spaceIn(tapped)}` : "nothing";
    switch (button) {
      case "Confirm set-up":
        return list(
          manned.flatMap((label) =>
            [...label.matchAll(/, ([^,(]+) \([^)]*\)(?=, can act)/g)].map(([, unit]) => `${unit} at ${spaceIn(label)}`),
          ),
        );
      case "Move here":
        return `${units} to ${/unit in (.+?)\./.exec(tip)?.[1]}`;
      case "Attack":
        return sum.split("+").length === selected.length ? `${units} attack ${spaceIn(target)}` : `a sum of ${sum}`;
      case "End movement":
      case "End combat":
        return "end";
      default: {
        // A unit's own button may not disagree with a counter that is selected and could act.
        const other = selected.find((name) => !button.includes(name) && manned.some((label) => canAct(label, name)));
        return other && /^(Advance|Lose) |takes the hit$/.test(button) ? `${other} selected` : this.plain(button);
      }
    }
  }

  /** `shown` lends what a move leaves unsaid: where an advance goes, and an attack that was declared before. */
  done(moves: string[], shown: Shown): string {
    const words = moves.map((move) => move.split(" "));
    const [verb = "", first = "", second = ""] = words[0] ?? [];
    const units = list(words.map(([, unit]) => this.unit(unit)));
    if (words.every(([each]) => each === "place")) {
      return list(words.map(([, unit, space]) => `${this.unit(unit)} at ${this.space(space)}`));
    }
    if (words.every(([each, , space]) => (each === "move" || each === "retreat") && space === second)) {
      return `${units} to ${this.space(second)}`;
    }
    if (moves.at(-1) === "fight") {
      const joined = words.slice(0, -1).map((move) => this.unit(move.at(-1)));
      if (verb === "attack") return `${list(joined)} attack ${this.space(first)}`;
      const declared = shown.ticked
        .map((unit) => unit.split(" (")[0] ?? "")
        .filter((name) => !shown.manned.some((label) => canAct(label, name)));
      return `${list([...declared, ...joined])} attack ${shown.target.split(", ")[0]}`;
    }
    if (moves.length > 1) return moves.join(", ");
    if (verb === "advance") return shown.tapped ? `${units} to ${shown.tapped.split(", ")[0]}` : `Advance ${units}`;
    if (verb === "disrupt") return `${units} takes the hit`;
    return verb === "end" ? "end" : (english[`move.${verb}`] ?? verb);
  }

  private plain(words: string): string {
    return words.replace(/^Lose (.+)/, "$1 takes the hit").replace(/^Retreat /, "");
  }

  private unit(id = ""): string {
    return this.layout.units.find((unit) => unit.id === id)?.name?.en ?? id;
  }

  private space(id = ""): string {
    return english[`space.${id}`] ?? id;
  }
}

const list = (names: string[]) => [...names].sort().join(" and ");

const canAct = (label: string, name: string) => new RegExp(`, ${name} \\([^)]*\\), can act`).test(label);

const game = "county-town";

/** Stacks in contact, in the open and at the walls, with room to retreat. */
const melee = {
  phase: "china-combat",
  units: {
    ...{ bn1: "F11", gun: "F11", bn2: "H13", hq: "H13", puppet1: "TW", puppet2: "TE", raiders: "TC" },
    ...{ bn3: "E9", cav: "E9", guerrilla1: "D8", relief1: "D9" },
    ...{ guerrilla2: "H9", militia1: "H9", new1: "H8", kmt217: "J10", relief2: "I9", relief3: "I9", relief6: "I10" },
  },
};

/** Few results cost a unit, so the fighting goes on, and half of them clear the way for an advance. */
const shoving = {
  ...edition,
  turns: 20,
  table: ["DR", "AR", "DR", "BD", "DR", "AD"].map((result) => edition.columns.map(() => result)),
};

export const countyTown: BoardReader<Shown> = {
  tables: {
    "from the set-up": { game, seats: ["human", "bot:easy"] },
    "in close combat": {
      game,
      seats: ["human", "human"],
      record: { format: 1, game, edition: shoving, position: melee },
    },
    "at an advance with a choice of units": {
      game,
      seats: ["human", "bot:easy"],
      record: {
        ...{ format: 1, game, edition: shoving, position: melee },
        moves: ["attack D9 bn3", "join cav", "join guerrilla1", "fight", "roll 1", "retreat relief1 D10"],
      },
    },
  },
  restartAfter: { "at an advance with a choice of units": 8 },
  tappable: '.ct-board button, .ct-fanned, .ct-spaces > :is([data-lit], [aria-label*="strength"])',
  // Combat goes on while there is a target, and an advance is made on the map, where it takes two taps that must agree.
  inviting: [
    '.ct-actions .primary:not([data-action="advance"])',
    '.ct-actions :is([data-action="end_move"], [data-action="next"], [data-action="disrupt"], [data-action="hold"])',
    ".ct-chosen button",
    ".ct-spaces > [data-lit]",
    '.ct-board:has(.ct-dock:is([data-step="hit"], [data-step="advance"])) [aria-label*="can act"]',
  ].join(),
  read,
  mismatch(shown, moves, { layout }) {
    const wording = new Wording(layout as Layout);
    const [seen, done] = [wording.shown(shown), wording.done(moves, shown)];
    return seen === done ? null : `the board showed "${seen}", and the moves were "${done}" (${moves.join(", ")})`;
  },
};
