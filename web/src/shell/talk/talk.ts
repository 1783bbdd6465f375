import { computed, effect, signal, untracked } from "@preact/signals";
import { api, type Schemas } from "../../api/client";
import type { Step } from "../game";
import { listOf, t } from "../i18n";
import { randomHex } from "../random";
import { playSound } from "../sound/speaker";
import { isMuted } from "../table/Mute";
import { options, send } from "../table/send";
import type { Session } from "../table/session";
import { spendClick } from "../ui/doubleClicks";
import { announce } from "../ui/feedback";
import { settle } from "./bets";
import { Gallery } from "./Gallery";
import { castNumber, lot, wholeLot, wording } from "./lots";
import { type BoardTalk, isStamp, type Remark, type Stamp, type TalkPart } from "./part";
import { LastWords } from "./Results";
import { botsTalk, TalkSheet } from "./TalkSheet";

/** Something said. */
export interface Line {
  key: string;
  /** A bot's "reply" answers a stamp, and its "aside" the game. */
  kind: Stamp | "show" | "headline" | "reply" | "aside";
  seat: string;
  target?: string;
  /** The player's name, or a bot's own, which must be shown with a mark that it is one. */
  speaker: string;
  bot: boolean;
  text: string;
}

/** Who a bot claims to be. */
export interface Leader {
  name: string;
  temper: string;
}

/** Cards that were in a hand in that turn. They may have left it since. */
export interface Shown {
  n: number;
  cards: string[];
  turn: number;
}

export interface Headline {
  /** The move that it reports, and the kind of event. */
  about: number;
  kind: string;
  seat: string;
  editor: string;
  text: string;
}

// In milliseconds.
const lineTime = 5000;
const headlineTime = 9000;
const replyDelay = 2500;
/** An older remark, as after a lost connection, goes only to the log. */
const freshFor = 30_000;

const replyChance = 0.7;

/** What is said at a table besides chat. Nothing here runs ahead of the board. All text is in the reader's language. */
export class Talk {
  readonly session: Session;
  readonly part: TalkPart;
  readonly board: BoardTalk;
  /** For the table to draw, which must not import them, since not every game loads them. */
  readonly components = { Gallery, LastWords, TalkSheet };

  /** How many moves the board has shown to their end. */
  readonly settled = computed(() => {
    const { step, view } = this.session.moment.value;
    return step ? step.n - 1 : view.moves;
  });
  /** The state after those. */
  readonly state = computed(() => {
    const { step, before, view } = this.session.moment.value;
    return step ? before : view.state;
  });
  readonly steps = computed(() => this.session.playback.steps.value.filter(({ n }) => n <= this.settled.value));
  /** The seat that may speak here. Once a shared screen's game is over, nobody knows who is looking. */
  readonly speaker = computed(() => {
    const { feed, feeds, covered } = this.session;
    return covered.value || (feeds.length > 1 && feed.value.view.over) ? null : feed.value.seat;
  });
  /** A stamp tells nothing of the game, and nor does one's own remark. The others wait for the board. */
  readonly #remarks = computed(() => {
    const { view, seat } = this.session.feed.value;
    const settled = this.settled.value;
    return (view.remarks ?? []).filter(({ kind, moves, about, seat: by }) =>
      about ? about <= settled : isStamp(kind) || by === seat || Math.min(moves, view.moves) <= settled,
    );
  });
  readonly #live = signal<readonly Line[]>([]);

  /** What is being said now, oldest first, with at most one line for a seat. Headlines are not among it. */
  readonly saying = computed(() => this.lines.value.filter(({ kind }) => kind !== "headline"));
  /** The same with the headlines. */
  readonly lines = computed(() => this.#live.value.filter(({ seat }) => !isMuted(this.session, seat)));
  /** The headline that has just been chosen, for as long as everyone should see it. */
  readonly headline = computed(() => {
    const key = this.lines.value.findLast(({ kind }) => kind === "headline")?.key;
    const remark = this.#remarks.value.find(({ n }) => `${n}` === key);
    return remark && this.#headlineOf(remark);
  });
  /** Every headline that stands, oldest first. */
  readonly headlines = computed(() => this.#heard().flatMap((remark) => this.#headlineOf(remark) ?? []));
  /** By living seat, oldest first. No move takes one down, since that could tell of a hidden card. */
  readonly shown = computed(() => {
    const shown: Record<string, Shown[]> = {};
    for (const { n, seat, cards, moves } of this.#remarks.value) {
      if (!cards || !this.part.isAlive(this.state.value, seat)) continue;
      const turn = this.session.client.turnOf?.(this.#stateAt(Math.min(moves, this.settled.value))).number ?? 0;
      shown[seat] = [...(shown[seat] ?? []), { n, cards, turn }];
    }
    return shown;
  });
  /** Oldest first. */
  readonly bets = computed(() => {
    const deaths = this.steps.value
      .map((step) => ({ n: step.n, seats: this.part.deaths(step) }))
      .filter(({ seats }) => seats.length > 0);
    const { over, winners } = this.session.moment.value.view;
    return settle(this.#remarks.value, deaths, over ? winners : undefined);
  });
  /** The remarks as the log keeps them. */
  readonly notes = computed(() =>
    this.#heard().flatMap((remark) => {
      const lines = [this.#lineOf(remark), this.#replyTo(remark)].flatMap((line) => line ?? []);
      const moves = Math.min(remark.moves, this.settled.value);
      return lines.map((line) => ({ n: `talk ${line.key}`, moves, text: this.inWords(line) }));
    }),
  );

  readonly #timers = new Set<ReturnType<typeof setTimeout>>();
  readonly #effects: (() => void)[];

  constructor(session: Session, part: TalkPart) {
    this.session = session;
    this.part = part;
    this.board = part.board(this);
    this.#effects = [this.#followRemarks(), this.#followSteps()];
  }

  /** Undefined unless the seat is a bot's. Wherever the name stands, mark it as a bot's. */
  leader(seat: string): Leader | undefined {
    const cast = this.#cast(seat);
    return cast && { name: wording(`${cast.stem}.name`, cast.name), temper: t(cast.stem) };
  }

  /** A line with its speaker and target, as one text. */
  inWords({ kind, seat, target, speaker, bot, text }: Line): string {
    const who = bot ? t("talk.bot_of", { name: speaker, seat: this.nameOf(seat) }) : speaker;
    const key = isStamp(kind) || kind === "headline" ? `talk.said.${kind}` : "talk.said";
    return t(key, { who, text, target: target && this.nameOf(target) });
  }

  /** What a bot says of a step, if one does. */
  asideAt(step: Step): Line | undefined {
    const { id } = this.session.room.value;
    const occasion = this.part
      .occasions(step)
      .find(({ seat, chance }) => this.#cast(seat) && lot(id, step.n, seat) < chance);
    return occasion && this.#botLine(`step ${step.n}`, "aside", occasion.seat, occasion.kind);
  }

  get title() {
    return t("talk.title");
  }

  readonly nameOf = (seat: string) => this.session.show.value.setting.seatName(seat);

  /** Speaks for a seat, if it is still the one at the screen. A remark is for the moment, so it is not stored to be sent later. */
  async say(seat: string, remark: Schemas["RemarkRequest"]) {
    if (seat !== this.speaker.peek()) return;
    spendClick();
    const feed = this.session.feed.peek();
    const body = { ...remark, key: randomHex(8) };
    await send(feed, (signal) => api.POST("/api/tables/{id}/remarks", { ...options(feed, signal), body }));
  }

  close() {
    for (const stop of this.#effects) stop();
    for (const timer of this.#timers) clearTimeout(timer);
  }

  #heard() {
    return this.#remarks.value.filter(({ seat }) => !isMuted(this.session, seat));
  }

  #stateAt(moves: number) {
    const { steps, opening } = this.session.feed.value.sight.value;
    return steps.findLast(({ n }) => n <= moves)?.state ?? opening ?? this.state.value;
  }

  #cast(seat: string) {
    const { id, seats, evening } = this.session.room.value;
    const index = seats.findIndex((info) => info.seat === seat && info.kind === "bot");
    if (index < 0) return;
    const number = castNumber(index, seats.length, evening ?? { first: id, game: 1 });
    const { tempers } = this.part;
    return { stem: `bot.${tempers[number % tempers.length]}`, name: wholeLot(number) };
  }

  #botLine(key: string, kind: Line["kind"], seat: string, occasion: string, target?: string): Line | undefined {
    const cast = this.#cast(seat);
    if (!cast || !botsTalk.value) return;
    const text = wording(`${cast.stem}.${occasion}`, wholeLot(this.session.room.value.id, key));
    return { key, kind, seat, target, speaker: this.leader(seat)?.name ?? "", bot: true, text };
  }

  #replyTo({ n, kind, seat, target = "", moves }: Remark): Line | undefined {
    if (!isStamp(kind) || lot(this.session.room.value.id, "reply", n) >= replyChance) return;
    if (!this.part.isAlive(this.#stateAt(moves), target)) return;
    return this.#botLine(
      `reply ${n}`,
      "reply",
      target,
      kind === "plea" || kind === "peace" ? "friendly" : "hostile",
      seat,
    );
  }

  #headlineOf({ seat, about, choice = 0 }: Remark): Headline | undefined {
    const step = about && this.steps.value.find(({ n }) => n === about);
    const story = step && this.part.story(step, this.session.show.value.setting);
    if (!about || !story) return;
    const text = wording(`headline.${story.kind}`, choice, story.args);
    return { about, kind: story.kind, seat, editor: this.nameOf(seat), text };
  }

  #lineOf(remark: Remark): Line | undefined {
    const { n, kind, seat, target, cards = [] } = remark;
    const line = { key: `${n}`, seat, target, speaker: this.nameOf(seat), bot: false };
    // Counting on from a lot, one stamp after another never has the same words.
    if (isStamp(kind))
      return { ...line, kind, text: wording(`stamp.${kind}`, wholeLot(this.session.room.value.id) + n) };
    if (kind === "show") {
      const names = cards.map((card) => this.part.cardName(card, this.session.show.value.setting));
      return { ...line, kind, text: t("talk.shows", { cards: listOf(names) }) };
    }
    const headline = this.#headlineOf(remark);
    return headline && { ...line, kind: "headline", text: headline.text };
  }

  #later(delay: number, action: () => void) {
    const timer = setTimeout(() => {
      this.#timers.delete(timer);
      action();
    }, delay);
    this.#timers.add(timer);
  }

  #voice(line: Line | undefined) {
    if (!line || this.session.covered.value) return;
    const isHeadline = ({ kind }: Line) => kind === "headline";
    const stays = (old: Line) => (isHeadline(line) ? !isHeadline(old) : isHeadline(old) || old.seat !== line.seat);
    this.#live.value = [...this.#live.value.filter(stays), line];
    this.#later(isHeadline(line) ? headlineTime : lineTime, () => {
      this.#live.value = this.#live.value.filter((each) => each !== line);
    });
    announce(this.inWords(line));
    if (!line.bot) playSound("stamp");
  }

  /** Voices each remark once, unless it was made before the page was opened. */
  #followRemarks() {
    const { feed, covered } = this.session;
    const known = new Set(feed.peek().view.remarks?.map(({ n }) => n));
    return effect(() => {
      if (covered.value) {
        this.#live.value = [];
        return;
      }
      const fresh = this.#remarks.value.filter(({ n }) => !known.has(n));
      untracked(() => {
        for (const remark of fresh) {
          known.add(remark.n);
          if (Date.now() + feed.value.skew - Date.parse(remark.at) > freshFor) continue;
          if (isMuted(this.session, remark.seat)) continue;
          this.#voice(this.#lineOf(remark));
          this.#later(replyDelay, () => this.#voice(this.#replyTo(remark)));
        }
      });
    });
  }

  /** Lets a bot answer the step that was on show, once it has ended. A shared screen's replays get no second answer. */
  #followSteps() {
    const { moment, missed, feed } = this.session;
    let answered = missed.peek()?.to ?? 0;
    let watched: Step | null = null;
    return effect(() => {
      const { step } = moment.value;
      const ended = watched && watched.n > answered && watched.n <= this.settled.value ? watched : null;
      watched = step;
      answered = Math.min(ended?.n ?? answered, feed.value.view.moves);
      if (ended) untracked(() => this.#voice(this.asideAt(ended)));
    });
  }
}
