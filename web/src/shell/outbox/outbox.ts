// Whatever was confirmed and is not yet acknowledged. It is stored first, and sent from any page until it is answered.
import { batch, effect, signal } from "@preact/signals";
import { Problem, persist } from "../../api/client";
import type { Phrase } from "../game";
import { knownTable } from "../memory";
import { randomHex } from "../random";
import { hasTexts, storedList } from "../storage";
import { type OpenSeat, type Request, transmit } from "./requests";

export interface Outgoing {
  key: string;
  table: string;
  seat: string;
  request: Request;
  /** Why the server refused it. It stays until its seat has been told. */
  refusal?: Phrase;
  /** The page that it came from may yet withdraw it. If that page says nothing, it is sent. */
  held?: boolean;
}

const isSound = (entry: unknown) =>
  hasTexts("key", "table", "seat")(entry) && hasTexts("kind")((entry as Outgoing).request);

export const outbox = storedList<Outgoing>("outbox", isSound);

/** Those whose last try failed: with the server's reason if it put them off, or none if it did not answer. */
export const stalled = signal<readonly { key: string; why?: Phrase }[]>([]);

/** By "table/seat". */
export const openSeats = new Map<string, OpenSeat>();

const find = (key: string) => outbox.value.find((each) => each.key === key);

export function discard(key: string) {
  outbox.value = outbox.peek().filter((each) => each.key !== key);
}

function change(key: string, changes: Partial<Outgoing>) {
  outbox.value = outbox.peek().map((each) => (each.key === key ? { ...each, ...changes } : each));
}

/** How many milliseconds a request is held at most. */
export const longestHold = 3000;

/** Stores a request, and resolves to whether the server accepted it. An `objection` that comes true withdraws it. */
export async function post(
  table: string,
  seat: string,
  request: Request,
  objection?: Promise<boolean>,
): Promise<boolean> {
  const key = randomHex(8);
  outbox.value = [...outbox.peek(), { key, table, seat, request, held: objection && true }];
  if (objection && (await objection)) {
    discard(key);
    return false;
  }
  if (objection) change(key, { held: undefined });
  return new Promise((resolve) => {
    const stop = effect(() => {
      const outgoing = find(key);
      if (outgoing && !outgoing.refusal) return;
      resolve(!outgoing);
      // It may be settled already, before `stop` has its value.
      queueMicrotask(() => stop());
    });
  });
}

/** Waits until a request is released or withdrawn, or has been held long enough. */
function hold(key: string): Promise<void> {
  const timer = setTimeout(() => change(key, { held: undefined }), longestHold);
  let stop = () => {};
  return new Promise<void>((resolve) => {
    stop = effect(() => {
      if (!find(key)?.held) resolve();
    });
  }).then(() => {
    stop();
    clearTimeout(timer);
  });
}

const reasonOf = (failure: unknown) => (failure instanceof Problem ? failure.why : undefined);

async function deliver({ key, table, seat, request, held }: Outgoing) {
  // The queue brings it back, if it is still there.
  if (held) return hold(key);
  const token = knownTable(table).seats[seat]?.token;
  if (!token) return discard(key);
  const open = () => openSeats.get(`${table}/${seat}`);
  const otherStalled = () => stalled.peek().filter((each) => each.key !== key);
  try {
    const { view, rest } = await persist(
      (signal) => transmit(request, { table, token, key, signal, open: open() }),
      (_, failure) => {
        stalled.value = [...otherStalled(), { key, why: reasonOf(failure) }];
        // Another tab may have delivered it.
        return Boolean(find(key));
      },
    );
    batch(() => {
      if (view) open()?.accept(view);
      if (rest) change(key, { request: rest });
      else discard(key);
    });
  } catch (error) {
    change(key, { refusal: reasonOf(error) ?? { key: "ui.unreachable", text: String(error) } });
  }
  stalled.value = otherStalled();
}

// A table's moves go in order, and so does its chat, but neither waits for the other.
const busyQueues = signal<readonly string[]>([]);
effect(() => {
  for (const outgoing of outbox.value) {
    const queue = `${outgoing.table}/${outgoing.request.kind === "chat"}`;
    if (outgoing.refusal || busyQueues.value.includes(queue)) continue;
    busyQueues.value = [...busyQueues.value, queue];
    void Promise.resolve(outgoing)
      .then(deliver)
      .finally(() => (busyQueues.value = busyQueues.peek().filter((each) => each !== queue)));
  }
});
