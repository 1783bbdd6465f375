import type { Schemas } from "../../api/client";
import { t } from "../i18n";
import type { Show } from "../stage/show";

/** What happened at the table, and not in the game, in words. */
export const noteText = ({ setting }: Show, { kind, seat }: Schemas["Note"]) =>
  t(`note.${kind}`, { name: seat && setting.seatName(seat) });
