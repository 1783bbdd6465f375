import type { Schemas } from "../../api/client";
import { hasMessage, t } from "../i18n";
import type { Show } from "../stage/show";

/** What happened at the table, and not in the game, in words. */
export function noteText({ setting }: Show, { kind, seat }: Schemas["Note"]): string {
  const own = `note.${kind}.you`;
  return seat === setting.seat && hasMessage(own)
    ? t(own)
    : t(`note.${kind}`, { name: seat && setting.seatName(seat) });
}
