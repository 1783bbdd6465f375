// What is being spoken of, and so has to be in view.
import type { GameEvent } from "../../../api/games/county-town";
import { distance } from "../art/geometry";
import type { Sheet } from "../art/sheet";
import { findUnit } from "../names";
import type { Attack } from "./choice";
import type { Choices } from "./chooser";
import type { Subject } from "./navigation";
import { planOf } from "./plan";
import { hintedPlaces, type Situation } from "./situation";

const spacesOf = (now: Situation, ids: readonly string[]) => ids.map((id) => now.positions[id] ?? id);

function latestFight({ props }: Situation) {
  return props.history.flatMap((step) => step.events).findLast((event) => event.kind === "fight")?.data;
}

const OF_A_FIGHT = ["fight", "shell", "hold", "roll", "disrupted", "eliminated", "trapped", "stay"];

/** What the bar is telling of: the step being played back or, in a review, the one that led here. */
function toldEvents({ props: { step, view, history, interactive } }: Situation): GameEvent[] {
  const told = step ?? (interactive || view.prompt ? undefined : history.at(-1));
  // Players have just seen where they set their own units up.
  return (told?.events ?? []).filter(({ kind }) => kind !== "place" || !step || step.by !== view.seat);
}

/** The fight being weighed, made or told of. */
export function fightOf(now: Situation): Attack | undefined {
  const told = toldEvents(now).some(({ kind }) => OF_A_FIGHT.includes(kind));
  return now.attack ?? now.props.view.state.fight ?? (told ? latestFight(now) : undefined);
}

/** The fight or the march of the moment. `rolled` says that the dock shows the latest fight's result. */
export function actionOf({ now, lit }: Choices, rolled: boolean): Subject {
  const { view } = now.props;
  if (now.step === "place") return { spaces: Object.keys(view.help?.room ?? {}) };
  const events = toldEvents(now);
  const told = events.flatMap(({ data }) => ("space" in data ? [data.space] : []));
  const paths = events.flatMap(({ data }) => ("path" in data ? data.path : []));
  const fight = fightOf(now) ?? (rolled ? latestFight(now) : undefined);
  const fighting = fight ? spacesOf(now, [...fight.attackers, fight.space]) : [];
  // A small screen cannot show a fight at the wall together with the hexes beyond the ring.
  if (now.step === "retreat" && now.origin && lit.size > 0) {
    return { spaces: [now.origin, ...lit.keys()], context: fighting };
  }
  if (paths.length > 0) {
    return { spaces: told, context: [...paths, ...fighting], passing: fighting.length === 0 };
  }
  return { spaces: [...told, ...fighting], passing: fighting.length === 0 };
}

/** All that a hint or a lesson speaks of: the whole plan or, once it is being followed, its next step. */
export function adviceOf(now: Situation, following: boolean): Subject {
  const { pointed, view } = now.props;
  const plan = planOf(now);
  const named = spacesOf(now, pointed);
  const inHand = plan.find(({ units }) => units.some((unit) => now.choice.units.includes(unit)));
  // With the unit in hand, what is left to tap is its goal.
  if (inHand) {
    const enemies = inHand === plan[0] ? named.filter((space) => space !== now.origin) : [];
    return { spaces: [inHand.space, ...enemies], context: inHand.paths.flat() };
  }
  if (plan.length === 0 && now.origin && now.step === "move" && named.includes(now.origin)) {
    return { spaces: named.filter((space) => space !== now.origin), context: [now.origin] };
  }
  const shown = following ? plan.slice(0, 1) : plan;
  const spaces = [
    ...named,
    ...hintedPlaces(now).map(([, space]) => space),
    ...shown.flatMap(({ space, paths }) => [space, ...paths.map(([from = ""]) => from)]),
  ];
  const { fight } = view.state;
  const fighting = fight ? spacesOf(now, [...fight.attackers, fight.space]) : [];
  return { spaces, context: [...shown.flatMap(({ paths }) => paths.flat()), ...fighting] };
}

/** The spaces of the units that a hint or a lesson asks the player to pick up. */
export function advisedOrigins(now: Situation): string[] {
  const units = [...now.props.pointed, ...planOf(now).flatMap((step) => step.units)];
  return spacesOf(
    now,
    units.filter((unit) => now.actors.includes(unit)),
  );
}

/**
 * What a scenario may open on, the fullest first: from the player's units with the nearest enemy and the flags,
 * down to the one unit that is nearest to the enemy. A spectator is shown China's.
 */
export function openingsOf(sheet: Sheet, { props: { layout, seat }, positions, actors }: Situation): string[][] {
  if (!layout.goal) return [];
  const standing = Object.entries(positions).flatMap(([unit, id]) => {
    const space = sheet.spaces.get(id);
    const own = findUnit(layout, unit)?.side === (seat ?? "china");
    return space ? [{ id, own, able: actors.includes(unit), at: space.inTown ? sheet.town : space }] : [];
  });
  const ours = standing.filter(({ own }) => own);
  const theirs = standing.filter(({ own }) => !own);
  const leaders = ours.some(({ able }) => able) ? ours.filter(({ able }) => able) : ours;
  const [nearest] = leaders
    .flatMap((friend) => theirs.map((foe) => ({ friend: friend.id, foe: foe.id, gap: distance(friend.at, foe.at) })))
    .sort((a, b) => a.gap - b.gap);
  const all = ours.map(({ id }) => id);
  if (!nearest) return all.length > 0 ? [all, all.slice(0, 1)] : [];
  const { friend, foe } = nearest;
  return [[...all, foe, ...layout.goal.take, ...layout.goal.clear], [...all, foe], all, [friend, foe], [friend]];
}
