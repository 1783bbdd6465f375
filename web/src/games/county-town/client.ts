import { defineGame } from "../../shell/game";
import { Board } from "./board/Board";
import { handicaps } from "./handicaps";
import { duration, logLine, moveLabel, movesLabel } from "./log";
import { nameArgs, seatLabel } from "./names";
import { gauges } from "./standing";
import type { CountyTown } from "./types";

export default defineGame<CountyTown>({
  catalogue: import.meta.glob(["./locales/*.json", "./goal/locales/*.json"]),
  Board,
  seatLabel,
  seatColour: (seat) => (seat === "china" ? "var(--seat-1)" : "var(--seat-4)"),
  nameArgs,
  moveLabel,
  movesLabel,
  logLine,
  duration,
  gauges,
  options: [
    {
      key: "handicap",
      label: "option.handicap",
      help: "option.handicap.help",
      choices: [
        { label: "option.handicap.none" },
        ...handicaps.map((value) => ({ value, label: `option.handicap.${value}` })),
      ],
    },
  ],
  secretive: false,
  resignation: (seat) => `resign ${seat}`,
  sounds: () => import("./sounds"),
  tutorial: () => import("./tutorial/lessons"),
  manual: () => import("./manual/sections"),
  turnOf: ({ phase, turn }) => ({ number: phase === "setup" ? 0 : turn }),
  report: () => import("./report"),
  editor: () => import("./editor"),
});
