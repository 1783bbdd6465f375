// Whose eyes are on a shared screen. It is never stored, so no address, reload or history entry can open it.
import { batch, signal } from "@preact/signals";
import { knownTable } from "./memory";
import { randomHex } from "./random";
import { address } from "./router";
import { stored } from "./storage";
import { clearFeedback } from "./ui/feedback";

const looking = signal<{ table: string; seat: string } | null>(null);

/** Whether several of a table's seats are played in this browser. A claim whose answer was lost may have won one. */
export const isShared = (table: string) =>
  Object.values(knownTable(table).seats).filter(({ token, claim }) => token || claim).length > 1;

/** Whether the secrets of a seat held here may be on the screen now. */
export function mayShow(table: string, seat: string): boolean {
  const eyes = looking.value;
  return !isShared(table) || (eyes?.table === table && eyes.seat === seat);
}

function changeEyes(eyes: typeof looking.value) {
  batch(() => {
    looking.value = eyes;
    clearFeedback();
  });
}

const thisTab = randomHex(8);
const lastOpenedIn = stored("gate", "");

/** Only for the button with which a person says who they are. */
export function openGate(table: string, seat: string) {
  lastOpenedIn.value = thisTab;
  changeEyes({ table, seat });
}

export function closeGate() {
  if (looking.peek()) changeEyes(null);
}

// It stays open between a table and its review, and nowhere else.
address.subscribe(({ pathname }) => {
  if (!`${pathname}/`.startsWith(`/t/${looking.peek()?.table}/`)) closeGate();
});
// A tab that was left behind would show its player's secrets to whoever came upon it.
lastOpenedIn.subscribe((tab) => tab !== thisTab && closeGate());
// A browser may keep a page that was left, and bring it back as it was.
addEventListener("pagehide", closeGate);
