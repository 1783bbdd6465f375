import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { binary } from "./build";

/** The real binary, on a free port of loopback, with a database of its own. */
export class Server {
  port = 0;
  private readonly folder = mkdtempSync(join(tmpdir(), "sandtable-e2e-"));
  private process: ChildProcess | undefined;

  /** With one seed, the same set-up and the same moves always give the same game. */
  constructor(
    private readonly seed = 1,
    private readonly limits = ["--no-rate-limits"],
  ) {}

  get database(): string {
    return join(this.folder, "tables.db");
  }

  get url(): string {
    return `http://127.0.0.1:${this.port}`;
  }

  /** Starts it, on the same port as before if it has run already. */
  async start() {
    if (this.process) return;
    const flags = ["--listen", `127.0.0.1:${this.port}`, "--db", this.database];
    const env = { ...process.env, SANDTABLE_TEST_SEED: String(this.seed) };
    const child = spawn(binary, ["serve", ...flags, ...this.limits, "--no-browser"], { env });
    this.process = child;
    let output = "";
    this.port = await new Promise((resolve, reject) => {
      child.stderr.on("data", (text) => (output += text));
      child.stdout.on("data", (text) => {
        const port = /http:\/\/[\w.]+:(\d+)/.exec(String(text))?.[1];
        if (port) resolve(Number(port));
      });
      child.on("error", reject);
      child.on("exit", () => reject(new Error(`the server stopped:\n${output}`)));
    });
  }

  /** Kills it without warning. */
  async stop() {
    const child = this.process;
    this.process = undefined;
    if (child?.kill("SIGKILL")) await once(child, "exit");
  }

  async restart() {
    await this.stop();
    await this.start();
  }

  async remove() {
    await this.stop();
    rmSync(this.folder, { recursive: true });
  }

  /** Calls the API: a POST if there is a body. */
  async call<T>(path: string, body?: unknown, token?: string, method = body ? "POST" : "GET"): Promise<T> {
    const headers = {
      "Content-Type": "application/json",
      Connection: "close",
      ...(token && { Authorization: `Bearer ${token}` }),
    };
    const response = await fetch(this.url + path, { method, headers, body: JSON.stringify(body) });
    if (!response.ok) throw new Error(`${method} ${path}: ${response.status} ${await response.text()}`);
    return (await response.json()) as T;
  }
}
