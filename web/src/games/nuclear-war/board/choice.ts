import { useState } from "preact/hooks";
import type { Table } from "../shapes";
import { type Move, readMove } from "./moves";

/** A move being put together from a card and a target, out of those that the server offers. */
export interface Choice {
  offered: Move[];
  hinted: Move[];
  /** The chosen card, which may be one that cannot be played, and which copy of it in the hand. */
  card?: string;
  copy: number;
  /** The seats at which it can be aimed, and the chosen one. */
  targets: string[];
  target?: string;
  /** The move, once all its parts are chosen. */
  move?: Move;
  /** Whether the player, and not a default, chose any of it. */
  touched: boolean;
  pickCard(card: string, copy: number): void;
  pickTarget(seat: string): void;
  clear(): void;
}

interface Picked {
  moment: string;
  card?: string;
  copy?: number;
  target?: string;
}

export function useChoice({ view, interactive, hint, why }: Table): Choice {
  const moment = `${view.seat} ${view.moves}`;
  const [stored, pick] = useState<Picked>({ moment });
  const picked = stored.moment === moment ? stored : { moment };
  const offered = interactive ? view.legal.map(readMove) : [];
  const { step } = view.state;

  const card = picked.card ?? (step === "place" ? undefined : offered.find((move) => move.card)?.card);
  const fitting = offered.filter((move) => (move.card ? move.card === card : move.target));
  const targets = [...new Set(fitting.flatMap((move) => move.target ?? []))];
  const target = targets.length === 1 ? targets[0] : targets.find((seat) => seat === picked.target);
  return {
    offered,
    hinted: hint.slice(0, 1).map(readMove),
    card,
    copy: picked.copy ?? 0,
    targets,
    target,
    move: step === "retaliate" ? undefined : fitting.find((move) => move.target === target),
    touched: Boolean(picked.card ?? picked.target),
    pickCard(card, copy) {
      const playable = offered.some((move) => move.card === card);
      if (offered.length > 0 && !playable && (step === "defend" || step === "secret")) {
        void why(`${step === "defend" ? "intercept" : "place"} ${card}`);
      } else {
        pick(card === picked.card && copy === picked.copy ? { moment } : { moment, card, copy });
      }
    },
    pickTarget: (seat) => pick(step === "secret" ? { ...picked, target: seat } : { moment, target: seat }),
    clear: () => pick({ moment }),
  };
}
