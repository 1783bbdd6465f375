// The tables that this browser knows. These tokens are what makes a seat yours, and a server's player keeps a copy.
import { isText, stored, storedList } from "./storage";

export interface KnownSeat {
  /** Absent until the server's answer to the claim arrives. */
  token?: string;
  /** Lets the claim be repeated. */
  claim?: string;
  name?: string;
  /** What this browser added to the dice. */
  entropy?: string;
}

export interface KnownTable {
  seats: Record<string, KnownSeat>;
  /** Lets the game's client load beside the first view. */
  game?: string;
  invite?: string;
  /** The dice's commitment as first seen. */
  commitment?: string;
  /** Whether this browser asked to be notified of its turns. */
  push?: boolean;
  /** Set when a seat was lost before the start, as when its maker removes somebody. */
  removed?: boolean;
  /** The number of the last line of chat that was read. */
  chat?: number;
  /** A request for a seat that was lost. The rest comes with the server's answer. */
  asking?: { seat: string; claim: string; token?: string; n?: number; check?: string };
  /** When it was last opened. */
  at: number;
}

export const knownTables = stored<Record<string, KnownTable>>("tables", {});

export function knownTable(id: string): KnownTable {
  const tables = knownTables.peek();
  const known = Object.hasOwn(tables, id) ? tables[id] : undefined;
  return known?.seats ? known : { seats: {}, at: 0 };
}

export function rememberTable(id: string, news: Partial<KnownTable>, at = Date.now()) {
  const known = knownTable(id);
  const commitment = known.commitment ?? news.commitment;
  knownTables.value = { ...knownTables.peek(), [id]: { ...known, ...news, commitment, at } };
}

export function rememberSeat(id: string, seat: string, news: KnownSeat) {
  const { seats } = knownTable(id);
  rememberTable(id, { seats: { ...seats, [seat]: { ...seats[seat], ...news } } });
}

export function forgetSeat(id: string, seat: string) {
  const { [seat]: _, ...seats } = knownTable(id).seats;
  rememberTable(id, { seats });
}

/** Follows a player who has changed seats. */
export function moveSeat(id: string, from: string, to: string) {
  const { [from]: moved, ...seats } = knownTable(id).seats;
  if (moved) rememberTable(id, { seats: { ...seats, [to]: moved } });
}

export function forgetTable(id: string) {
  const { [id]: _, ...others } = knownTables.peek();
  knownTables.value = others;
}

/** The tables that were given up on purpose, until a server's player has heard. One that is merely missing was lost. */
export const removedTables = storedList<string>("removed", isText);

const mostRemoved = 500;

export function removeTable(id: string) {
  removedTables.value = [...removedTables.peek().slice(1 - mostRemoved), id];
  forgetTable(id);
}

/** The seats held at a table, each with its token. */
export function heldSeats(id: string): { seat: string; token: string }[] {
  return Object.entries(knownTable(id).seats).flatMap(([seat, { token }]) => (token ? [{ seat, token }] : []));
}
