// Events, phrases and moves in plain words.

import type { GameEvent } from "../../api/games/nuclear-war";
import type { Step } from "../../shell/game";
import { t } from "../../shell/i18n";
import { readMove } from "./board/moves";
import { findCard } from "./edition";
import type { Names, NuclearWar } from "./shapes";
import { cardName, paragraph, people, resultName } from "./words";

/** Puts names in place of ids, and adds `people` for an `amount` in millions. */
export function nameArgs(args: Record<string, unknown>, { edition, seatName }: Names): Record<string, unknown> {
  const named = { ...args };
  for (const [key, value] of Object.entries(args)) {
    if (typeof value === "number" && key === "amount") named.people = people(value);
    if (typeof value !== "string" || value === "") continue;
    if (key === "seat" || key === "other") named[key] = seatName(value);
    if (key === "card" || key === "carrier" || key === "warhead") named[key] = cardName(edition, value);
    const result = key === "result" && edition.results.find(({ id }) => id === value);
    if (result) named[key] = resultName(result);
  }
  return named;
}

function wording({ kind, data }: GameEvent, { edition }: Names, together: GameEvent[]): string {
  switch (kind) {
    case "draw":
    case "place":
      return data.card ? `${kind}.own` : kind;
    case "secret":
      return data.other ? "secret.aimed" : kind;
    case "wasted":
      return `wasted.${findCard(edition, data.card)?.kind}`;
    case "roll":
      return `roll.${data.dice ? "dice" : "spin"}${data.amount ? "" : ".harmless"}`;
    case "loss":
      return together.some((other) => other.kind === "death" && other.data.seat === data.seat) ? "loss.last" : kind;
    case "death":
      return `death.${data.cause}`;
    default:
      return kind;
  }
}

/** Says why fewer died than the dice table lists, when the target had no more to lose. */
function overkill({ kind, data }: GameEvent, { layout, seatName }: Names, together: GameEvent[]): string | undefined {
  if (kind !== "roll" || together.some((other) => other.kind === "shelter")) return undefined;
  const tolls = layout.cards.find(({ id }) => id === data.warhead)?.odds?.tolls;
  const toll = tolls?.find(({ result }) => result === data.result);
  if (!toll || toll.doomsday || toll.loss <= data.amount) return undefined;
  return t("event.roll.overkill", { people: people(toll.loss), seat: seatName(data.other) });
}

/** `together` is all that happened in the same move. */
export function eventText(event: GameEvent, names: Names, together: GameEvent[] = []): string {
  const [first, second] = (event.kind === "roll" && event.data.dice) || [];
  const text = t(`event.${wording(event, names, together)}`, nameArgs({ ...event.data, first, second }, names));
  return paragraph([text, overkill(event, names, together)]);
}

export function logLine(event: GameEvent, names: Names, step: Step<NuclearWar>): string | { heading: string } | null {
  // Card by card, the deal would fill pages.
  if (event.kind === "deal" || (event.kind === "draw" && step.state.phase === "setup")) return null;
  const text = eventText(event, names, step.events);
  return event.kind === "turn" ? { heading: text } : text;
}

export function moveLabel(text: string, names: Names): string {
  const { verb, card, carrier, warhead, target } = readMove(text);
  const key = verb === "secret" && target ? "secret.aimed" : verb;
  return t(`move.${key}`, nameArgs({ card, carrier, warhead, seat: target }, names));
}
