import { once } from "node:events";
import { createServer, request } from "node:http";
import { type AddressInfo, connect } from "node:net";
import { pipeline } from "node:stream";
import { text } from "node:stream/consumers";

/** Runs before the page's own scripts. It keeps what goes wrong, over reloads too. */
function watch() {
  const note = (fault: string) => {
    sessionStorage.faults = `${sessionStorage.faults ?? ""}${fault}\n`;
  };
  addEventListener("error", ({ message, error }) => note(`${message} ${error?.stack}`));
  addEventListener("unhandledrejection", ({ reason }) => note(`${reason} ${reason?.stack}`));
  addEventListener("securitypolicyviolation", (event) => note(`${event.violatedDirective}: ${event.blockedURI}`));
  localStorage["sandtable.pace"] ??= '"instant"';
  localStorage["sandtable.coach.warnings"] ??= "false";
}

/** Changes a script or a style sheet on its way to the browser. */
export type Rewrite = (source: string) => string;

/** Stands between a browser and the server, to put `watch` in each page: WebDriver cannot report a page's errors. */
export async function startRelay(serverPort: number, rewrite: Rewrite = (source) => source) {
  const relay = createServer((asked, answer) => {
    if (asked.url === "/watch.js") return answer.setHeader("Content-Type", "text/javascript").end(`(${watch})()`);
    const headers = { ...asked.headers, "accept-encoding": "identity" };
    const onward = request({ host: "127.0.0.1", port: serverPort, method: asked.method, path: asked.url, headers });
    onward.on("response", async (given) => {
      const kind = /html|css|javascript/.exec(given.headers["content-type"] ?? "")?.[0];
      if (kind) delete given.headers["content-length"];
      answer.writeHead(given.statusCode ?? 502, given.headers).flushHeaders();
      if (!kind) return given.on("error", () => answer.destroy()).pipe(answer);
      const body = await text(given).catch(() => "");
      answer.end(kind === "html" ? body.replace("<title>", '<script src="/watch.js"></script>$&') : rewrite(body));
    });
    asked.pipe(onward).on("error", () => answer.destroy());
    answer.on("close", () => answer.writableEnded || onward.destroy());
  });
  relay.on("upgrade", (asked, socket) => {
    const onward = connect(serverPort, "127.0.0.1");
    const headers = Object.entries(asked.headers).map(([name, value]) => `${name}: ${value}\r\n`);
    onward.write(`GET ${asked.url} HTTP/1.1\r\n${headers.join("")}\r\n`);
    pipeline(socket, onward, socket, () => {});
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(relay.address() as AddressInfo).port}`,
    stop: () => relay.close().closeAllConnections(),
  };
}
