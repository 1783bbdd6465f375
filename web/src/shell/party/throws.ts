// Where no server keeps the screens in step, a big screen in another window of this browser still hears of a throw.
import { effect, signal, untracked } from "@preact/signals";
import type { Session } from "../table/session";

const channelOf = (table: string) => new BroadcastChannel(`sandtable-throws-${table}`);

/** `n` is that of the roll's step. */
export function tellOfThrow(table: string, n: number) {
  const channel = channelOf(table);
  channel.postMessage(n);
  channel.close();
}

/** Ends the wait for each roll that has been thrown elsewhere, until the result is called. */
export function followThrows({ room, playback }: Session): () => void {
  const thrown = signal(0);
  const channel = channelOf(room.peek().id);
  channel.onmessage = ({ data }) => (thrown.value = data);
  const stop = effect(() => {
    const { step, pause } = playback.current.value ?? {};
    if (step && pause?.thrower && step.n <= thrown.value) untracked(() => playback.endPause());
  });
  return () => {
    stop();
    channel.close();
  };
}
