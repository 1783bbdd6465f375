// A final retaliation is many moves with other players' answers between them. A salvo is the plan for it.

import type { PlannedShot, RetaliationHelp } from "../../../api/games/nuclear-war";
import type { Step } from "../../../shell/game";
import type { NuclearWar } from "../shapes";

export interface AimedShot extends PlannedShot {
  target: string;
}

/** It is stored as it is, so that it outlives the page. */
export interface Salvo {
  /** How many moves had been made when all of `shots` were still to be fired. */
  at: number;
  shots: AimedShot[];
  /** Shots that have left the plan, whose targets are kept in case they return. */
  shelved: AimedShot[];
  /** Where a shot goes that was never aimed. */
  target?: string;
  /**
   * A "confirmed" salvo is fired without asking. An "outdated" one no longer fits the hand, and serves only for its
   * targets. A "replanned" one has lost a target or a bomber, which the player must be told.
   */
  status: "editing" | "confirmed" | "outdated" | "replanned";
}

/** What the game allows now. */
export interface Options {
  arsenal: RetaliationHelp;
  /** The countries that can be hit. */
  targets: string[];
  /** Where shots go until the player chooses. */
  suggested: string;
}

export const moveOf = ({ move, target }: AimedShot) => `${move} ${target}`;

/** Takes out the shots that the game's steps show to have been fired, whoever sent them. */
export function unfired(salvo: Salvo, seat: string | null, moves: number, history: readonly Step<NuclearWar>[]): Salvo {
  const since = history.filter(({ n }) => n > salvo.at);
  if (since.length !== moves - salvo.at) return { ...salvo, at: moves, status: "outdated" };
  let { shots, status } = salvo;
  for (const { kind, data } of since.flatMap(({ events }) => events)) {
    if (kind !== "attack" || data.seat !== seat) continue;
    const index = shots.findIndex(({ carrier, warhead }) => carrier === data.carrier && warhead === data.warhead);
    if (index !== 0 || shots[0]?.target !== data.other) status = "outdated";
    else if (status === "replanned") status = "editing";
    shots = shots.filter((_, each) => each !== index);
  }
  return { ...salvo, at: moves, shots, status: shots.length > 0 ? status : "outdated" };
}

type Likeness = (a: PlannedShot, b: PlannedShot) => boolean;
const sameWarhead: Likeness = (a, b) => a.warhead === b.warhead;
const sameCarrier: Likeness = (a, b) => a.carrier === b.carrier;
const sameCards: Likeness = (a, b) => sameWarhead(a, b) && sameCarrier(a, b);

/** Puts other shots in a salvo. A target stays with its cards, wherever in the order they go. */
function reload(salvo: Salvo, plan: PlannedShot[], { suggested }: Options): Salvo {
  const [left, shelved] = [[...salvo.shots], [...salvo.shelved]];
  const targets: (string | undefined)[] = [];
  const claim = (from: AimedShot[], alike: Likeness) => {
    for (const [index, shot] of plan.entries()) {
      const found = targets[index] ? -1 : from.findIndex((earlier) => alike(shot, earlier));
      if (found >= 0) targets[index] = from.splice(found, 1)[0]?.target;
    }
  };
  claim(left, sameCards);
  claim(left, sameWarhead);
  claim(shelved, sameWarhead);
  claim(left, sameCarrier);
  const shots = plan.map(({ move, carrier, warhead }, index) => {
    return { move, carrier, warhead, target: targets[index] ?? salvo.target ?? suggested };
  });
  return { ...salvo, shots, shelved: [...left, ...shelved] };
}

/** Makes a salvo fit what can be fired now. One that must change for that is no longer confirmed. */
export function fitted(salvo: Salvo, options: Options): Salvo {
  const { arsenal, targets, suggested } = options;
  let fit = salvo;
  if (salvo.status === "outdated") {
    fit = { ...reload(salvo, arsenal.plan, options), status: "editing" };
  } else if (!arsenal.shots.some(({ move }) => move === salvo.shots[0]?.move)) {
    fit = { ...reload(salvo, arsenal.plan, options), status: "replanned" };
  }
  if (fit.shots.every(({ target }) => targets.includes(target))) return fit;
  const shots = fit.shots.map((shot) => (targets.includes(shot.target) ? shot : { ...shot, target: suggested }));
  return { ...fit, shots, status: "replanned" };
}

/** A salvo that nobody has touched. */
export const unplanned = (at: number): Salvo => ({ at, shots: [], shelved: [], status: "outdated" });

export function withTarget(salvo: Salvo, index: number, target: string): Salvo {
  const shots = salvo.shots.map((shot, each) => (each === index ? { ...shot, target } : shot));
  return { ...salvo, shots, status: "editing" };
}

export function withOneTarget(salvo: Salvo, target: string): Salvo {
  return { ...salvo, shots: salvo.shots.map((shot) => ({ ...shot, target })), shelved: [], target, status: "editing" };
}

/** Begins with another shot, and goes on as the engine would after that one. */
export function withFirst(salvo: Salvo, move: string, options: Options): Salvo {
  const first = options.arsenal.shots.find((shot) => shot.move === move);
  if (!first) return salvo;
  return fitted({ ...reload(salvo, [first, ...(first.followed_by ?? [])], options), status: "editing" }, options);
}
