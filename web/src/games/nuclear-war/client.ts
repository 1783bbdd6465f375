import { defineGame } from "../../shell/game";
import { t } from "../../shell/i18n";
import { Board } from "./board/Board";
import { durationOf } from "./board/beats";
import { logLine, moveLabel, nameArgs } from "./log";
import { party } from "./party";
import { type NuclearWar, playerAt } from "./shapes";
import { countryName } from "./words";

export default defineGame<NuclearWar>({
  catalogue: import.meta.glob("./locales/*.json"),
  Board,
  seatLabel: countryName,
  // The colours of the emblems, deep or pale enough to read as lines and text.
  seatColour: (seat) => `var(--nw-${seat})`,
  nameArgs: (phrase, setting) => nameArgs(phrase.args ?? {}, setting),
  moveLabel,
  logLine,
  isRoutine: ({ kind }) => kind === "draw" || kind === "place",
  duration: durationOf,
  gauges: ({ seats, seatName }) => [
    {
      title: t("gauge.population"),
      lines: seats.map((seat) => ({
        label: seatName(seat),
        seat,
        value: (state) => (state.phase === "setup" ? null : (playerAt(state, seat)?.population ?? null)),
      })),
    },
  ],
  options: [
    "carrier_waits",
    "shelters",
    "redeal",
    "must_fire",
    "secret_retaliation",
    "interceptor_next",
    "rearm",
    "doomsday",
  ].map((key) => ({
    key,
    label: `option.${key}`,
    help: `option.${key}.help`,
    choices: [],
    houseRule: true,
  })),
  party,
  secretive: true,
  seatsAlike: true,
  alwaysPass: { label: "option.always_pass", reveals: "option.always_pass.reveals" },
  isOut: (state, seat) => playerAt(state, seat)?.alive === false && !state.retaliations?.includes(seat),
  sounds: () => import("./sounds"),
  tutorial: () => import("./tutorial"),
  manual: () => import("./manual"),
  turnOf: ({ turns, turn }) => ({ number: turns, seat: turn }),
  report: () => import("./report"),
  editor: () => import("./editor"),
});
