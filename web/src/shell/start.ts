// Making tables and taking seats.
import { api, atTable, call, Problem, type Schemas, tryHard } from "../api/client";
import { forgetSeat, knownTable, rememberSeat, rememberTable } from "./memory";
import { randomHex } from "./random";
import { address, navigate } from "./router";
import { keep, recall } from "./storage";

/** What a new table starts from: an edition written in place, or a record with its position and moves. */
export interface Custom {
  /** Tells one visit to the form from the next. */
  id?: string;
  game: string;
  edition?: unknown;
  record?: unknown;
  /** The seat to offer this person in a record. */
  seat?: string;
  /** Opens the form ready to invite friends. */
  company?: "link";
  /** For an edition that seats fewer than the built-in ones. */
  mostPlayers?: number;
}

let custom: Custom | null = null;

/** Opens the new-game form for an edition or a record of one's own. */
export function openNewGame(from: Custom) {
  custom = { ...from, id: randomHex(6) };
  keep("custom", custom);
  navigate(`/new/${from.game}?custom`);
}

export const lastCustom = () => custom ?? recall<Custom | null>("custom", null);

/** Tells the server which seats share this screen. */
export function device(): string {
  const id = recall("device", "") || randomHex(16);
  keep("device", id);
  return id;
}

/** Takes a seat, with no invitation at a listed table. The secret is kept first, so that a claim whose answer was lost can be repeated. */
export async function claimSeat(id: string, invite: string, seat: string, name: string, hints = false) {
  // The dice are fair only if the server commits to its seed before it sees our entropy.
  if (!knownTable(id).commitment) {
    const view = await call(api.GET("/api/tables/{id}", atTable(id, undefined, { rich: true })));
    rememberTable(id, { commitment: view.table?.commitment, invite });
  }
  const { claim = randomHex(16), entropy = randomHex(16) } = knownTable(id).seats[seat] ?? {};
  rememberSeat(id, seat, { claim, entropy, name });
  const body = { invite, name: name.trim(), claim, entropy, device: device(), preferences: { forced: true, hints } };
  const { token } = await tryHard((signal) =>
    call(api.POST("/api/tables/{id}/seats/{seat}", { params: { path: { id, seat } }, body, signal })),
  ).catch((error) => {
    if (error instanceof Problem && error.status < 429 && !knownTable(id).seats[seat]?.token) forgetSeat(id, seat);
    throw error;
  });
  rememberSeat(id, seat, { token });
}

/** Repeats the claims that a closed page or a dead network left unanswered. */
export async function finishClaims(id: string) {
  const { invite = "", seats } = knownTable(id);
  for (const [seat, { token, claim, name = "" }] of Object.entries(seats)) {
    // If this fails too, the table opens without the seat.
    if (claim && !token) await claimSeat(id, invite, seat, name).catch(() => undefined);
  }
}

/** Makes a table, seats the people at this screen, and returns its id. */
export async function makeTable(
  setup: Schemas["Setup"],
  here: { seat: string; name: string }[],
  onMade?: (id: string) => void,
): Promise<string> {
  const { id, invite } = await call(api.POST("/api/tables", { body: setup }));
  rememberTable(id, {
    invite,
    game: setup.game,
    seats: Object.fromEntries(here.map(({ seat, name }) => [seat, { name, claim: randomHex(16) }])),
  });
  onMade?.(id);
  const alone = setup.seats.filter((kind) => kind === "human").length === here.length;
  try {
    for (const { seat, name } of here) await claimSeat(id, invite, seat, name, alone);
  } catch {
    // The table's page finishes any claim that failed.
  }
  return id;
}

const coming = new Map<string, Promise<string | undefined>>();

/**
 * Goes to the table whose id `make` returns, unless the page that asked has been left by then.
 * Asked again meanwhile for the same purpose, from any page or dialog, it makes no second one.
 */
export async function enterTable(purpose: string, make: () => Promise<string | undefined>) {
  const from = address.peek().pathname;
  const pending = coming.get(purpose) ?? make().finally(() => coming.delete(purpose));
  coming.set(purpose, pending);
  const id = await pending;
  if (id && address.peek().pathname === from) navigate(`/t/${id}`);
}
