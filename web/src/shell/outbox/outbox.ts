// Whatever was confirmed and is not yet acknowledged. It is stored first, and sent from any page until it is answered.
import { batch, effect, signal } from "@preact/signals";
import { Problem, persist, type Schemas } from "../../api/client";
import type { Phrase } from "../game";
import { knownTable } from "../memory";
import { randomHex } from "../random";
import { stored } from "../storage";
import { type Request, transmit } from "./requests";

export interface Outgoing {
  key: string;
  table: string;
  seat: string;
  request: Request;
  /** Why the server refused it. It stays until its seat has been told. */
  refusal?: Phrase;
}

export const outbox = stored<readonly Outgoing[]>("outbox", []);

/** The keys of those whose last try got no answer. */
export const stalled = signal<readonly string[]>([]);

/** Who wants the views that come as answers, by "table/seat". */
export const receivers = new Map<string, (view: Schemas["View"]) => void>();

const find = (key: string) => outbox.value.find((each) => each.key === key);

export function discard(key: string) {
  outbox.value = outbox.peek().filter((each) => each.key !== key);
}

function change(key: string, changes: Partial<Outgoing>) {
  outbox.value = outbox.peek().map((each) => (each.key === key ? { ...each, ...changes } : each));
}

/** Stores a request, and resolves to whether the server accepted it. */
export function post(table: string, seat: string, request: Request): Promise<boolean> {
  const key = randomHex(8);
  outbox.value = [...outbox.peek(), { key, table, seat, request }];
  return new Promise((resolve) => {
    const stop = effect(() => {
      const outgoing = find(key);
      if (outgoing && !outgoing.refusal) return;
      resolve(!outgoing);
      stop();
    });
  });
}

async function deliver({ key, table, seat, request }: Outgoing) {
  const token = knownTable(table).seats[seat]?.token;
  if (!token) return discard(key);
  const markStalled = (now: boolean) => {
    stalled.value = [...stalled.peek().filter((each) => each !== key), ...(now ? [key] : [])];
  };
  try {
    const { view, rest } = await persist(
      (signal) => transmit(request, { table, token, key, signal }),
      () => {
        markStalled(true);
        // Another tab may have delivered it.
        return Boolean(find(key));
      },
    );
    batch(() => {
      if (view) receivers.get(`${table}/${seat}`)?.(view);
      if (rest) change(key, { request: rest });
      else discard(key);
    });
  } catch (error) {
    const why = error instanceof Problem ? error.why : undefined;
    change(key, { refusal: why ?? { key: "ui.unreachable", text: String(error) } });
  }
  markStalled(false);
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
