import { Problem, type Schemas } from "./client";
import { applyEdits, applyPatch, type Patch } from "./patch";
import { type Socket, transport } from "./transport";

export interface Listener {
  /** Who is listening, and the version that they have. It is asked for each connection. */
  greeting(): { token?: string; screen_key?: string; since: number };
  view(view: Schemas["View"]): void;
  online(online: boolean): void;
  /** The server will never accept this connection. */
  refused(problem: Problem): void;
}

export const pingAfter = 15_000;
export const deadAfter = 8_000;
/** How long a move's answer is waited for, before the move is better sent by another way. */
export const answerWithin = 1_500;
const longestWait = 5_000;

const isFinal = ({ status, why }: Schemas["Problem"]) =>
  [401, 404].includes(status) || why?.key === "problem.table_damaged";

/** A table's live socket. It comes back by itself, and notices a connection that died without a word. */
export class LiveSocket {
  readonly #table: string;
  readonly #listener: Listener;
  #socket: Socket | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #pinged = false;
  #failures = 0;
  #closed = false;
  /** This connection's latest view, and when it came, and its legal moves in the order that edits count them. */
  #latest: { view: Schemas["View"]; at: number; listed: string[] } | undefined;
  #movesSent = 0;
  #settleMove: ((answered: boolean) => void) | undefined;

  constructor(table: string, listener: Listener) {
    this.#table = table;
    this.#listener = listener;
    this.#connect();
  }

  /** Tests the connection now: a phone has woken, or the network has changed. */
  check() {
    if (this.#closed) return;
    if (!this.#socket) this.#connect();
    else if (this.#socket.readyState === WebSocket.OPEN && !this.#pinged) this.#ping();
  }

  /** Greets the server afresh, so that it pushes all that followed the greeting's version. */
  renew() {
    if (this.#closed) return;
    this.#hangUp();
    this.#connect();
  }

  /** Resolves to true once the listener has the view that holds the move. If false, it may or may not have been made. */
  move(move: Schemas["MoveRequest"]): Promise<boolean> {
    if (!this.#latest || this.#pinged || this.#settleMove) return Promise.resolve(false);
    return new Promise((resolve) => {
      const timer = setTimeout(() => {
        this.#settleMove?.(false);
        this.check();
      }, answerWithin);
      this.#settleMove = (answered) => {
        clearTimeout(timer);
        this.#settleMove = undefined;
        resolve(answered);
      };
      this.#send({ ...move, move_id: ++this.#movesSent });
    });
  }

  close() {
    this.#closed = true;
    this.#hangUp();
  }

  #connect() {
    const socket = transport.follow(this.#table);
    this.#socket = socket;
    socket.onopen = () => this.#send({ ...this.#listener.greeting(), rich: true, compact: true });
    socket.onmessage = (message) => this.#receive(JSON.parse(message.data));
    socket.onclose = () => this.#lost();
    this.#after(deadAfter, () => this.#lost());
  }

  #receive(frame: Schemas["View"] & Schemas["ServerNotice"]) {
    this.#pinged = false;
    this.#after(pingAfter, () => this.#ping());
    if (frame.problem && isFinal(frame.problem)) {
      this.close();
      this.#listener.refused(new Problem(frame.problem));
    } else if (frame.problem) {
      if (frame.answers === this.#movesSent) this.#settleMove?.(false);
    } else if (frame.steps) {
      this.#failures = 0;
      this.#listener.online(true);
      this.#listener.view(this.#complete(frame));
      if (frame.answers === this.#movesSent) this.#settleMove?.(true);
    } else if (frame.pong) {
      this.#listener.online(true);
    }
  }

  /** Puts back what a compact view leaves out. */
  #complete(frame: Schemas["View"]): Schemas["View"] {
    const { view: before, at = 0, listed: held = [] } = this.#latest ?? {};
    const room = before?.table;
    const table = frame.table ?? (room && { ...room, now: new Date(Date.parse(room.now) + Date.now() - at).toJSON() });
    let state = before?.state;
    const earlier = frame.steps?.map((step) => {
      if (!step.state) return step;
      state = applyPatch(state, step.state as Patch);
      return { ...step, state };
    });
    state = applyPatch(state, frame.state as Patch);
    const steps = earlier?.map((step) => (step.n === frame.moves ? { ...step, state } : step));
    const help = frame.help ? applyPatch(before?.help, frame.help as Patch) : undefined;
    const listed = applyEdits(held, frame.legal);
    const legal = [...listed].sort();
    const { push, push_id } = (frame.table ? frame : before) ?? {};
    const view = {
      chat: before?.chat,
      preferences: before?.preferences,
      remarks: before?.remarks,
      push,
      push_id,
      ...frame,
      table,
      steps,
      state,
      help,
      legal,
    };
    this.#latest = { view, at: Date.now(), listed };
    return view;
  }

  #send(frame: Schemas["ClientFrame"]) {
    this.#socket?.send(JSON.stringify(frame));
  }

  #ping() {
    this.#pinged = true;
    this.#send({ ping: 1 });
    this.#after(deadAfter, () => this.#lost());
  }

  #lost() {
    this.#hangUp();
    this.#listener.online(false);
    // The spread keeps a restarted server from meeting all its clients at once.
    const wait = Math.min(250 * 2 ** this.#failures++, longestWait) * (0.5 + Math.random() / 2);
    this.#after(wait, () => this.#connect());
  }

  #hangUp() {
    clearTimeout(this.#timer);
    this.#latest = undefined;
    this.#settleMove?.(false);
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = undefined;
  }

  #after(delay: number, action: () => void) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, delay);
  }
}
