import { between, distance, HEX, type Point } from "../../art/geometry";

export type Spot = Point & { id: string };

/** Only the middle of a hex counts, so that a stroke does not catch the corners that it brushes. */
const middle = HEX * 0.42;
const stride = HEX / 8;

/** The spots that a pointer crossed after `last` on its way between two points, however far apart they were seen. */
export function spotsCrossed(spots: Spot[], from: Point, to: Point, last?: Spot): Spot[] {
  const crossed: Spot[] = [];
  const steps = Math.max(1, Math.ceil(distance(from, to) / stride));
  for (let step = 1; step <= steps; step++) {
    const point = between(from, to, step / steps);
    const spot = spots.find((each) => distance(each, point) < middle);
    const before = crossed.at(-1) ?? last;
    if (!spot || spot.id === before?.id) continue;
    // A stroke along the side that two hexes share meets the middle of neither, and would leave a gap.
    if (before && distance(before, spot) > HEX * 1.1) {
      const link = spots.find((each) => distance(each, before) < HEX * 1.1 && distance(each, spot) < HEX * 1.1);
      if (link) crossed.push(link);
    }
    crossed.push(spot);
  }
  return crossed;
}
