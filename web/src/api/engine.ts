// The engine in this page's worker, behind the same calls as a server.
import { signal } from "@preact/signals";
import type { CallHead, News, Order, StoreAnswers, StoreOrder } from "../engine/orders";
import { Problem } from "./client";
import { engineElement, type Socket, transport } from "./transport";

/** `script` is the worker's address, or in the one-file page `source` is its text. */
const files: { script?: string; source?: string; program: string; bytes: number } = JSON.parse(
  engineElement?.textContent ?? "{}",
);

export const isOneFile = files.source !== undefined;

/** The share of the engine that has arrived, while it is being started. */
export const loading = signal<number | null>(null);

/** Whether some game is ahead of what the browser has stored. */
export const unsaved = signal(false);

interface Engine {
  worker: Worker;
  /** Aborted, with the problem, when the engine has stopped. */
  life: AbortSignal;
}

let engine: Promise<Engine> | undefined;

function send<Answer>(worker: Worker, order: Order, answered: (answer: Answer) => void): MessagePort {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data }) => answered(data);
  worker.postMessage(order, [port2]);
  return port1;
}

function launch(resolve: (engine: Engine) => void, reject: (problem: Problem) => void) {
  const worker = new Worker(
    files.script ?? URL.createObjectURL(new Blob([files.source ?? ""], { type: "text/javascript" })),
  );
  const life = new AbortController();
  function fail(cause: string) {
    const problem = new Problem({
      status: 503,
      title: "",
      detail: cause,
      why: { key: `engine.${cause}`, text: cause },
    });
    worker.terminate();
    // The next call starts another.
    engine = undefined;
    loading.value = null;
    unsaved.value = false;
    life.abort(problem);
    reject(problem);
  }
  // A script that did not arrive gives a plain event.
  worker.onerror = (event) => fail(event instanceof ErrorEvent ? "program" : "download");
  loading.value = 0;
  const program = isOneFile ? files.program : new URL(files.program, location.href).href;
  send<News>(worker, { kind: "start", program, bytes: files.bytes }, (news) => {
    if (news.kind === "loading") loading.value = news.bytes / files.bytes;
    else if (news.kind === "unsaved") unsaved.value = news.unsaved;
    else if (news.kind === "failed") fail(news.cause);
    else {
      loading.value = null;
      resolve({ worker, life: life.signal });
    }
  });
}

export function readyEngine(): Promise<Engine> {
  engine ??= new Promise(launch);
  return engine;
}

/** Calls `stopped` if any of the signals is aborted, until the result is called. */
function onAbort(signals: AbortSignal[], stopped: (reason: unknown) => void): () => void {
  const listener = ({ target }: Event) => stopped((target as AbortSignal).reason);
  for (const each of signals) each.addEventListener("abort", listener);
  return () => {
    for (const each of signals) each.removeEventListener("abort", listener);
  };
}

async function call(asked: Request): Promise<Response> {
  const [{ worker, life }, body] = await Promise.all([readyEngine(), asked.text()]);
  asked.signal.throwIfAborted();
  const url = new URL(asked.url);
  const request = {
    method: asked.method,
    path: url.pathname,
    query: Object.fromEntries(url.searchParams),
    headers: Object.fromEntries(asked.headers),
    body,
  };
  return new Promise((resolve, reject) => {
    let parts: ReadableStreamDefaultController<Uint8Array>;
    const stream = new ReadableStream({ start: (queue) => (parts = queue), cancel: () => hangUp() });
    const port = send<CallHead | string | null>(worker, { kind: "call", request }, (answer) => {
      if (typeof answer === "string") parts.enqueue(new TextEncoder().encode(answer));
      else if (answer) {
        const headers = answer.retryAfter > 0 ? { "Retry-After": String(answer.retryAfter) } : undefined;
        resolve(new Response(stream, { status: answer.status, headers }));
      } else {
        parts.close();
        hangUp();
      }
    });
    const forget = onAbort([life, asked.signal], (reason) => {
      reject(reason);
      parts.error(reason);
      hangUp();
    });
    function hangUp() {
      forget();
      port.onmessage = null;
      port.postMessage(null);
      port.close();
    }
  });
}

function follow(table: string): Socket {
  const socket: Socket & { readyState: number } = {
    readyState: WebSocket.CONNECTING,
    onopen: null,
    onmessage: null,
    onclose: null,
    send() {},
    close: () => (socket.readyState = WebSocket.CLOSED),
  };
  const lost = () => socket.onclose?.(undefined as never);
  readyEngine().then(({ worker, life }) => {
    if (socket.readyState === WebSocket.CLOSED) return;
    const port = send<string | null>(worker, { kind: "follow", table }, (data) =>
      data === null ? lost() : socket.onmessage?.(new MessageEvent("message", { data })),
    );
    const forget = onAbort([life], lost);
    socket.send = (frame) => port.postMessage(frame);
    socket.close = () => {
      forget();
      port.postMessage(null);
      port.close();
    };
    socket.readyState = WebSocket.OPEN;
    socket.onopen?.(undefined as never);
  }, lost);
  return socket;
}

/** Asks something of the store of games, which no route offers. */
export async function askStore<O extends StoreOrder>(order: O): Promise<StoreAnswers[O["kind"]]> {
  const { worker, life } = await readyEngine();
  return new Promise((resolve, reject) => {
    const forget = onAbort([life], reject);
    const port = send<StoreAnswers[O["kind"]]>(worker, order, (answer) => {
      forget();
      port.close();
      resolve(answer);
    });
  });
}

/** Sends every call to the engine from now on. */
export function startEngine() {
  Object.assign(transport, { fetch: call, follow });
}
