// Following a table, and then its rematches, always as a spectator.
import { effect, signal } from "@preact/signals";
import { api, atTable, call, persist } from "../../api/client";
import { loadGame } from "../games";
import { amendAddress } from "../router";
import { Feed } from "../table/feed";
import { Session } from "../table/session";
import { loadTalk } from "../talk";
import { screenAddress } from "./address";

class ScreenSession extends Session {
  /** This browser may hold a seat at the table, whose refused moves must not be told here. */
  override shows() {
    return false;
  }
}

async function openSession(id: string, key: string | undefined): Promise<Session> {
  const components = await call(api.GET("/api/tables/{id}/edition", atTable(id)));
  const feed = await Feed.open(id, undefined, key);
  try {
    const { game } = feed.view.table;
    const [client, startTalk] = await Promise.all([loadGame(game), loadTalk(game)]);
    const session = new ScreenSession([feed], client, components, undefined, undefined);
    // A room does not want to be shown what it has missed.
    session.playback.skip();
    startTalk?.(session);
    return session;
  } catch (error) {
    feed.close();
    throw error;
  }
}

export class Follower {
  readonly session = signal<Session | undefined>(undefined);
  /** The rematch, until its game starts. */
  readonly next = signal<Session | undefined>(undefined);
  readonly error = signal<unknown>(undefined);

  readonly #key: string | undefined;
  readonly #effects: (() => void)[];
  #asked: string | undefined;
  #closed = false;

  constructor(id: string, key: string | undefined) {
    this.#key = key;
    this.#open(id, this.session).catch((error) => (this.error.value = error));
    this.#effects = [
      effect(() => {
        const rematch = this.session.value?.room.value.rematch?.id;
        // If the rematch has been deleted, the result stays up.
        if (rematch && rematch !== this.#asked) this.#open(rematch, this.next).catch(() => {});
      }),
      effect(() => {
        const next = this.next.value;
        if (!next?.room.value.started) return;
        this.session.peek()?.close();
        this.next.value = undefined;
        this.session.value = next;
        amendAddress(screenAddress(next.room.peek().id, key));
      }),
      effect(() => {
        const session = this.session.value;
        const { party, live } = session?.room.value ?? {};
        // A live party falls out of step only when everybody has asked to skip to the end.
        if (session && party) session.hurried.value = Boolean(live && !party.in_step);
      }),
    ];
  }

  close() {
    this.#closed = true;
    for (const stop of this.#effects) stop();
    this.session.peek()?.close();
    this.next.peek()?.close();
  }

  /** Nobody is there to press "try again", so it tries until the server answers. */
  async #open(id: string, into: Follower["session"]) {
    this.#asked = id;
    const session = await persist(
      () => openSession(id, this.#key),
      () => !this.#closed,
    );
    if (this.#closed || this.#asked !== id) return session.close();
    into.peek()?.close();
    into.value = session;
  }
}
