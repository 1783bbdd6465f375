// How a call travels: to the server, or to an engine on this device.

/** scripts/site puts this element in its pages. It says where the engine is. */
export const engineElement = globalThis.document?.getElementById("engine");

export const onDevice = Boolean(engineElement);

/** As much of a WebSocket as a live connection needs. */
export interface Socket {
  readonly readyState: number;
  onopen: ((event: never) => void) | null;
  onmessage: ((message: MessageEvent<string>) => void) | null;
  onclose: ((event: never) => void) | null;
  send(frame: string): void;
  close(): void;
}

/** With no server, `startEngine` replaces both before the first call. */
export const transport = {
  fetch: (request: Request) => fetch(request),
  follow: (table: string): Socket =>
    new WebSocket(`${location.origin.replace(/^http/, "ws")}/api/tables/${table}/live`),
};
