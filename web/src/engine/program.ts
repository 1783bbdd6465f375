// Fetches and runs cmd/engine.
import { ZSTDDecoder } from "zstddec";
import type { Store } from "./store";

/** scripts/site puts Go's own script, which defines this, before the worker's. */
declare const Go: new () => { importObject: WebAssembly.Imports; run(instance: WebAssembly.Instance): Promise<void> };

/** What internal/worker/browser_js.go exports. */
export interface Program {
  /** It sets `stop` on the reply. */
  call(
    request: string,
    reply: { begin(status: number, retryAfter: number): void; write(part: string): void; end(): void; stop?(): void },
  ): void;
  follow(table: string, peer: { next(): Promise<string | undefined>; write(frame: string): void; end(): void }): void;
  checkLog(table: string, entries: string[]): boolean;
}

export async function download(url: string, progress: (bytes: number) => void): Promise<Uint8Array> {
  const answer = await fetch(url);
  if (!answer.ok || !answer.body) throw new Error(`HTTP ${answer.status}`);
  const reader = answer.body.getReader();
  const parts: Uint8Array[] = [];
  let bytes = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    parts.push(part.value);
    bytes += part.value.length;
    progress(bytes);
  }
  // In a page from a file, WebKit lets no worker read a Blob.
  const whole = new Uint8Array(bytes);
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

/** Settles only when the program has stopped, which it never should. It comes compressed, since a host may compress nothing. */
export async function run(compressed: Uint8Array, store: Store, started: (program: Program) => void) {
  const decoder = new ZSTDDecoder();
  await decoder.init();
  const bytes = decoder.decode(compressed);
  const go = new Go();
  Object.assign(globalThis, { sandtable: { store, started } });
  await go.run((await WebAssembly.instantiate(bytes as BufferSource, go.importObject)).instance);
}
