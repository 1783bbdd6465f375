// The site in place of a server, so that one test runs against both.
import type { IncomingMessage, ServerResponse } from "node:http";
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

/** Where a page waits, with its engine running, while a test makes its table. */
export const waitingPage = "#/nothing-yet";

const hasEngine = (page: Page) => page.url().includes(sitePath) && !page.url().endsWith(".txt");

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
    const [port] = ports as [MessagePort];
    if (order.kind === "start") {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = ({ data }) => {
        if (data.kind === "ready") globalThis.engineWorker = this;
        port.postMessage(data);
      };
      postMessage.call(this, order, { transfer: [port2] });
    } else if (visibly && order.kind === "call" && !order.direct) void detour(order.request, port);
    else postMessage.call(this, order, ports as StructuredSerializeOptions);
  };
}

async function callEngine(request: CallRequest) {
  while (!globalThis.engineWorker) await new Promise((resolve) => setTimeout(resolve, 20));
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

  override async start() {
    this.files.elsewhere = (asked, answer) => this.answer(asked, answer);
    await this.files.start();
    this.port = this.files.port;
  }

  /** Nothing runs but the pages. */
  override async restart() {
    for (const page of this.pages.filter(hasEngine)) await page.reload();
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

  private get pages(): Page[] {
    return this.contexts.flatMap((context) => context.pages());
  }

  /** The pages' own engines answer, since one more would race their bots. A test that has no page open yet gets one. */
  private async ask(request: CallRequest) {
    for (let tries = 0; tries < 5; tries++) {
      const [latest] = this.contexts;
      if (!latest) break;
      if (!latest.pages().some(hasEngine)) {
        const page = latest.pages().find((page) => page.url() === "about:blank") ?? (await latest.newPage());
        await page.goto(this.files.url + waitingPage);
      }
      let found: Awaited<ReturnType<typeof callEngine>> | undefined;
      for (const page of this.pages.filter(hasEngine)) {
        // A page that is left meanwhile takes its engine with it.
        found = await page.evaluate(callEngine, request).catch(() => undefined);
        if (found?.status !== 404) break;
      }
      if (found) return found;
    }
    throw new Error("no page of the site answers");
  }
}
