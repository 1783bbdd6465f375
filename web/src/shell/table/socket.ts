import { Problem, type Schemas } from "../../api/client";

export interface Listener {
  /** The first frame of each connection. */
  greeting(): object;
  view(view: Schemas["View"]): void;
  online(online: boolean): void;
  /** The server will never accept this connection. */
  refused(problem: Problem): void;
}

export const pingAfter = 15_000;
export const deadAfter = 8_000;
const longestWait = 5_000;

const isFinal = ({ status, why }: Schemas["Problem"]) =>
  [401, 404].includes(status) || why?.key === "problem.table_damaged";

/** A table's live socket. It comes back by itself, and notices a connection that died without a word. */
export class LiveSocket {
  readonly #url: string;
  readonly #listener: Listener;
  #socket: WebSocket | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #pinged = false;
  #failures = 0;
  #closed = false;

  constructor(url: string, listener: Listener) {
    this.#url = url;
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

  close() {
    this.#closed = true;
    this.#hangUp();
  }

  #connect() {
    const socket = new WebSocket(this.#url);
    this.#socket = socket;
    socket.onopen = () => socket.send(JSON.stringify(this.#listener.greeting()));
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
    } else if (frame.table) {
      this.#failures = 0;
      this.#listener.online(true);
      this.#listener.view(frame);
    } else if (frame.pong) {
      this.#listener.online(true);
    }
  }

  #ping() {
    this.#pinged = true;
    this.#socket?.send('{"ping":1}');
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
