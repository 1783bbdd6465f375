import type { Chance, ColumnOdds, Odds } from "../../../api/games/county-town";

/** What a result comes to in this fight: a hit on a lone disrupted unit, say, is its destruction. */
function effectOf(odds: Odds, result: string): string {
  const coverASide = (units: string[]) =>
    [odds.attackers, odds.defenders].some((side) => side.every(({ unit }) => units.includes(unit)));
  const same = odds.same?.find((it) => it.result === result && coverASide(it.units));
  return same?.as ?? result;
}

const facesOf = (chances: Chance[]) => chances.reduce((sum, { faces }) => sum + faces, 0);

/** The chance, in percent, that the roll comes to a result. */
export function percentOf(odds: Odds, row: ColumnOdds, result: string): number {
  const chances = row.chances.filter((chance) => effectOf(odds, chance.result) === result);
  return Math.round((facesOf(chances) / facesOf(row.chances)) * 100);
}

/** Whether a shell may be fired, and would leave every result as likely as it is. */
export function shellIsWasted(odds: Odds | undefined): boolean {
  if (!odds?.shell) return false;
  const { shell } = odds;
  const results = [...odds.chances, ...shell.chances].map(({ result }) => effectOf(odds, result));
  return results.every((result) => percentOf(odds, odds, result) === percentOf(odds, shell, result));
}

/** The units that any hit on their side would destroy. */
export function lostToAnyHit(odds: Odds): string[] {
  const sides = [
    effectOf(odds, "AD") === "AE" ? odds.attackers : [],
    effectOf(odds, "DD") === "DE" ? odds.defenders : [],
  ];
  return sides.flat().map(({ unit }) => unit);
}
