import type { Schemas } from "../api/client";
import { t } from "./i18n";

/** What to call the person or bot in a seat, if they have a name. Bots are numbered where there are several. */
export function occupantName(seat: Schemas["SeatInfo"], all: Schemas["SeatInfo"][]): string {
  if (seat.kind !== "bot") return seat.name;
  const several = all.filter((other) => other.kind === "bot").length > 1;
  return several ? t("seat.bot_numbered", { number: all.indexOf(seat) + 1 }) : t("seat.bot");
}
