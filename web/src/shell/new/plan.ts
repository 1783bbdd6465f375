// What the new-game form asks, and how that becomes a request for a table.
import type { Schemas } from "../../api/client";
import type { TableOption } from "../game";
import type { Custom } from "../start";

/** Who sits in a seat: someone at this screen, a friend who gets the link, or "bot:LEVEL". */
export type Occupant = "here" | "link" | `bot:${string}`;
export type Company = "bots" | "here" | "link";

export interface Plan {
  edition: string;
  occupants: Occupant[];
  /** Table options, by edition key. A house rule is here only if it differs from the edition's own. */
  options: Record<string, unknown>;
  /** These three are for friends by link. */
  pace: "live" | "slow";
  turnLimit: number;
  listed: boolean;
  /** Whether it is a game night, once that has been chosen. */
  party?: boolean;
}

export function companyOf(occupants: Occupant[]): Company {
  if (occupants.includes("link")) return "link";
  return occupants.filter((occupant) => occupant === "here").length > 1 ? "here" : "bots";
}

/** A game night takes several people, in one sitting. */
export const mayBeParty = ({ occupants, pace }: Plan) =>
  occupants.includes("link") ? pace === "live" : companyOf(occupants) === "here";

/** A game's timing, with each event and pause made as long as `paced` says. A person's time to act stays. */
export function timingAt({ events = {}, beat = 0, ...rest }: Schemas["Timing"], paced: (time: number) => number) {
  const shown = Object.entries(events).map(([kind, time]) => [kind, paced(time)]);
  return { ...rest, beat: paced(beat), events: Object.fromEntries(shown) };
}

const occupantFor = (company: Company, usualBot: Occupant) => (company === "bots" ? usualBot : company);

/** Keeps the first seat at this screen and gives the others to the chosen company. */
export function withCompany(occupants: Occupant[], company: Company, usualBot: Occupant): Occupant[] {
  const own = Math.max(0, occupants.indexOf("here"));
  return occupants.map((_, index) => (index === own ? "here" : occupantFor(company, usualBot)));
}

export function withPlayers(occupants: Occupant[], players: number, usualBot: Occupant): Occupant[] {
  const company = companyOf(occupants);
  const added =
    (company === "bots" && occupants.findLast((other) => other !== "here")) || occupantFor(company, usualBot);
  const resized = Array.from({ length: players }, (_, index) => occupants[index] ?? added);
  return occupants.includes("here") && !resized.includes("here") ? ["here", ...resized.slice(1)] : resized;
}

export function setupOf(game: string, plan: Plan, custom: Custom | null): Schemas["Setup"] {
  const seats = plan.occupants.map((occupant) => (occupant.startsWith("bot:") ? occupant : "human"));
  const apart = plan.occupants.includes("link") && { pace: plan.pace, turn_limit: plan.turnLimit, listed: plan.listed };
  if (custom?.record) return { game, seats, ...apart, record: custom.record };
  const base = custom?.edition ?? plan.edition;
  if (typeof base === "string" && Object.values(plan.options).every((value) => value === undefined)) {
    return { game, seats, ...apart, edition: base };
  }
  // An option that is off is undefined, which takes its key out of the JSON.
  const written = typeof base === "string" ? { extends: base } : base;
  return { game, seats, ...apart, edition: { ...written, ...plan.options } };
}

/** Sets a house rule, or forgets it if it is back to the edition's `own` value. */
export function withRule(options: Plan["options"], key: string, value: boolean, own: boolean): Plan["options"] {
  const { [key]: _, ...others } = options;
  return value === own ? others : { ...others, [key]: value };
}

/** Each option's first setting: a custom edition's own, or else the default. */
export function optionsOf(options: TableOption[], edition: unknown): Plan["options"] {
  const written = new Map(edition instanceof Object ? Object.entries(edition) : []);
  const setting = ({ key, choices }: TableOption) =>
    choices.find(({ value }) => value === written.get(key)) ?? choices[0];
  return Object.fromEntries(
    options.filter(({ houseRule }) => !houseRule).map((option) => [option.key, setting(option)?.value]),
  );
}
