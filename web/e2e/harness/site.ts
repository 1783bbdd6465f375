// The site in place of a server, so that one test runs against both.
import { readFileSync } from "node:fs";
import type { IncomingMessage, ServerResponse } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import type { BrowserContext, Page } from "@playwright/test";
import type { CallHead, CallRequest, Order } from "../../src/engine/orders";
import { siteFolder } from "./build";
import { FileServer, sitePath } from "./files";
import { Server } from "./server";

declare global {
  /** The page's engine, once it is ready. */
  var engineWorker: Worker | undefined;
}

/** Notes a page's engine. With `visibly`, its calls take a detour over HTTP, where a test can count or delay them. */
function watchEngine(visibly: boolean) {
  const { postMessage } = Worker.prototype;
  async function detour({ method, path, query, headers, body }: CallRequest, port: MessagePort) {
    const stop = new AbortController();
    port.onmessage = () => stop.abort();
    const address = [path, String(new URLSearchParams(query))].filter(Boolean).join("?");
    try {
      const answer = await fetch(address, { method, headers, body: body || undefined, signal: stop.signal });
      port.postMessage({ status: answer.status, retryAfter: Number(answer.headers.get("Retry-After")) });
      port.postMessage(await answer.text());
    } catch {
      port.postMessage({ status: 502, retryAfter: 0 });
    }
    port.postMessage(null);
  }
  Worker.prototype.postMessage = function (order: Order & { direct?: boolean }, ports) {
    if (order.kind !== "start") globalThis.engineWorker = this;
    const [port] = ports as MessagePort[];
    if (visibly && order.kind === "call" && !order.direct && port) void detour(order.request, port);
    else postMessage.call(this, order, ports as StructuredSerializeOptions);
  };
}

function startEngine({ script, program }: { script: string; program: string }) {
  const worker = new Worker(script);
  const { port1, port2 } = new MessageChannel();
  worker.postMessage({ kind: "start", program: new URL(program, location.href).href }, [port2]);
  return new Promise<void>((resolve, reject) => {
    port1.onmessage = ({ data }) => {
      if (data.kind === "failed") reject(new Error(data.cause));
      if (data.kind !== "ready") return;
      globalThis.engineWorker = worker;
      resolve();
    };
  });
}

function callEngine(request: CallRequest) {
  if (!globalThis.engineWorker) return;
  const { port1, port2 } = new MessageChannel();
  globalThis.engineWorker.postMessage({ kind: "call", request, direct: true }, [port2]);
  return new Promise<CallHead & { body: string }>((resolve) => {
    const answer = { status: 0, retryAfter: 0, body: "" };
    port1.onmessage = ({ data }) => {
      if (data === null) resolve(answer);
      else if (typeof data === "string") answer.body += data;
      else Object.assign(answer, data);
    };
  });
}

/** A test's own calls reach the engine in its browser. An address that it types, such as /t/ID, leads into the site. */
export class Site extends Server {
  readonly files = new FileServer(siteFolder);
  /** What pages asked for outside the site's folder. */
  strays: string[] = [];
  /** The latest first. */
  private contexts: BrowserContext[] = [];
  private readonly spareTabs = new Map<BrowserContext, Promise<Page>>();

  override async start() {
    this.files.elsewhere = (asked, answer) => this.answer(asked, answer);
    await this.files.start();
    this.port = this.files.port;
  }

  /** Nothing runs but the pages. */
  override async restart() {
    for (const page of this.contexts.flatMap((context) => context.pages())) {
      if (!page.url().endsWith(".txt")) await page.reload();
    }
  }

  override stop() {
    return this.files.stop();
  }

  async serve(context: BrowserContext, visibly: boolean) {
    this.contexts.unshift(context);
    await context.addInitScript(watchEngine, visibly);
  }

  /** Forgets a test's browsers. */
  reset() {
    this.contexts = [];
    this.strays = [];
    this.spareTabs.clear();
  }

  private async answer(asked: IncomingMessage, answer: ServerResponse) {
    const { pathname, search, searchParams } = new URL(asked.url ?? "", "http://host");
    if (pathname.startsWith("/api/")) {
      const { method = "GET", headers } = asked;
      const request = { method, path: pathname, query: Object.fromEntries(searchParams), body: await text(asked) };
      const got = await this.ask({ ...request, headers: { authorization: headers.authorization ?? "" } }).catch(
        (error) => ({ status: 502, body: String(error) }),
      );
      answer.writeHead(got.status, { "Content-Type": "application/json" }).end(got.body);
    } else if (asked.headers["sec-fetch-site"] === "none") {
      const inside = pathname.endsWith(".txt") ? pathname.slice(1) : `#${pathname}${search}`;
      answer.writeHead(302, { Location: sitePath + inside }).end();
    } else {
      if (pathname !== "/favicon.ico") this.strays.push(pathname);
      answer.writeHead(404).end();
    }
  }

  /** A page's own engine comes first, so that two engines' bots never race for a move. */
  private async ask(request: CallRequest) {
    for (const page of this.contexts.flatMap((context) => context.pages())) {
      if (page.url().endsWith(".txt")) continue;
      // A page that is left meanwhile takes its engine with it. Only a move is not asked for again.
      const answer = await page.evaluate(callEngine, request).catch((error) => {
        if (/\/(moves|undo)$/.test(request.path)) throw error;
      });
      if (answer && answer.status !== 404) return answer;
    }
    const [context] = this.contexts;
    if (!context) throw new Error("the site has no browser to run in");
    const spare = this.spareTabs.get(context) ?? this.openSpareTab(context);
    this.spareTabs.set(context, spare);
    return (await (await spare).evaluate(callEngine, request)) ?? { status: 502, body: "no engine" };
  }

  private async openSpareTab(context: BrowserContext): Promise<Page> {
    const page = await context.newPage();
    await page.goto(`${this.files.url}licences.txt`);
    const engine = /id="engine"[^>]*>(.*?)</.exec(readFileSync(join(siteFolder, "index.html"), "utf8"))?.[1];
    await page.evaluate(startEngine, JSON.parse(engine ?? ""));
    return page;
  }
}
