import { batch, computed, effect, type Signal, signal, untracked } from "@preact/signals";
import { api, call, type Schemas } from "../../api/client";
import { Hint } from "../coach/hint";
import { Warnings } from "../coach/warnings";
import type { GameClient, Phrase, Step } from "../game";
import { closeGate, isShared, mayShow, openGate } from "../gate";
import { t } from "../i18n";
import { knownTable } from "../memory";
import { distinctNames } from "../names";
import { discard, outbox, post } from "../outbox/outbox";
import { isOvertaken, type Request } from "../outbox/requests";
import { Playback } from "../stage/playback";
import {
  complain,
  type Moment,
  momentOf,
  movesText,
  notice,
  notify,
  pacedDuration,
  refuse,
  type Show,
  say,
} from "../stage/show";
import type { Talk } from "../talk";
import { spendClick } from "../ui/doubleClicks";
import type { Feed } from "./feed";
import { type FetchSteps, fetchHistory } from "./history";
import type { loadOnline, loadParty } from "./open";
import { cuesOf, followSuspense, pauseBefore } from "./pacing";
import { markSeen, movesSeen } from "./seen";

/** How many milliseconds the result of a move stays, once it has been played back, before the cover falls. */
const resultTime = 1800;
/** With this many milliseconds left for a turn, playback is never cut short. */
const timeToSpare = 30 * 60_000;

/** A browser's time at a table: the seats it holds, which of them is at the screen, and what it is shown. */
export class Session {
  readonly feeds: readonly Feed[];
  readonly client: GameClient;
  readonly components: Schemas["Components"];
  /** Loaded if the game has not started, or somebody plays from another device. */
  readonly online: Awaited<ReturnType<typeof loadOnline>> | undefined;
  /** Loaded if the game has game nights. */
  readonly party: Awaited<ReturnType<typeof loadParty>> | undefined;
  /** Set as the session opens, if the game has table talk. */
  talk: Talk | undefined;
  /** The seat at the screen. */
  readonly feed: Signal<Feed>;
  /** Whether a shared screen is hidden until its next player is ready. */
  readonly covered = computed(() => this.needsCover && !mayShow(this.feed.value.id, this.feed.value.seat ?? ""));
  /** Set by a player who is out and wants only the result. */
  readonly hurried = signal(false);
  /** The moves that were made while the seat at the screen was not looking. */
  readonly missed = signal<{ from: number; to: number } | null>(null);
  readonly hint = new Hint(this);
  readonly warnings = new Warnings(this);
  /** Whether a hint or a warning on show has the buttons that make a move. Otherwise the board has them. */
  readonly led = signal(true);
  readonly playback = new Playback(
    (step) => (this.hurried.peek() ? 0 : pacedDuration(this.show.peek(), step)),
    (step) => pauseBefore(this, step),
  );

  readonly room = computed(() => this.feed.value.view.table);
  readonly #occupants = computed(() =>
    JSON.stringify(this.room.value.seats.map(({ seat, name, kind }) => [seat, kind === "human" ? name : ""])),
  );
  readonly show = computed((): Show => {
    const players: [seat: string, name: string][] = JSON.parse(this.#occupants.value);
    const names = computed(() => distinctNames(players, this.client.seatLabel));
    const seatName = (seat: string) => names.value.get(seat) ?? this.client.seatLabel(seat);
    const setting = { ...this.components, seats: players.map(([seat]) => seat), seat: this.feed.value.seat, seatName };
    return { game: this.room.peek().game, client: this.client, setting };
  });
  readonly moment = computed((): Moment => {
    const { view, opening } = this.feed.value.sight.value;
    return { ...momentOf(this.playback, view, opening), suspense: this.#suspense.lasts.value };
  });
  /** The seat held here that has a decision to make. */
  readonly due = computed(() => {
    const latest = Math.max(...this.feeds.map((feed) => feed.view.version));
    return this.feeds.find(
      ({ view }) =>
        view.version === latest &&
        view.table.started &&
        !view.table.paused &&
        view.legal.length > 0 &&
        !view.preferences?.stand_in,
    );
  });
  readonly interactive = computed(() => this.due.value === this.feed.value && !this.playback.current.value);
  /** The seat that a shared screen is about to go to, while the last player looks at their result. */
  readonly next = computed(() => {
    const due = this.due.value;
    const feed = this.feed.value;
    if (!this.needsCover || this.covered.value || !due || due === feed || this.playback.current.value) return;
    const { version, moves } = feed.view;
    const seenAll = version >= due.view.version && this.playback.shown.value >= moves;
    return seenAll && version !== this.#lookedAt.value ? due : undefined;
  });
  /** What was confirmed here and has not reached the table. Until it has, the board takes no other move. */
  readonly waiting = computed(() => {
    const { id, view } = this.feed.value;
    return outbox.value.find(
      ({ table, request, refusal }) =>
        table === id && request.kind !== "chat" && !refusal && !isOvertaken(request, view),
    );
  });

  readonly #version = computed(() => this.feed.value.view.version);
  readonly #hidden = signal(document.hidden);
  /** The version at which someone chose to look out of turn. */
  readonly #lookedAt = signal(-1);
  readonly #leaving = new AbortController();
  readonly #suspense: ReturnType<typeof followSuspense>;
  readonly #effects: (() => void)[];

  constructor(
    feeds: [Feed, ...Feed[]],
    client: GameClient,
    components: Schemas["Components"],
    online: Session["online"],
    party: Session["party"],
  ) {
    this.feeds = feeds;
    this.client = client;
    this.components = components;
    this.online = online;
    this.party = party;
    this.#suspense = followSuspense(this);
    this.feed = signal(feeds[0]);
    // Back from a review, the same person is still looking.
    const looking = this.needsCover ? feeds.find(({ id, seat }) => mayShow(id, seat ?? "")) : undefined;
    this.playback.pause(this.needsCover && !looking);
    this.#seatAtScreen(looking ?? this.due.peek() ?? feeds[0]);
    this.#listen();
    this.#effects = [
      effect(() => {
        const { steps } = this.feed.value.sight.value;
        untracked(() => this.playback.follow(steps, cuesOf(this.feed.value)));
      }),
      this.#suspense.watch(),
      effect(() => {
        const unseen = this.covered.value || this.#hidden.value;
        untracked(() => this.playback.pause(unseen));
      }),
      effect(() => {
        const due = this.due.value;
        if (due && !client.secretive) this.feed.value = due;
      }),
      effect(() => {
        const timer = this.next.value && setTimeout(closeGate, resultTime);
        return () => clearTimeout(timer);
      }),
      effect(() => {
        const { id, seat } = this.feed.value;
        if (!this.covered.value) markSeen(id, seat ?? "", this.playback.shown.value);
      }),
      this.#version.subscribe(() => {
        if (!notice.peek()?.lasting) notice.value = null;
      }),
      effect(() => this.#skipWhenTheClockStarts()),
      effect(() => this.#tellRefusals()),
      this.hint.watch(),
    ];
  }

  /** Whether players with secrets from each other share this screen. */
  get needsCover(): boolean {
    const { id, seat, view } = this.feed.value;
    return this.client.secretive && seat !== null && isShared(id) && view.table.started && !view.over;
  }

  /** Lifts the cover for a seat. */
  uncover(feed: Feed) {
    batch(() => {
      this.#lookedAt.value = feed.view.version;
      this.hint.close();
      this.warnings.dismiss();
      notice.value = null;
      this.#seatAtScreen(feed);
      openGate(feed.id, feed.seat ?? "");
    });
  }

  /** Whether what a seat did or asked may be put on the screen now. */
  shows(seat: string | null): boolean {
    return !this.needsCover || (!this.covered.value && this.feed.value.seat === seat);
  }

  /** Fetches older steps than those held, for the seat at the screen. */
  readonly fetchSteps: FetchSteps = async (from, to) => {
    const { id, token } = this.feed.peek();
    return (await fetchHistory(id, token, { from, to })).steps as Step[];
  };

  /** Makes the moves of one action on the board, unless the coach warns of it. */
  readonly play = (...moves: string[]): Promise<boolean> => this.commit(moves, this.warnings.concern(moves));

  /** Makes the moves of one action. While they are `checked` they are in the outbox, so that a reload loses nothing. */
  async commit(moves: string[], checked = false): Promise<boolean> {
    const feed = this.feed.peek();
    const [first] = moves;
    if (!this.interactive.peek() || first === undefined) return false;
    const objects = checked ? () => this.warnings.object(first) : undefined;
    return this.#send(feed, { kind: "moves", version: feed.view.version, moves }, objects);
  }

  /** Lets a warning take the place of the board's own question about a move. */
  readonly objects = async (move: string): Promise<boolean> => {
    if (!this.warnings.concern([move])) return false;
    if (this.warnings.checking.peek()) return true;
    const stillAsked = this.stillAt(this.feed.peek());
    return (await this.warnings.object(move)) || !stillAsked();
  };

  async resign({ id, seat }: Feed, move: string) {
    if (await post(id, seat ?? "", { kind: "resign", move })) this.playback.skip();
  }

  undo() {
    // At a shared screen the move to take back may be the last player's.
    const undoer = this.undoer;
    if (undoer) void this.#send(undoer, { kind: "undo", version: undoer.view.version });
  }

  get undoer(): Feed | undefined {
    const { version } = this.feed.value.view;
    const feeds = this.client.secretive ? [this.feed.value] : this.feeds;
    return feeds.find(({ view }) => view.can_undo && !view.table.paused && view.version >= version);
  }

  readonly why = async (move: string): Promise<Phrase | null> => {
    const feed = this.feed.peek();
    const stillAsked = this.stillAt(feed);
    try {
      const { why } = await call(api.POST("/api/tables/{id}/why", { ...feed.at, body: { move } }));
      if (why && stillAsked()) refuse(this.show.peek(), why);
      return why ?? null;
    } catch (error) {
      return stillAsked() ? complain(this.show.peek(), error) : { key: "ui.unreachable", text: String(error) };
    }
  };

  askHint() {
    this.warnings.dismiss();
    this.led.value = true;
    notice.value = null;
    return this.attempt(() => this.hint.ask());
  }

  /** Does something for a button, and shows its failure over the board. */
  async attempt(action: () => Promise<unknown>): Promise<boolean> {
    const { seat } = this.feed.peek();
    try {
      await action();
      return true;
    } catch (error) {
      if (!this.#leaving.signal.aborted && this.shows(seat)) complain(this.show.peek(), error);
      return false;
    }
  }

  close() {
    this.#leaving.abort();
    this.talk?.close();
    for (const stop of this.#effects) stop();
    for (const feed of this.feeds) feed.close();
    this.playback.pause(true);
  }

  /** An answer may come late. The result tells whether the same person is still looking at the same position. */
  stillAt(feed: Feed): () => boolean {
    const { version } = feed.view;
    return () => !this.#leaving.signal.aborted && this.shows(feed.seat) && feed.view.version === version;
  }

  async #send({ id, seat }: Feed, request: Request, objects?: () => Promise<boolean>): Promise<boolean> {
    if (this.waiting.peek() || this.#leaving.signal.aborted) return false;
    spendClick();
    return batch(() => {
      notice.value = null;
      this.missed.value = null;
      return post(id, seat ?? "", request, objects?.());
    });
  }

  /** Playback locks the board, so it ends with its allowance, unless there is time to spare. */
  #skipWhenTheClockStarts() {
    const due = this.due.value;
    const { clock_starts, deadline } = due?.view.table ?? {};
    if (!due || !clock_starts || !deadline || !this.playback.current.value) return;
    const at = Math.max(Date.parse(clock_starts), Date.parse(deadline) - timeToSpare);
    // A timer takes no delay of more than 24 days.
    const timer = setTimeout(() => this.playback.skip(), Math.min(at - Date.now() - due.skew, 2 ** 31 - 1));
    return () => clearTimeout(timer);
  }

  /** Tells the seat at the screen of its moves that the server refused, however long ago they were confirmed. */
  #tellRefusals() {
    const feed = this.feed.value;
    for (const { key, table, seat, request, refusal } of outbox.value) {
      if (table !== feed.id || !refusal || request.kind === "chat" || this.#hidden.value || !this.shows(seat)) continue;
      const show = this.show.peek();
      const what = request.kind === "moves" ? movesText(show, request.moves) : t(`table.${request.kind}`);
      const text = t("table.not_made", { what: what || t("table.your_move"), why: say(show, refusal) });
      notify({ kind: "refusal", text, rule: refusal.rule, lasting: true });
      discard(key);
      // The socket brings the view too, if this fails.
      untracked(() => feed.refresh().catch(() => undefined));
    }
  }

  /** Puts a seat's eyes at the screen, and plays back what it has not seen. */
  #seatAtScreen(feed: Feed) {
    const { id, seat, view } = feed;
    const { steps } = feed.sight.peek();
    const watchers = this.client.secretive ? [feed] : this.feeds;
    const seen = Math.max(...watchers.map((watcher) => movesSeen(id, watcher.seat ?? "")));
    // Whoever was there before the start watches from it, however far bots have run on. Others join at the present.
    const known = knownTable(id);
    const founder = seat ? known.seats[seat]?.claim : known.invite;
    const cues = cuesOf(feed);
    this.feed.value = feed;
    this.missed.value = seen >= 0 && seen < view.moves && !cues ? { from: seen, to: view.moves } : null;
    // Where all screens keep in step, only the cues say what is still to be shown.
    this.playback.restart(steps, cues ? 0 : seen >= 0 ? seen : founder ? view.table.unchecked : view.moves, cues);
  }

  #listen() {
    const { signal } = this.#leaving;
    const check = ({ type }: Event) => {
      this.#hidden.value = document.hidden;
      for (const feed of this.feeds) feed.check(type === "offline");
    };
    document.addEventListener("visibilitychange", check, { signal });
    addEventListener("online", check, { signal });
    addEventListener("offline", check, { signal });
  }
}
