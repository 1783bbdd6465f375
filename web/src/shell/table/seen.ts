// How many moves each seat has been shown, so that a returning player sees what they missed.
import { keep, recallList } from "../storage";

const mostKept = 200;

const seen = () => recallList<[place: string, moves: number]>("seen", Array.isArray);

export function movesSeen(id: string, seat: string): number {
  return seen().find(([place]) => place === `${id}/${seat}`)?.[1] ?? -1;
}

export function markSeen(id: string, seat: string, moves: number) {
  const others = seen().filter(([place]) => place !== `${id}/${seat}`);
  keep("seen", [...others.slice(-mostKept), [`${id}/${seat}`, moves]]);
}
