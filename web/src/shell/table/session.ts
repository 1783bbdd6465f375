import { batch, computed, effect, type Signal, signal, untracked } from "@preact/signals";
import { api, call, Problem, type Schemas } from "../../api/client";
import type { GameClient, Phrase } from "../game";
import { t } from "../i18n";
import { knownTable } from "../memory";

import { Playback } from "../stage/playback";
import { complain, momentOf, notice, notify, pacedDuration, refuse, type Show, say } from "../stage/show";
import type { Feed } from "./feed";
import { markSeen, movesSeen } from "./seen";

const isStale = (error: unknown) => error instanceof Problem && error.status === 409;

/** A browser's time at a table: the seats it holds, whose eyes are at the screen, and what they are shown. */
export class Session {
  readonly feeds: readonly Feed[];
  readonly client: GameClient;
  readonly components: Schemas["Components"];
  /** The seat at the screen. */
  readonly feed: Signal<Feed>;
  /** Whether a shared screen is hidden until its next player is ready. */
  readonly covered = signal(false);
  /** Set by a player who is out and wants only the result. */
  readonly hurried = signal(false);
  /** The moves that were made while the seat at the screen was not looking. */
  readonly missed = signal<{ from: number; to: number } | null>(null);
  readonly hint = signal<readonly string[]>([]);
  readonly playback = new Playback((step) => (this.hurried.peek() ? 0 : pacedDuration(this.show.peek(), step)));

  readonly room = computed(() => this.feed.value.view.table);
  readonly #occupants = computed(() =>
    JSON.stringify(this.room.value.seats.map(({ seat, name, kind }) => [seat, kind === "human" ? name : ""])),
  );
  readonly show = computed((): Show => {
    const names = new Map<string, string>(JSON.parse(this.#occupants.value));
    const seatName = (seat: string) => names.get(seat) || this.client.seatLabel(seat);
    const setting = { ...this.components, seats: [...names.keys()], seat: this.feed.value.seat, seatName };
    return { game: this.room.peek().game, client: this.client, setting };
  });
  readonly moment = computed(() => {
    const { view, opening } = this.feed.value.sight.value;
    return momentOf(this.playback, view, opening);
  });
  /** The seat held here that has a decision to make. */
  readonly due = computed(() => {
    const latest = Math.max(...this.feeds.map((feed) => feed.view.version));
    return this.feeds.find(
      ({ view }) =>
        view.version === latest && view.table.started && view.legal.length > 0 && !view.preferences?.stand_in,
    );
  });
  readonly interactive = computed(() => this.due.value === this.feed.value && !this.playback.current.value);

  readonly #version = computed(() => this.feed.value.view.version);
  readonly #hidden = signal(document.hidden);
  readonly #leaving = new AbortController();
  readonly #effects: (() => void)[];
  /** The version at which someone chose to look out of turn. */
  #lookedAt = -1;
  #sending: Promise<unknown> = Promise.resolve();

  constructor(feeds: [Feed, ...Feed[]], client: GameClient, components: Schemas["Components"]) {
    this.feeds = feeds;
    this.client = client;
    this.components = components;
    this.feed = signal(feeds[0]);
    this.covered.value = this.needsCover;
    this.playback.pause(this.needsCover);
    this.#seatAtScreen(this.due.peek() ?? feeds[0]);
    this.#listen();
    this.#effects = [
      effect(() => {
        const { steps } = this.feed.value.sight.value;
        untracked(() => this.playback.follow(steps));
      }),
      effect(() => {
        const unseen = this.covered.value || this.#hidden.value;
        untracked(() => this.playback.pause(unseen));
      }),
      effect(() => this.#handOver()),
      effect(() => {
        const { id, seat } = this.feed.value;
        if (!this.covered.value) markSeen(id, seat ?? "", this.playback.shown.value);
      }),
      this.#version.subscribe(() => {
        this.hint.value = [];
        if (notice.peek()?.kind !== "news") notice.value = null;
      }),
    ];
  }

  /** Whether players with secrets from each other share this screen. */
  get needsCover(): boolean {
    return this.client.secretive && this.feeds.length > 1 && !this.feed.value.view.over;
  }

  /** Lifts the cover for a seat. */
  uncover(feed: Feed) {
    batch(() => {
      this.#lookedAt = feed.view.version;
      this.#seatAtScreen(feed);
      this.covered.value = false;
    });
  }

  /** Makes moves in order. A second tap on a choice that has just been made does nothing. */
  readonly play = (...moves: string[]): Promise<boolean> =>
    this.#send(async (feed) => {
      for (const move of moves) await feed.move(move);
    });

  /** Gives up, whatever the other side does meanwhile. */
  resign(feed: Feed, move: string): Promise<boolean> {
    return this.attempt(async () => {
      while (!feed.view.over) {
        await feed.move(move).catch((error) => (isStale(error) ? feed.refresh() : Promise.reject(error)));
      }
      this.playback.skip();
    });
  }

  undo(): Promise<boolean> {
    // At a shared screen the move to take back may be the last player's.
    const undoer = this.undoer;
    return this.#send(async () => undoer?.undo());
  }

  get undoer(): Feed | undefined {
    return (this.client.secretive ? [this.feed.value] : this.feeds).find((feed) => feed.view.can_undo);
  }

  readonly why = async (move: string): Promise<Phrase | null> => {
    try {
      const { why } = await call(api.POST("/api/tables/{id}/why", { ...this.feed.peek().at, body: { move } }));
      if (why) refuse(this.show.peek(), why);
      return why ?? null;
    } catch (error) {
      return complain(this.show.peek(), error);
    }
  };

  async askHint() {
    const feed = this.feed.peek();
    const show = this.show.peek();
    const { version, moves, reason } = await call(api.POST("/api/tables/{id}/hint", feed.at));
    const [first] = moves;
    if (version !== feed.view.version || !first) return;
    this.hint.value = moves;
    const label = this.client.moveLabel?.(first, show.setting);
    const plan = label && moves.length > 1 ? t("hint.more", { move: label, number: moves.length - 1 }) : label;
    const parts = [plan, reason && say(show, reason)].filter(Boolean);
    const action = { label: t("hint.follow"), run: () => void this.play(...moves) };
    notify({ kind: "hint", text: parts.join(t("ui.colon")), rule: reason?.rule, action });
  }

  /** Does something for a button, and shows its failure over the board. */
  async attempt(action: () => Promise<unknown>): Promise<boolean> {
    try {
      await action();
      return true;
    } catch (error) {
      if (!this.#leaving.signal.aborted) complain(this.show.peek(), error);
      return false;
    }
  }

  close() {
    this.#leaving.abort();
    for (const stop of this.#effects) stop();
    for (const feed of this.feeds) feed.close();
    this.playback.pause(true);
  }

  #send(action: (feed: Feed) => Promise<unknown>): Promise<boolean> {
    const feed = this.feed.peek();
    const { version } = feed.view;
    const sent = this.#sending.then(async () => {
      if (feed.view.version !== version) return false;
      notice.value = null;
      this.missed.value = null;
      return this.attempt(() =>
        action(feed).catch(async (error) => {
          if (isStale(error)) await feed.refresh();
          throw error;
        }),
      );
    });
    this.#sending = sent;
    return sent;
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
    this.feed.value = feed;
    this.missed.value = seen >= 0 && seen < steps.length ? { from: seen, to: steps.length } : null;
    this.playback.restart(steps, seen >= 0 ? seen : founder ? view.table.unchecked : steps.length);
  }

  /** Passes a shared screen to the seat whose decision it is. */
  #handOver() {
    const due = this.due.value;
    const feed = this.feed.value;
    if (!this.needsCover) this.covered.value = false;
    if (!due || due === feed) return;
    if (!this.client.secretive) this.feed.value = due;
    else if (
      !this.playback.current.value &&
      feed.view.version >= due.view.version &&
      feed.view.version !== this.#lookedAt
    ) {
      this.covered.value = true;
    }
  }

  #listen() {
    const { signal } = this.#leaving;
    const check = () => {
      this.#hidden.value = document.hidden;
      for (const feed of this.feeds) feed.check();
    };
    document.addEventListener("visibilitychange", check, { signal });
    addEventListener("online", check, { signal });
    addEventListener("offline", check, { signal });
  }
}
