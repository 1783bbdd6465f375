// Keeps this browser's name, seats and progress in step with its player on the server, whose key is in a cookie.
// Each is compared with what it was at the last exchange, so a change on either side is told from a loss.
import { api, call, type Schemas, tryHard } from "../../api/client";
import { forgetTable, heldSeats, knownTable, knownTables, rememberTable, removedTables } from "../memory";
import { merged } from "../merge";
import { keepOrHold, recall, replaceKept, whenKept } from "../storage";

/** The stored values that follow a player, each with what it is when there is none. */
const followed = {
  name: "",
  learned: [],
  "ladder.attempts": [],
  "ladder.passed": [],
  puzzles: {},
  finished: [],
  levels: {},
};
type Progress = Record<string, unknown>;

/** How things stood at the last exchange. */
interface Agreed {
  id: string;
  revision: number;
  progress: Progress;
  /** Each table's signature. */
  tables: Record<string, string>;
}

const nobody: Agreed = { id: "", revision: 0, progress: followed, tables: {} };
/** The server takes no more in one call. */
const mostTables = 50;
const mostRounds = 20;
const afterChange = 300;
const afterFailure = 10_000;

const agreed = (): Agreed => ({ ...nobody, ...recall("player", nobody) });
const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);
const isKnown = (id: string) => Object.hasOwn(knownTables.peek(), id);
const signature = (id: string) =>
  heldSeats(id)
    .map(({ seat, token }) => seat + token.slice(-8))
    .sort()
    .join();
const ownProgress = (): Progress =>
  Object.fromEntries(Object.entries(followed).map(([key, none]) => [key, recall(key, none)]));

/** What has changed here since the last exchange. */
function newsSince({ progress, tables }: Agreed) {
  const changed = Object.keys(knownTables.peek())
    .filter((id) => signature(id) !== (tables[id] ?? ""))
    .sort((a, b) => knownTable(a).at - knownTable(b).at);
  return {
    progress: same(progress, ownProgress()) ? undefined : ownProgress(),
    hide: removedTables.peek().filter((id) => !isKnown(id)),
    tables: changed.slice(0, mostTables).map((id) => ({
      id,
      commitment: knownTable(id).commitment,
      seats: heldSeats(id).map((held) => ({ ...held, entropy: knownTable(id).seats[held.seat]?.entropy })),
    })),
  };
}

function hasNews() {
  const { progress, hide, tables } = newsSince(agreed());
  return Boolean(progress) || hide.length + tables.length > 0;
}

function takeProgress(base: Progress, answer: unknown): Progress {
  const own = ownProgress();
  const stored: Progress = Object(answer);
  const theirs = Object.fromEntries(Object.entries(followed).map(([key, none]) => [key, stored[key] ?? none]));
  for (const key of Object.keys(followed)) {
    if (same(theirs[key], base[key]) || same(theirs[key], own[key])) continue;
    replaceKept(key, same(own[key], base[key]) ? theirs[key] : merged(key, own[key], theirs[key]));
  }
  return theirs;
}

function takeTables(base: Agreed["tables"], theirs: Schemas["Table"][]) {
  for (const [index, { id, seats, hidden, commitment }] of theirs.entries()) {
    // What has changed here meanwhile goes to the server first.
    if (signature(id) !== (base[id] ?? "") || (removedTables.peek().includes(id) && !isKnown(id))) continue;
    if (hidden && id in base) forgetTable(id);
    if (hidden || (seats.length === 0 && !isKnown(id))) {
      delete base[id];
      continue;
    }
    const known = knownTable(id);
    const pending = Object.entries(known.seats).filter(([, { token }]) => !token);
    const held = seats.map(({ seat, token, entropy }) => {
      const own = known.seats[seat];
      return [seat, { ...own, token, entropy: own?.entropy ?? entropy }];
    });
    const now = Object.fromEntries([...pending, ...held]);
    if (!same(now, known.seats))
      rememberTable(id, { seats: now, commitment }, known.at || Date.now() - theirs.length + index);
    base[id] = signature(id);
  }
}

/** Empties this browser of its player. With `all`, seats that never reached the server go too. */
export function dropPlayer(all: boolean) {
  const { tables } = agreed();
  for (const id of Object.keys(knownTables.peek())) if (all || signature(id) === tables[id]) forgetTable(id);
  for (const [key, none] of Object.entries(followed)) replaceKept(key, none);
  keepOrHold("player", nobody);
}

const send = (body: Schemas["News"]) => tryHard((signal) => call(api.POST("/api/player", { body, signal })));

let renew = true;
/** A browser that keeps no cookie would be a new player at every call. */
let strangers = 0;

/** How things stood, but for what the browser has lost since. That is never taken for the player's wish. */
function agreedAndKept(): Agreed {
  const before = agreed();
  for (const [key, value] of Object.entries(before.progress))
    if (recall(key, null) === null && !same(value, nobody.progress[key])) replaceKept(key, value);
  const kept = Object.entries(before.tables).filter(([id]) => isKnown(id));
  // With no revision, the server gives all again.
  const whole = kept.length === Object.keys(before.tables).length;
  return { ...before, tables: Object.fromEntries(kept), revision: whole ? before.revision : 0 };
}

async function exchange() {
  const before = agreedAndKept();
  const news = newsSince(before);
  const sent = Object.fromEntries(news.tables.map(({ id }) => [id, signature(id)]));
  const body = { id: before.id, revision: before.revision, renew, ...news };
  let answer = await send(body);
  // Another tab may just have got the next key.
  if (answer.revoked) answer = await send(body);
  if (answer.revoked) {
    dropPlayer(false);
    await send({ anew: true });
    return exchange();
  }
  renew = false;
  const known = answer.id === before.id;
  strangers = known ? 0 : strangers + 1;
  // Another tab has had a later answer.
  if (known && agreed().id === answer.id && agreed().revision > answer.revision) return;
  const base = known ? before : nobody;
  const tables = { ...base.tables, ...sent };
  const waiting = removedTables.peek().filter((id) => !isKnown(id) && !(known && news.hide.includes(id)));
  if (waiting.length < removedTables.peek().length) removedTables.value = waiting;
  takeTables(tables, answer.tables ?? []);
  const progress = answer.unchanged ? (news.progress ?? base.progress) : takeProgress(base.progress, answer.progress);
  keepOrHold("player", { id: answer.id, revision: answer.revision, progress, tables });
}

let queue: Promise<unknown> = Promise.resolve();
let timer: ReturnType<typeof setTimeout> | undefined;

/** Runs a job when no exchange is under way, and lets none begin meanwhile. */
export function alone<T>(job: () => Promise<T>): Promise<T> {
  const result = queue.then(job);
  queue = result.catch(() => {});
  return result;
}

/** Gives the server what is new here, and takes what is new there. */
export const syncPlayer = () =>
  alone(async () => {
    let rounds = 0;
    do await exchange();
    while (hasNews() && ++rounds < mostRounds && strangers < 2);
  });

function syncAfter(delay: number, wanted: () => boolean) {
  clearTimeout(timer);
  timer = setTimeout(() => {
    if (strangers < 3 && wanted()) syncPlayer().catch(() => syncAfter(afterFailure, wanted));
  }, delay);
}

/** Settles when this page's first exchange has ended, well or badly. */
export const firstSync = syncPlayer().catch(() => syncAfter(afterFailure, () => true));

whenKept((key) => {
  if (key === "tables" || key in followed) syncAfter(key === "tables" ? 0 : afterChange, hasNews);
});
document.addEventListener("visibilitychange", () => syncAfter(0, () => !document.hidden || hasNews()));
