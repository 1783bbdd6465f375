import { defineGame } from "../../shell/game";
import { t } from "../../shell/i18n";
import { Board } from "./Board";
import type { Pig } from "./shapes";

export default defineGame<Pig>({
  catalogue: import.meta.glob("./locales/*.json"),
  Board,
  seatLabel: (seat) => t(`seat.${seat}`),
  nameArgs: ({ args }, { seatName }) => (typeof args?.seat === "string" ? { seat: seatName(args.seat) } : {}),
  moveLabel: (move) => t(`move.${move}`),
  logLine: ({ kind, data }, { seatName }) => t(`event.${kind}`, { ...data, seat: seatName(data.seat) }),
  duration: ({ events }) => (events.length > 0 ? 700 : 0),
  gauges: ({ seats, seatName }) => [
    {
      title: t("gauge.score"),
      lines: seats.map((seat, i) => ({ label: seatName(seat), seat, value: ({ scores }) => scores[i] ?? null })),
    },
  ],
  options: [],
  secretive: false,
  manual: () => import("./manual"),
});
