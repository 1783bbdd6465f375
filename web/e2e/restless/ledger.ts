// Sets what was tapped against what was sent, and that against what the server has stored.
import type { Page } from "@playwright/test";
import { expect, type Schemas, type Seated, type Server } from "../harness";
import type { BoardReader } from "./board";

/** A click that the product acted on. */
export interface Click {
  /** Counts gestures: both halves of a double tap have the same. */
  gesture: number;
  seat: string;
  /** The words on its button. */
  words: string;
  /** What the board showed, if the click was on it or on its question. */
  shown?: unknown;
}

interface Sent {
  seat: string;
  version: number;
  /** Absent for an undo. */
  move?: string;
  continues?: boolean;
  /** The clicks so far. */
  clicks: Click[];
  hint: string[][];
}

const followsHint = ({ words }: Click) => words === "Do it" || words === "Whole plan";

/** One click and the moves that came of it, each at its place in the game. */
interface Deed {
  click: Click;
  moves: string[];
}

/** Runs in the page. On the site a move goes by a message port, which cannot be watched from outside. */
export function reportEngineMoves() {
  const { postMessage } = MessagePort.prototype;
  const tokens = new WeakMap<MessagePort, string>();
  MessagePort.prototype.postMessage = function (text, options) {
    if (/"compact":true|"move_id"/.test(String(text))) {
      const frame = JSON.parse(text);
      if (frame.compact) tokens.set(this, frame.token);
      else console.debug(`move ${JSON.stringify({ ...frame, token: tokens.get(this) })}`);
    }
    postMessage.call(this, text, options as StructuredSerializeOptions);
  };
}

export class Ledger {
  readonly clicks: Click[] = [];
  movesChecked = 0;
  /** The moves that should be stored, by their index, and where each action begins. */
  private readonly stored = new Map<number, { seat: string; move: string; continues: boolean }>();
  private readonly known = new Set<string>();
  private readonly unchecked: Sent[] = [];
  private readonly lastDeeds = new Map<string, Deed>();
  private readonly said: string[] = [];
  /** The moves of each step of the latest hint. */
  private hint: string[][] = [];

  constructor(
    page: Page,
    private readonly server: Server,
    private readonly table: Seated,
    private readonly reader: BoardReader,
    private readonly components: Schemas["Components"],
  ) {
    page.on("request", (request) => {
      if (!new RegExp(`/api/tables/${table.id}/(moves|undo)\\?`).test(request.url())) return;
      this.note(request.headers().authorization?.replace("Bearer ", ""), request.postDataJSON());
    });
    page.on("websocket", (socket) => {
      let token: string | undefined;
      socket.on("framesent", ({ payload }) => {
        const frame = JSON.parse(String(payload));
        token ??= frame.token;
        if (frame.move && socket.url().includes(table.id)) this.note(token, frame);
      });
    });
    page.on("console", (line) => {
      if (!line.text().startsWith("move ")) return;
      const frame = JSON.parse(line.text().slice("move ".length));
      this.note(frame.token, frame);
    });
    page.on("response", async (response) => {
      if (!response.url().endsWith("/hint")) return;
      const { steps = [] }: Partial<Schemas["Hint"]> = await response.json().catch(() => ({}));
      this.hint = steps.map(({ moves }) => moves);
    });
  }

  /** Whether something was sent that has not been checked. */
  get open(): boolean {
    return this.unchecked.length > 0;
  }

  expectLine(text: string) {
    this.said.push(text);
  }

  /** Call it with the network whole. */
  async check() {
    const deeds = new Set<Deed>();
    for (let sent = this.unchecked.shift(); sent; sent = this.unchecked.shift()) {
      if (sent.move) deeds.add(await this.checkMove(sent, sent.move));
      else await this.checkUndo(sent);
    }
    for (const { click, moves } of deeds) {
      if (!followsHint(click)) expect(this.reader.mismatch(click.shown, moves, this.components)).toBeNull();
    }
    for (const seat of new Set([...this.stored.values()].map(({ seat }) => seat))) {
      const { steps } = await this.call<Schemas["History"]>(seat, "/history?brief=true");
      const own = [...this.stored].filter(([, each]) => each.seat === seat);
      expect(
        own.map(([index]) => steps[index]?.move),
        "the moves stored",
      ).toEqual(own.map(([, { move }]) => move));
    }
    const chat = async () => (await this.table.view()).chat?.map(({ text }) => text);
    await expect.poll(chat, { message: "each line is said once" }).toEqual(this.said.slice(-100));
  }

  private note(token: string | undefined, { version, move, continues }: Pick<Sent, "version" | "move" | "continues">) {
    const seat = Object.keys(this.table.tokens).find((each) => this.table.tokens[each] === token) ?? "";
    const key = [seat, version, move].join();
    if (this.known.has(key)) return;
    this.known.add(key);
    this.unchecked.push({ seat, version, move, continues, clicks: [...this.clicks], hint: this.hint });
  }

  private call<T>(seat: string, path: string): Promise<T> {
    return this.server.call<T>(`/api/tables/${this.table.id}${path}`, undefined, this.table.tokens[seat]);
  }

  /** What followed a request's version, once the table has gone past it. */
  private async outcome({ seat, version, move }: Sent): Promise<Schemas["View"]> {
    const since = () => this.call<Schemas["View"]>(seat, `?rich=true&since=${version}`);
    await expect
      .poll(async () => (await since()).version, { message: `"${move ?? "undo"}" was confirmed and never arrived` })
      .toBeGreaterThan(version);
    return since();
  }

  private async checkMove(sent: Sent, move: string): Promise<Deed> {
    const { seat, continues = false, clicks, hint } = sent;
    const { from = 0, steps = [] } = await this.outcome(sent);
    expect(steps[0], "what was stored after the version sent").toMatchObject({ by: seat, move });
    this.stored.set(from, { seat, move, continues });
    this.movesChecked++;

    const click = clicks.findLast((each) => each.seat === seat && (each.shown !== undefined || followsHint(each)));
    if (!click) throw new Error(`"${move}" was sent, and ${seat} had pressed nothing`);
    const last = this.lastDeeds.get(seat);
    const fits = (deed: Deed) => !this.reader.mismatch(deed.click.shown, [...deed.moves, move], this.components);
    // A salvo's shots go on while other things are tapped.
    const goesOn =
      last &&
      (continues || last.click === click || (!followsHint(last.click) && fits(last) && !fits({ click, moves: [] })));
    const deed = goesOn ? last : { click, moves: [] };
    expect(goesOn || last?.click.gesture !== click.gesture, `a double tap also made "${move}"`).toBeTruthy();
    deed.moves.push(move);
    this.lastDeeds.set(seat, deed);
    if (followsHint(deed.click)) {
      // The plan's earlier moves have been made, since it stays on show as it is followed.
      const [first = ""] = deed.moves;
      const offered = deed.click.words === "Do it" ? (hint.find((step) => step.includes(first)) ?? []) : hint.flat();
      const left = offered.slice(Math.max(0, offered.indexOf(first)));
      const stored = steps.slice(0, left.length).map((step) => step.move);
      if (!continues) expect(stored, "the hint that was accepted").toEqual(left);
      expect(deed.moves.length).toBeLessThanOrEqual(left.length);
    }
    return deed;
  }

  private async checkUndo(sent: Sent) {
    expect(sent.clicks.at(-1)?.words, "what was pressed before an undo").toBe("Undo");
    const { from: kept = 0, moves } = await this.outcome(sent);
    // A bot may have answered first, and then nothing is taken back.
    if (kept < moves) return;
    const taken = [...this.stored].filter(([index]) => index >= kept);
    expect(
      taken.filter(([, { continues }]) => !continues),
      "the actions that one Undo took back",
    ).toHaveLength(1);
    for (const [index] of taken) this.stored.delete(index);
  }
}
