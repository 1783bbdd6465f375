// Arriving at a table: the secrets in its link, and the seats that this browser holds there.
import { signal } from "@preact/signals";
import { api, atTable, call, Problem } from "../../api/client";
import { onDevice } from "../../api/transport";
import { loadCoach } from "../coach/part";
import { loadGame } from "../games";
import { addCatalogue } from "../i18n";
import { forgetSeat, heldSeats, knownTable, rememberSeat, rememberTable } from "../memory";
import { amendAddress, fragment, here } from "../router";
import { Feed } from "./feed";
import { Session } from "./session";

/** What this page has found out on coming to a table, for the person to be told. */
interface Arrival {
  /** The invitation was not whole. */
  cutOff?: boolean;
  /** A token that was held here is no longer a seat's. */
  lostSeat?: boolean;
  /** The game had not started yet. */
  waited?: boolean;
  /** Tokens that can reclaim their seats. */
  givenAway: string[];
}

const arrivals = new Map<string, Arrival>();

export function arrivalAt(id: string): Arrival {
  const arrival = arrivals.get(id) ?? { givenAway: [] };
  arrivals.set(id, arrival);
  return arrival;
}

/** Counts the times that the table on show was to be opened anew. */
export const reopenings = signal(0);
export const reopen = () => void reopenings.value++;

export const isBadToken = (error: unknown): error is Problem => error instanceof Problem && error.status === 401;

export const dropSecrets = () => amendAddress(here().pathname);

/** Takes an invitation or a carried seat from the address into this browser's memory. */
export async function takeSecrets(id: string) {
  const secrets = fragment();
  if (!secrets.has("invite") && !secrets.has("token")) return;
  const token = secrets.get("token") ?? undefined;
  const invite = /^\w{0,100}/.exec(secrets.get("invite") ?? "")?.[0] ?? ""; // A chat app may add a full stop.
  const [{ table, seat }, check] = await Promise.all([
    call(api.GET("/api/tables/{id}", atTable(id, token, { rich: true }))),
    token ? undefined : call(api.POST("/api/tables/{id}/invitation", { ...atTable(id), body: { invite } })),
  ]);
  arrivalAt(id).cutOff = check && !check.valid;
  if (check && !check.valid) return;
  rememberTable(id, { invite: table?.invite ?? invite, commitment: secrets.get("commitment") ?? table?.commitment });
  if (seat)
    rememberSeat(id, seat, {
      token,
      entropy: knownTable(id).seats[seat]?.entropy ?? secrets.get("entropy") ?? undefined,
    });
  if (token) dropSecrets();
}

/** Asks the server for this player's seats, unless one is held here, so that nobody is offered a second. */
export async function fetchOwnSeats(id: string) {
  if (onDevice || heldSeats(id).length > 0) return;
  const { firstSync, syncPlayer } = await import("../player/sync");
  await firstSync;
  if (heldSeats(id).length === 0) await syncPlayer().catch(() => {});
}

async function openFeeds(id: string): Promise<[Feed, ...Feed[]]> {
  const held = heldSeats(id);
  const attempts = await Promise.allSettled(held.map(({ token }) => Feed.open(id, token)));
  const [first, ...others] = attempts.flatMap((attempt) => (attempt.status === "fulfilled" ? [attempt.value] : []));
  const failed = attempts.find((attempt) => attempt.status === "rejected" && !isBadToken(attempt.reason));
  if (failed?.status === "rejected") {
    for (const feed of [first, ...others]) feed?.close();
    throw failed.reason;
  }
  const arrival = arrivalAt(id);
  arrival.givenAway = [];
  for (const [index, { seat, token }] of held.entries()) {
    const attempt = attempts[index];
    if (attempt?.status !== "rejected") continue;
    if (attempt.reason.why?.key === "problem.seat_given_away") arrival.givenAway.push(token);
    else if (knownTable(id).seats[seat]?.token === token) {
      arrival.lostSeat = true;
      forgetSeat(id, seat);
    }
  }
  return [first ?? (await Feed.open(id)), ...others];
}

/** Loads what a table needs once people play from several devices. */
export async function loadOnline() {
  const online = await import("../online");
  await addCatalogue(online.catalogue);
  return online;
}

/** Loads what a table needs of a game that has game nights. */
export async function loadParty() {
  const party = await import("../party");
  await addCatalogue(party.catalogue);
  return party;
}

/** Fetches a known table's client while its first view is on its way. A failure is told when the table opens. */
export function preload(id: string) {
  const { game } = knownTable(id);
  if (game) Promise.all([loadGame(game), loadCoach(game)]).catch(() => {});
}

export async function openTable(id: string): Promise<Session> {
  const edition = call(api.GET("/api/tables/{id}/edition", atTable(id)));
  edition.catch(() => {});
  const feeds = await openFeeds(id);
  const { game, commitment, started, seats, screen_key } = feeds[0].view.table;
  const apart = seats.some(({ seat, kind }) => kind === "human" && !feeds.some((feed) => feed.seat === seat));
  arrivalAt(id).waited ||= !started;
  if (!started && !feeds[0].seat && arrivalAt(id).lostSeat) rememberTable(id, { removed: true });
  try {
    const [client, components, online, party, startTalk] = await Promise.all([
      loadGame(game),
      edition,
      !started || apart ? loadOnline() : undefined,
      // Only such a game gives its players this key, and a spectator does without until the client has come.
      screen_key ? loadParty() : loadGame(game).then(({ party }) => party && loadParty()),
      loadGame(game).then(async ({ party }) => party && (await import("../talk")).loadTalk(game)),
      loadCoach(game),
    ]);
    if (feeds[0].token) rememberTable(id, { commitment, game });
    const { push, over, seat } = feeds[0].view;
    if (seat && !over && (!push || push === "gone")) void online?.renewNotices(id, push === "gone");
    const session = new Session(feeds, client, components, online, party);
    startTalk?.(session);
    return session;
  } catch (error) {
    for (const feed of feeds) feed.close();
    throw error;
  }
}

/** The link that gives a seat to another device, with what it needs to check the dice. */
export function carryingLink({ id, seat, token = "" }: Feed): string {
  const { commitment = "", seats } = knownTable(id);
  const entropy = seats[seat ?? ""]?.entropy;
  return `/t/${id}#${new URLSearchParams({ token, commitment, ...(entropy && { entropy }) })}`;
}
