import { beforeEach, expect, test, vi } from "vitest";
import { deadAfter, LiveSocket, pingAfter } from "./socket";

/** A socket whose far end is the test. */
class Wire {
  static OPEN = 1;
  static all: Wire[] = [];
  readyState = 0;
  sent: unknown[] = [];
  onopen?: () => void;
  onclose?: () => void;
  onmessage?: (message: { data: string }) => void;
  constructor() {
    Wire.all.push(this);
  }
  send(text: string) {
    this.sent.push(JSON.parse(text));
  }
  close() {
    this.readyState = 3;
  }
  accept(version: number) {
    this.readyState = Wire.OPEN;
    this.onopen?.();
    this.push({ version, table: {} });
  }
  push(frame: object) {
    this.onmessage?.({ data: JSON.stringify(frame) });
  }
}

const wire = () => Wire.all.at(-1) as Wire;
let heard: { version: number; online?: boolean; refused?: number };
let socket: LiveSocket;

beforeEach(() => {
  vi.useFakeTimers();
  vi.clearAllTimers();
  vi.stubGlobal("WebSocket", Wire);
  Wire.all = [];
  heard = { version: 0 };
  socket = new LiveSocket("ws://table", {
    greeting: () => ({ since: heard.version }),
    view: ({ version }) => (heard.version = version),
    online: (online) => (heard.online = online),
    refused: ({ status }) => (heard.refused = status),
  });
  wire().accept(7);
});

test("after a break it resumes from the last version", () => {
  wire().onclose?.();
  expect(heard.online).toBe(false);
  vi.advanceTimersToNextTimer();
  wire().accept(9);
  expect(wire().sent).toEqual([{ since: 7 }]);
  expect(heard).toEqual({ version: 9, online: true });
});

test("a quiet connection that answers pings is kept", () => {
  for (let round = 0; round < 3; round++) {
    vi.advanceTimersByTime(pingAfter);
    wire().push({ pong: 1 });
  }
  expect(Wire.all).toHaveLength(1);
  expect(wire().sent).toHaveLength(4);
});

test("a connection that died without a word is replaced", () => {
  vi.advanceTimersByTime(pingAfter + deadAfter);
  expect(heard.online).toBe(false);
  vi.advanceTimersToNextTimer();
  expect(Wire.all.map((each) => each.readyState)).toEqual([3, 0]);
});

test("checking again and again does not put off noticing that", () => {
  for (let second = 0; second < deadAfter / 1000; second++) {
    socket.check();
    vi.advanceTimersByTime(1000);
  }
  expect(heard.online).toBe(false);
});

test("it keeps trying a server that stays down, but slowly", () => {
  const began = Date.now();
  while (Wire.all.length < 30) {
    wire().onclose?.();
    vi.advanceTimersToNextTimer();
  }
  expect(Date.now() - began).toBeGreaterThan(60_000);
  expect(Date.now() - began).toBeLessThan(150_000);
});

test("a spectator's view, sent before a slow greeting arrived, is ignored", () => {
  wire().push({ version: 8 });
  expect(heard.version).toBe(7);
});

test("a bad token ends it for good", () => {
  wire().push({ problem: { status: 401, detail: "" } });
  socket.check();
  vi.runAllTimers();
  expect(heard.refused).toBe(401);
  expect(Wire.all).toHaveLength(1);
});
