// How many moves each seat has been shown, so that a returning player sees what they missed.
import { keep, recall } from "../storage";

const mostKept = 200;

type Seen = [place: string, moves: number][];

export function movesSeen(id: string, seat: string): number {
  return recall<Seen>("seen", []).find(([place]) => place === `${id}/${seat}`)?.[1] ?? -1;
}

export function markSeen(id: string, seat: string, moves: number) {
  const others = recall<Seen>("seen", []).filter(([place]) => place !== `${id}/${seat}`);
  keep("seen", [...others.slice(-mostKept), [`${id}/${seat}`, moves]]);
}
