import { afterEach, expect, test, vi } from "vitest";

afterEach(() => vi.unstubAllGlobals());

function openWith(localStorage: Pick<Storage, "getItem" | "setItem">) {
  vi.resetModules();
  vi.stubGlobal("localStorage", localStorage);
}

/** Reads and writes all that a browser keeps of its player's progress. */
async function expectAFreshStart() {
  const ladder = await import("./ladder/results");
  ladder.noteAttempt({ game: "g", step: "s", table: "t", seat: "china" });
  expect([ladder.hasPassed("g", "s"), ladder.unfinishedTable("g", "other")]).toEqual([false, undefined]);
  ladder.noteResult("t", ["china"]);
  expect(ladder.hasPassed("g", "s")).toBe(true);

  const puzzles = await import("./puzzles/progress");
  expect(puzzles.recallAttempt("g", "1")).toEqual({ moves: [], shown: false });
  puzzles.markFinished("g", "1", "solved");
  expect(puzzles.outcomeOf("g", "1")).toBe("solved");

  const next = await import("./next/results");
  expect([next.resultsBesides("t", "g"), next.usualLevel("g", ["easy"])]).toEqual([[], "novice"]);
  expect((await import("./learn/progress")).hasBegunLessons("g")).toBe(false);
  expect((await import("./report/edits")).editsOf("r")).toEqual({});
  expect((await import("./table/seen")).movesSeen("t", "china")).toBe(-1);
  expect((await import("./memory")).heldSeats("t")).toEqual([]);
  expect((await import("./outbox/outbox")).outbox.value).toEqual([]);
  expect((await import("./settings")).playerName.value.trim()).toBe("");
}

test.each(["{", "7", "true", "{}", '{"t":7}', "[null,7,{},[]]"])("storage full of %s counts as empty", async (text) => {
  openWith({ getItem: () => text, setItem() {} });
  await expectAFreshStart();
});

test("where storage is blocked or full, progress lasts as long as the page", async () => {
  const refuse = () => {
    throw new DOMException("no");
  };
  openWith({ getItem: refuse, setItem: refuse });
  await expectAFreshStart();
});

test("a spoilt entry does not take the sound ones with it", async () => {
  const attempt = { game: "g", step: "s", table: "t", seat: "china" };
  openWith({ getItem: () => JSON.stringify([null, attempt, { ...attempt, table: 7 }]), setItem() {} });
  expect((await import("./ladder/progress")).attempts.value).toEqual([attempt]);
});

test("what could not be stored joins another tab's word, and is stored once there is room", async () => {
  const kept = new Map<string, string>();
  const events = new EventTarget();
  let full = true;
  openWith({
    getItem: (key) => kept.get(key) ?? null,
    setItem(key, value) {
      if (full) throw new DOMException("full");
      kept.set(key, value);
    },
  });
  vi.stubGlobal("addEventListener", events.addEventListener.bind(events));
  vi.useFakeTimers();
  const { stored, unkeptKeys } = await import("./storage");
  const [tables, gate, name] = [stored("tables", {}), stored("gate", ""), stored("name", "")];
  [tables.value, gate.value, name.value] = [{ mine: 1 }, "this tab", "Ann"];
  expect(unkeptKeys.value).toBe(3);

  full = false;
  for (const [key, value] of [
    ["sandtable.tables", '{"theirs":2}'],
    ["sandtable.gate", '"other tab"'],
  ] as const) {
    kept.set(key, value);
    events.dispatchEvent(Object.assign(new Event("storage"), { key }));
  }
  expect([tables.value, gate.value]).toEqual([{ mine: 1, theirs: 2 }, "other tab"]);
  vi.runAllTimers();
  vi.useRealTimers();
  expect([kept.get("sandtable.tables"), kept.get("sandtable.name")]).toEqual(['{"mine":1,"theirs":2}', '"Ann"']);
  expect(unkeptKeys.value).toBe(0);
});
