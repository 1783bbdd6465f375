import { type Signal, signal } from "@preact/signals";
import { api, atTable, call, type Problem, persist, type Schemas, tryHard } from "../../api/client";
import { LiveSocket } from "../../api/live";
import { openSeats } from "../outbox/outbox";
import type { OpenSeat, Outcome } from "../outbox/requests";
import { fetchSight } from "./history";
import { merge, type Sight, type TableView } from "./sight";

/** How many milliseconds a reading of the server's clock is preferred to later ones that are behind it. */
const skewLasts = 30_000;

/** One seat's live sight of a table, or a spectator's. */
export class Feed implements OpenSeat {
  readonly id: string;
  readonly token: string | undefined;
  readonly sight: Signal<Sight>;
  readonly online = signal(true);
  readonly refusal = signal<Problem | null>(null);
  /** How far the server's clock is ahead of ours, in milliseconds. */
  skew: number;
  /** Set while its seat is being given up, so that losing it is no surprise. */
  leaving = false;

  readonly #socket: LiveSocket;
  #comparedAt = Date.now();
  #greetedAt = 0;
  #reloading = false;
  #closed = false;

  /** With the table's `screenKey`, a spectator counts as its big screen. */
  static async open(id: string, token?: string, screenKey?: string): Promise<Feed> {
    return new Feed(id, token, await fetchSight(id, token), screenKey);
  }

  private constructor(id: string, token: string | undefined, sight: Sight, screen_key?: string) {
    this.id = id;
    this.token = token;
    this.sight = signal(sight);
    this.skew = Date.parse(sight.view.table.now) - Date.now();
    this.#socket = new LiveSocket(id, {
      greeting: () => {
        this.#greetedAt = this.view.version;
        return { token, screen_key, since: this.#greetedAt };
      },
      // A server behind what we have seen was restored from a backup.
      view: (view) => (view.version < this.#greetedAt ? void this.#reload() : this.accept(view)),
      online: (online) => (this.online.value = online),
      refused: (problem) => (this.refusal.value = problem),
    });
    openSeats.set(this.place, this);
  }

  get view(): TableView {
    return this.sight.value.view;
  }

  get seat(): string | null {
    return this.sight.peek().view.seat ?? null;
  }

  /** Names this seat at this table, in what the browser stores. */
  get place(): string {
    return `${this.id}/${this.seat ?? ""}`;
  }

  /** The options for a call as this seat. */
  get at() {
    return atTable(this.id, this.token);
  }

  async prefer(body: Schemas["PreferenceChanges"]) {
    this.accept(
      await tryHard((signal) => call(api.PUT("/api/tables/{id}/preferences", { ...this.#rich(), body, signal }))),
    );
  }

  async move(request: Schemas["MoveRequest"]): Promise<Outcome | undefined> {
    const before = this.sight.peek().view;
    if (before.version !== request.version || !(await this.#socket.move(request))) return;
    const { view, steps } = this.sight.peek();
    return view.version > before.version
      ? { version: view.version, steps: steps.filter(({ n }) => n > before.moves) }
      : undefined;
  }

  /** Fetches the present view without waiting for the socket. */
  async refresh() {
    this.accept(await call(api.GET("/api/tables/{id}", this.#rich())));
  }

  /** Tests the connection. If it is `doubted`, it counts as lost until it answers. */
  check(doubted = false) {
    if (doubted) this.online.value = false;
    this.#socket.check();
  }

  close() {
    this.#closed = true;
    if (openSeats.get(this.place) === this) openSeats.delete(this.place);
    this.#socket.close();
  }

  #rich() {
    return atTable(this.id, this.token, { rich: true, since: this.view.version });
  }

  accept(answer: Schemas["View"]) {
    const view = answer as TableView;
    this.#compareClocks(view);
    const merged = merge(this.sight.peek(), view);
    if (merged) this.sight.value = merged;
    else void this.#reload();
  }

  /** A view that was held up on its way makes the server's clock seem behind, so a recent better reading stands. */
  #compareClocks({ table }: TableView) {
    const now = Date.now();
    const skew = Date.parse(table.now) - now;
    if (skew < this.skew && Math.abs(now - this.#comparedAt) < skewLasts) return;
    this.skew = skew;
    this.#comparedAt = now;
  }

  /** Fetches the latest steps again, and follows on from there. */
  async #reload() {
    if (this.#reloading) return;
    this.#reloading = true;
    try {
      this.sight.value = await persist(
        () => fetchSight(this.id, this.token),
        () => !this.#closed,
      );
      this.#greetedAt = 0;
    } catch (problem) {
      this.refusal.value = problem as Problem;
    }
    this.#reloading = false;
    this.#socket.renew();
  }
}
