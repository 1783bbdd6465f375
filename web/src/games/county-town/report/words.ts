// Remarks in the reader's language.
import { language, listOf, t } from "../../../shell/i18n";
import { percent, type Say } from "../../../shell/report/wording";
import { signed } from "../art/ResultsTable";
import { placeName, seatLabel, unitName } from "../names";
import { enemyOf, type Ground } from "./ground";
import type { Remark } from "./remarks";

const compass = ["e", "se", "s", "sw", "w", "nw", "n", "ne"];

/** Where a space is, as a reader without the hex numbers would say it. */
export function whereabouts(ground: Ground, id: string): string {
  const { layout } = ground;
  const space = ground.space(id);
  const at = (key: string, place: string) => t(`report.at.${key}`, { place: placeName(layout, place) });
  if (space.inset) return t(`report.at.${id}`);
  if (space.ring && space.link) return t(`report.outside.${space.link}`);
  const [village] = layout.spaces
    .filter((each) => each.village && placeName(layout, each.id) && ground.distance(id, each.id) <= 1)
    .sort((a, b) => ground.distance(id, a.id) - ground.distance(id, b.id));
  if (village) return at(village.id === id ? "village" : "near", village.id);
  const eighths = Math.round((Math.atan2(space.y - layout.town.y, space.x - layout.town.x) * 4) / Math.PI);
  const way = t(`report.way.${compass.at(eighths)}`);
  return t(`report.at.${space.road ? "road" : space.terrain === "hills" ? "hills" : "plain"}`, { way });
}

/** One or two units by name; more by their strongest. */
function force(ground: Ground, ids: string[] = []): string {
  const names = [...ids]
    .sort((a, b) => ground.unit(b).front[0] - ground.unit(a).front[0])
    .map((id) => unitName(ground.layout, id))
    // "The Raiders", but "Relief 2".
    .map((name) => (language.value === "en" && !/\d$|^the /i.test(name) ? `the ${name}` : name));
  if (names.length <= 2) return language.value === "ja" ? names.join("と") : listOf(names);
  return t("report.force", { unit: names[0], number: numeral(names.length) });
}

/** Prose spells small numbers out, where the language does. */
const numeral = (count: number) => t("report.numerals").split(" ")[count] ?? String(count);

const circled = (number: number) => (number <= 20 ? String.fromCharCode(0x245f + number) : `(${number})`);

export function word(ground: Ground, say: Say, remark: Remark, prefix = ""): string {
  const { key, side = "china", units, others, space, count, turn, fight, was = 0, now = 0 } = remark;
  return say(prefix + key, {
    side: t(`report.side.${side}`),
    enemy: t(`report.side.${enemyOf(side)}`),
    seat: seatLabel(side),
    units: force(ground, units),
    others: force(ground, others),
    at: space && whereabouts(ground, space),
    count,
    number: numeral(count ?? 0),
    turn,
    was: percent(was),
    now: percent(now),
    mark: fight && circled(fight.number),
    odds: fight && signed(fight.column),
    die: fight?.die,
    result: fight && t(`result.${fight.result}`).toLowerCase(),
    shell: fight?.shelled && fight.side === "china" ? say("shell") : "",
  });
}
