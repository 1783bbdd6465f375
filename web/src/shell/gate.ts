// Whose eyes are on a shared screen. It is never stored, so no address, reload or history entry can open it.
import { batch, signal } from "@preact/signals";
import { heldSeats } from "./memory";
import { address } from "./router";
import { clearFeedback } from "./ui/feedback";

const looking = signal<{ table: string; seat: string } | null>(null);

/** Whether several of a table's seats are played in this browser. */
export const isShared = (table: string) => heldSeats(table).length > 1;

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

/** Only for the button with which a person says who they are. */
export const openGate = (table: string, seat: string) => changeEyes({ table, seat });

export function closeGate() {
  if (looking.peek()) changeEyes(null);
}

// It stays open between a table and its review, and nowhere else.
address.subscribe(({ pathname }) => {
  if (!`${pathname}/`.startsWith(`/t/${looking.peek()?.table}/`)) closeGate();
});
// A browser may keep a page that was left, and bring it back as it was.
addEventListener("pagehide", closeGate);
