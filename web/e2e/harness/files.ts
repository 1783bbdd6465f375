import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";

export const sitePath = "/club/sandtable/";

/** A plain server knows no more types than these. */
const types: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".txt": "text/plain",
};

/** Serves a folder under a sub-path, with no rewrite rule and no header but a file's type and its compression. */
export class FileServer {
  /** Whether it compresses text, as GitHub Pages does. */
  compresses = false;
  /** Answers what is outside the site. */
  elsewhere = (_: IncomingMessage, answer: ServerResponse): unknown => answer.writeHead(404).end();
  /** May change a file on its way, or withhold it. */
  rewrite = (_name: string, content: Buffer): Buffer | undefined | Promise<Buffer | undefined> => content;
  port = 0;

  private readonly http = createServer(async (asked, answer) => {
    const { pathname } = new URL(asked.url ?? "", "http://host");
    if (!pathname.startsWith(sitePath)) return this.elsewhere(asked, answer);
    const name = pathname.slice(sitePath.length) || "index.html";
    const found = await readFile(join(this.folder, name)).catch(() => undefined);
    const content = found && (await this.rewrite(name, found));
    if (!content) return answer.writeHead(404).end();
    const type = types[extname(name)];
    answer.setHeader("Content-Type", type ?? "application/octet-stream");
    if (type && this.compresses) answer.setHeader("Content-Encoding", "gzip").end(gzipSync(content));
    else answer.end(content);
  });

  constructor(public folder: string) {}

  get url(): string {
    return `http://127.0.0.1:${this.port}${sitePath}`;
  }

  /** Starts it, on the same port as before if it has run already. */
  async start() {
    if (this.http.listening) return;
    await once(this.http.listen(this.port, "127.0.0.1"), "listening");
    this.port = (this.http.address() as AddressInfo).port;
  }

  async stop() {
    if (!this.http.listening) return;
    this.http.close().closeAllConnections();
    await once(this.http, "close");
  }
}
