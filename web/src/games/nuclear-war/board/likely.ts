// How many people each country seems to have, also while steps are played back and there is no help.
import { useRef } from "preact/hooks";
import type { Edition, Help, PlayerView, State } from "../../../api/games/nuclear-war";

/** The latest moment that came with help. */
export interface Sighting {
  state: State;
  help: Help;
}

const change = ({ gained, lost }: PlayerView) => gained - lost;

function meanCard({ population }: Pick<Edition, "population">): number {
  const cards = population.reduce((sum, { copies }) => sum + copies, 0);
  return population.reduce((sum, { value, copies }) => sum + value * copies, 0) / cards;
}

/** Moves the engine's last estimates on by the public gains and losses since. Before any, it takes an average deal. */
export function likelyPopulations(edition: Pick<Edition, "population">, state: State, last?: Sighting) {
  const card = meanCard(edition);
  return state.players.map((player, index) => {
    if (player.population !== null) return player.population;
    if (!player.dealt) return undefined;
    const then = last?.state.players[index];
    const range = last?.help.ranges[index];
    const sameDeal = range && then?.alive && then.dealt === player.dealt && last?.state.redeals === state.redeals;
    const [likely, since] = sameDeal
      ? [range.likely, change(player) - change(then)]
      : [player.dealt * card, change(player)];
    // A country that outlives its estimate still has somebody in it.
    return Math.round(Math.max(likely + since, Math.min(likely, card)));
  });
}

interface Viewed {
  edition: Edition;
  seat: string | null;
  view: { state: State; help?: Help };
}

/**
 * Each seat's population in `state`, in the order of the seats: exact where the viewer sees it, and otherwise likely.
 * It is undefined with nothing to go by, as in a game begun from a position. `state` may lag behind the view, as it
 * does until the dice have settled, and then the view's help gives nothing away.
 */
export function useLikely({ edition, seat, view }: Viewed, state: State): (number | undefined)[] {
  const last = useRef<Sighting & { seat: string | null }>(undefined);
  if (view.help && view.state === state) last.current = { seat, state, help: view.help };
  return likelyPopulations(edition, state, last.current?.seat === seat ? last.current : undefined);
}
