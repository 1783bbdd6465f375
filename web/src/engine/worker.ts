// The worker that answers a page's calls where there is no server.
import type { CallRequest, Logs, News, Order, StoreAnswers } from "./orders";
import { download, type Program, run } from "./program";
import { Store } from "./store";

/** The page sends no other order until it hears that the engine is ready. */
let engine: { program: Program; store: Store };

async function start(url: string, length: number, tell: (news: News) => void) {
  const bytes = await download(url, (bytes) => tell({ kind: "loading", bytes })).catch(() => undefined);
  if (bytes?.length !== length) return tell({ kind: "failed", cause: "download" });
  const store = new Store((unsaved) => tell({ kind: "unsaved", unsaved }));
  await run(bytes, store, (program) => {
    engine = { program, store };
    tell({ kind: "ready" });
  }).catch(console.error);
  tell({ kind: "failed", cause: "program" });
}

function call(request: CallRequest, port: MessagePort) {
  const reply: Parameters<Program["call"]>[1] = {
    begin: (status, retryAfter) => port.postMessage({ status, retryAfter }),
    write: (part) => port.postMessage(part),
    end() {
      port.onmessage = null;
      port.postMessage(null);
    },
  };
  port.onmessage = () => reply.stop?.();
  engine.program.call(JSON.stringify(request), reply);
}

function follow(table: string, port: MessagePort) {
  const frames = new ReadableStream<string>({
    start(queue) {
      port.onmessage = ({ data }) => (data === null ? queue.close() : queue.enqueue(data));
    },
  }).getReader();
  engine.program.follow(table, {
    next: async () => (await frames.read()).value,
    write: (frame) => port.postMessage(frame),
    end: () => port.postMessage(null),
  });
}

async function importLogs(logs: Logs): Promise<StoreAnswers["import"]> {
  const counts = { added: 0, present: 0, different: 0, damaged: 0 };
  for (const [table, entries] of Object.entries(logs)) {
    const texts = Array.isArray(entries) && entries.length > 0 && entries.every((entry) => typeof entry === "string");
    counts[
      texts && engine.program.checkLog(table, entries) ? await engine.store.importLog(table, entries) : "damaged"
    ]++;
  }
  return counts;
}

addEventListener("message", async ({ data: order, ports: [port] }: MessageEvent<Order>) => {
  if (!port) return;
  if (order.kind === "start") await start(order.program, order.bytes, (news) => port.postMessage(news));
  else if (order.kind === "call") call(order.request, port);
  else if (order.kind === "follow") follow(order.table, port);
  else if (order.kind === "export") port.postMessage(await engine.store.exportLogs());
  else if (order.kind === "import") port.postMessage(await importLogs(order.logs));
  else port.postMessage(await engine.store.delete(order.table));
});
