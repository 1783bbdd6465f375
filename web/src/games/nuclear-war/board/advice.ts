// The engine's help, in words.

import type { Forecast, Help, Shot } from "../../../api/games/nuclear-war";
import { language, t } from "../../../shell/i18n";
import { type Names, seatIndex } from "../shapes";
import { cardName, figure, paragraph, people } from "../words";

export const percent = (chance: number) => new Intl.NumberFormat(language.value, { style: "percent" }).format(chance);

const span = (least: string, most: string) => (least === most ? least : t("board.span", { least, most }));

export const tollOf = (shot: Shot) => span(figure(shot.least), figure(shot.most));

/** What a seat's population can be, for all that the viewer knows. */
export function populationRange(help: Help | undefined, seat: string): string | undefined {
  const range = help?.ranges[seatIndex(seat)];
  if (!range) return undefined;
  const least = figure(range.least);
  return range.most === null ? t("board.at_least", { least }) : span(least, figure(range.most));
}

/** A seat's likely population, for a sentence. A game begun from a position gives nothing to go by. */
export function likelyPopulation(help: Help | undefined, seat: string): string | undefined {
  const range = help?.ranges[seatIndex(seat)];
  if (!range || range.most === null) return undefined;
  return range.least === range.most ? people(range.likely) : t("board.about", { figure: people(range.likely) });
}

/** The chance that a shot wipes a seat out, if there is anything to go by. An estimate never claims to be certain. */
export function killChance(help: Help | undefined, shot: Shot, seat: string | undefined): string | undefined {
  const threat = shot.targets?.find((target) => target.seat === seat);
  if (!threat) return undefined;
  if (threat.kill_least === threat.kill_most) return percent(threat.kill_most);
  if (!likelyPopulation(help, threat.seat)) return undefined;
  if (threat.kill_likely < 0.01) return t("board.under", { figure: percent(0.01) });
  return t("board.about", { figure: percent(Math.min(threat.kill_likely, 0.99)) });
}

/** Whether a card, or the carrier before it, will be thrown away for nothing. */
export const isWaste = ({ warning, scraps, outcome }: Forecast) =>
  Boolean(warning || scraps) || outcome === "void" || outcome === "discarded";

export const whenText = ({ turns }: Forecast) => t(`forecast.when.${Math.min(turns, 2)}`);

export function forecastText(forecast: Forecast, { edition }: Names): string {
  const carrier = cardName(edition, forecast.carrier ?? "");
  const sentences = [t(`forecast.${forecast.outcome}`, { when: whenText(forecast), carrier })];
  if (forecast.risky) sentences.push(t("forecast.risky"));
  if (forecast.scraps && forecast.outcome !== "too_heavy") {
    sentences.push(t("forecast.scraps", { carrier: cardName(edition, forecast.scraps) }));
  }
  return paragraph(sentences);
}
