// Reads the Nuclear War board as a player would, in English, and says whether a move is the one that it showed.
import { readFileSync } from "node:fs";
import type { Schemas } from "../harness";
import type { BoardReader } from "./board";

/** A row of the retaliation planner. */
interface Row {
  cards: string;
  target: string;
}

interface Shown {
  /** The words on the button that was clicked, if it is one that may make a move. */
  button: string;
  prompt: string;
  /** The words of the hint, when the click was on it. */
  hint: string;
  /** What the decision's panel shows: a card, and a headline. */
  card: string;
  headline: string;
  /** The top of the dice table, where it lists a warhead's casualties. */
  casualties: string;
  raisedCards: string[];
  chosenCountries: string[];
  rows: Row[];
  /** The salvos confirmed at this table, whose shots go on while other things are tapped. */
  salvos: Row[][];
  /** Set once the planner has changed a target unasked. */
  replaced: string;
}

function read(target: Element): Shown {
  const all = (selector: string, within: ParentNode = document) => [...within.querySelectorAll(selector)];
  const words = (element?: Element | null) => {
    if (element instanceof HTMLSelectElement) return element.selectedOptions[0]?.text ?? "";
    const copy = element?.cloneNode(true) as Element | undefined;
    for (const badge of copy ? all(".nw-hint", copy) : []) badge.remove();
    return copy?.textContent?.trim() ?? "";
  };
  const first = (selector: string) => words(document.querySelector(selector));
  const printed = (card?: Element | null) => card?.getAttribute("aria-label") ?? "";
  const button = words(target.closest(".nw-orders button, dialog button, .toast button"));
  const rows = all(".nw-planner li").map((row) => ({
    cards: words(row.querySelector("select, strong")),
    target: words(all("select", row).at(-1)),
  }));

  // A replaced target looks like any other, so remember the last ones seen, as a player does.
  const key = `restless ${location.pathname}`;
  type Memory = Pick<Shown, "rows" | "salvos" | "replaced"> & { seat?: string };
  const memory: Memory = JSON.parse(sessionStorage.getItem(key) ?? '{"rows":[],"salvos":[],"replaced":""}');
  if (rows.length > 0) {
    const seat = document.querySelector<HTMLElement>(".stage")?.dataset.seat;
    const living = all(".nw-rival:not([data-dead]) .nw-name").map(words);
    const warhead = ({ cards }: Row) => /\d+ Mt/.exec(cards)?.[0];
    for (const row of memory.seat === seat ? rows : []) {
      const targets = (among: Row[]) =>
        among.filter((each) => warhead(each) === warhead(row)).map((each) => each.target);
      const [before, now] = [targets(memory.rows), targets(rows)];
      if (before.length > 0 && before.every((name) => living.includes(name) && !now.includes(name))) {
        memory.replaced ||= `${row.cards} was aimed at ${before.join(" or ")}, and then, unasked, at ${row.target}`;
      }
    }
    const aiming = target.closest(".nw-rival, .nw-planner select") || /^(Aim all|Do it)/.test(button);
    Object.assign(memory, { seat, rows: aiming ? [] : rows });
    if (button === "Fire all" && target.closest("dialog")) memory.salvos.push(rows);
  }
  sessionStorage.setItem(key, JSON.stringify(memory));
  // A list can be changed without a click.
  document.onchange = () => sessionStorage.setItem(key, JSON.stringify({ ...memory, rows: [] }));

  return {
    button,
    prompt: first(".prompt"),
    hint: words(target.closest(".coach-panel")),
    card: printed(document.querySelector(".nw-orders .nw-shown .nw-card")),
    headline: first(".nw-orders .nw-headline"),
    casualties: all(".nw-aside .nw-results :is(caption, thead)").map(words).join(" "),
    raisedCards: all(".nw-held[aria-pressed=true] .nw-card").map(printed),
    chosenCountries: all(".nw-rival[aria-pressed=true] .nw-name").map(words),
    rows,
    salvos: memory.salvos,
    replaced: memory.replaced,
  };
}

const english: Record<string, string> = JSON.parse(
  readFileSync(new URL("../../src/games/nuclear-war/locales/en.json", import.meta.url), "utf8"),
);

type Deck = Partial<Record<"warheads" | "propaganda", { id: string; megatons?: number; amount?: number }[]>>;

/** What the page calls a card of a built-in edition. */
function cardName(id: string, { warheads, propaganda }: Deck): string {
  const megatons = warheads?.find((card) => card.id === id)?.megatons;
  const amount = propaganda?.find((card) => card.id === id)?.amount;
  if (megatons) return `${megatons} Mt warhead`;
  if (amount) return `Propaganda ${amount}M`;
  return english[`card.name.${id}`] ?? `“${english[`card.caption.${id}`]}”`;
}

/** A move's verb, and the names of its cards and its country. */
function spell(move: string, deck: Deck) {
  const [verb = "", ...ids] = move.split(" ");
  const country = english[`country.${ids.at(-1)}`];
  const [card = "", warhead = ""] = (country ? ids.slice(0, -1) : ids).map((id) => cardName(id, deck));
  return { verb, card, warhead, country };
}
type Spelt = ReturnType<typeof spell>;

const plainButtons: Record<string, string> = {
  hold: "Hold fire",
  pass: "Take the hit",
  keep: "Keep my queue",
  rearm: "Lay a new queue",
  done: "Finish",
};

function isHinted({ hint }: Shown, { verb, card, warhead, country }: Spelt): boolean {
  const label = english[`move.${verb === "secret" && country ? "secret.aimed" : verb}`] ?? verb;
  const names: Record<string, string | undefined> = { card, carrier: card, warhead: warhead || card, seat: country };
  return hint.includes(label.replace(/\{\{(\w+)\}\}/g, (_, name) => names[name] ?? ""));
}

const isRow = (row: Row | undefined, { verb, card, warhead, country }: Spelt) =>
  row?.cards === (verb === "drop" ? `then drop ${card}` : `${card} + ${warhead}`) && row.target === country;

/** Whether the dice table, if it lists casualties, lists those of the warhead that these words name. */
function hasCasualtiesOf({ casualties }: Shown, words: string): boolean {
  const listed = /\d+ Mt/.exec(casualties)?.[0];
  return !listed || listed === /\d+ Mt/.exec(words)?.[0];
}

/** Whether the panel, the raised card, the lit country, the dice table and the button all showed this move. */
function isOrdered(shown: Shown, { verb, card, country }: Spelt): boolean {
  const { button, prompt, headline, raisedCards, chosenCountries } = shown;
  if (verb in plainButtons) return button === plainButtons[verb];
  if (chosenCountries.join() !== (country ?? "")) return false;
  if (verb === "target") {
    // Only the prompt says which card has been turned up.
    const warhead = /\d+ Mt warhead/.exec(prompt)?.[0];
    const turnedUp = warhead ?? `Propaganda ${/(\d+) million/.exec(prompt)?.[1]}M`;
    return (
      button === `${warhead ? "Launch at" : "Broadcast to"} ${country}` &&
      headline === turnedUp &&
      shown.card.startsWith(`${turnedUp}.`) &&
      raisedCards.length === 0 &&
      hasCasualtiesOf(shown, turnedUp)
    );
  }
  if (!shown.card.startsWith(`${card}.`) || raisedCards.join() !== shown.card) return false;
  if (verb === "intercept") return button === "Intercept" && hasCasualtiesOf(shown, prompt);
  if (verb === "secret") return button === (country ? `Play it on ${country}` : "Play it") && `“${headline}”` === card;
  return verb === "place" && button.startsWith("Lay it") && headline === card && hasCasualtiesOf(shown, card);
}

function isOnShow(shown: Shown, moves: Spelt[]): boolean {
  const { button, rows, salvos } = shown;
  const [first] = moves;
  if (!first) return true;
  const follow = (planned: Row[]) => moves.every((move, index) => isRow(planned[index], move));
  if (button === "Do it") return moves.length === 1 && isHinted(shown, first);
  if (first.verb !== "fire" && first.verb !== "drop") return moves.length === 1 && isOrdered(shown, first);
  if (button === "Fire all") return follow(rows);
  if (button === "Fire" || button === "Fire one") {
    return moves.length === 1 && follow(rows) && hasCasualtiesOf(shown, rows[0]?.cards ?? "");
  }
  return salvos.some((salvo) => salvo.some((_, fired) => follow(salvo.slice(fired))));
}

const from = (seats: string[], position: object, moves: string[]): Schemas["Setup"] => ({
  seats,
  record: { format: 1, game: "nuclear-war", position, moves },
});

const armed = { population: 45, hand: ["w10", "w50", "atlas", "prop10"], queue: ["w10", "b70"], carrier: "polaris" };
const sturdy = { population: 90, hand: ["w10", "prop5"], queue: ["polaris", "w10"] };
const doomed = {
  population: 1,
  hand: ["b70", "saturn", "atlas", "w10", "w20", "w20", "w50"],
  queue: ["polaris", "w10"],
};
const threeHumans = ["human", "human", "human"];

export const nuclearWar: BoardReader<Shown> = {
  tables: {
    "three at one screen, from the deal": { game: "nuclear-war", seats: threeHumans },
    "three at one screen, under attack": from(
      threeHumans,
      {
        turn: "p1",
        players: [
          { ...armed, hand: [...armed.hand, "anti-p", "w100"] },
          { ...armed, hand: ["anti-a", "anti-s", "w20", "b70", "w10"], population: 4 },
          { ...armed, hand: ["anti-b", "w50", "saturn", "w20"], population: 9 },
        ],
      },
      ["draw w20", "place w20"],
    ),
    "a duel, with a small warhead to fire and a great one in hand": from(
      ["human", "bot:easy"],
      { turn: "p1", players: [{ ...armed, hand: [...armed.hand, "w100", "saturn"] }, sturdy] },
      ["draw w20", "place w20"],
    ),
    "a final retaliation against bots": from(
      ["human", "bot:easy", "bot:easy", "bot:easy"],
      {
        turn: "p2",
        players: [
          doomed,
          { ...sturdy, queue: ["w20", "prop5"], carrier: "atlas" },
          { ...sturdy, hand: ["anti-b", "w10"] },
          { ...sturdy, population: 8 },
        ],
      },
      ["draw prop5", "place w10", "target p1", "pass", "roll 3 4"],
    ),
  },
  tappable: ".nw-board button",
  inviting: ".nw-orders button, .nw-rival[data-legal][aria-pressed=false], .nw-held[data-legal][aria-pressed=false]",
  read,
  mismatch(shown, moves, { edition }) {
    if (shown.replaced) return shown.replaced;
    const spelt = moves.map((move) => spell(move, edition as Deck));
    return isOnShow(shown, spelt)
      ? null
      : `${moves.join(", ")} was sent while the page showed ${JSON.stringify(shown)}`;
  },
};
