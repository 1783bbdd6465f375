import type { PartyPart } from "../../shell/game";
import { beatsOf, eventTimes, total } from "./board/beats";
import type { NuclearWar } from "./shapes";

export const party: PartyPart<NuclearWar> = {
  scoring: "evening.scoring",
  timing: { events: eventTimes, beat: 450, flight: 4000, throw: 3000 },
  throwerOf: ({ events }) => events.find((event) => event.kind === "roll")?.data.seat,
  isAnswer: ({ events }) => events.some(({ kind }) => kind === "pass" || kind === "intercept"),
  talk: () => import("./talk"),
  suspenseOf(step) {
    if (step.state.phase === "over") return 1;
    const beats = beatsOf(step, null);
    const death = beats.findIndex(({ kind }) => kind === "death");
    const before = death >= 0 ? death : beats.findIndex(({ kind }) => kind === "roll");
    return before > 0 ? total(beats.slice(0, before)) / total(beats) : 0;
  },
  screen: () => import("./screen"),
};
