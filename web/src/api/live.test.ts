import { beforeEach, expect, test, vi } from "vitest";
import { answerWithin, deadAfter, LiveSocket, pingAfter } from "./live";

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
    this.push({ version, steps: [], table: { now: new Date(0).toJSON() } });
  }
  push(frame: object) {
    this.onmessage?.({ data: JSON.stringify({ state: [{}], legal: [], ...frame }) });
  }
}

const wire = () => Wire.all.at(-1) as Wire;
let heard: { version: number; online?: boolean; refused?: number };
let socket: LiveSocket;
let latest: object;

beforeEach(() => {
  vi.useFakeTimers();
  vi.clearAllTimers();
  vi.stubGlobal("WebSocket", Wire);
  vi.stubGlobal("location", { origin: "http://host" });
  Wire.all = [];
  heard = { version: 0 };
  socket = new LiveSocket("id", {
    greeting: () => ({ since: heard.version }),
    view: (view) => {
      heard.version = view.version;
      latest = view;
    },
    online: (online) => (heard.online = online),
    refused: ({ status }) => (heard.refused = status),
  });
  wire().accept(7);
});

test("legal moves come as edits to the list as it was sent, and are handed on sorted", () => {
  wire().push({ version: 8, steps: [], legal: ["d", "c", "b", "a"] });
  wire().push({ version: 9, steps: [], legal: [1, -1, "end", 1] });
  expect(latest).toMatchObject({ legal: ["b", "d", "end"] });
});

test("after a break it resumes from the last version", () => {
  wire().onclose?.();
  expect(heard.online).toBe(false);
  vi.advanceTimersToNextTimer();
  wire().accept(9);
  expect(wire().sent).toEqual([{ since: 7, rich: true, compact: true }]);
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

test("a compact view is completed from the one before, with the server's clock moved on", () => {
  const room = { table: { id: "id", now: new Date(0).toJSON() }, chat: ["hello"], preferences: { forced: true } };
  wire().push({ version: 7, steps: [], state: [{ a: 0, b: 0 }], help: [{ c: 0, d: 0 }], ...room });
  vi.advanceTimersByTime(3000);
  wire().push({
    version: 8,
    moves: 2,
    state: { b: [2] },
    help: { c: [3] },
    steps: [{ n: 1, state: { a: [1] } }, { n: 2 }],
  });
  expect(latest).toEqual({
    ...room,
    legal: [],
    table: { id: "id", now: new Date(3000).toJSON() },
    version: 8,
    moves: 2,
    state: { a: 1, b: 2 },
    help: { c: 3, d: 0 },
    steps: [
      { n: 1, state: { a: 1, b: 0 } },
      { n: 2, state: { a: 1, b: 2 } },
    ],
  });
});

test("a move is answered only by the view that names it", async () => {
  const answered = vi.fn();
  void socket.move({ version: 7, move: "end" }).then(answered);
  expect(wire().sent.at(-1)).toEqual({ version: 7, move: "end", move_id: 1 });
  wire().push({ version: 8, steps: [] });
  await vi.advanceTimersByTimeAsync(1);
  expect(answered).not.toBeCalled();
  wire().push({ version: 8, steps: [], answers: 1 });
  await vi.advanceTimersByTimeAsync(1);
  expect(answered).toBeCalledWith(true);
});

test.for([
  ["a refusal", () => wire().push({ problem: { status: 409 }, answers: 1 })],
  ["a lost connection", () => wire().onclose?.()],
  ["silence", () => vi.advanceTimersByTime(answerWithin)],
] as const)("after %s a move is left to be sent another way", async ([, mishap]) => {
  const answered = socket.move({ version: 7, move: "end" });
  mishap();
  expect(await answered).toBe(false);
});

test("no move is trusted to a connection in doubt", async () => {
  socket.check();
  expect(await socket.move({ version: 7, move: "end" })).toBe(false);
  expect(wire().sent.at(-1)).toEqual({ ping: 1 });
});
