import type { Side } from "../../../api/games/county-town";
import { t } from "../../../shell/i18n";
import { sentence } from "../../../shell/phrases";
import { ChanceChart, pinLetter } from "../../../shell/report/ChanceChart";
import { Passage, Section } from "../../../shell/report/Passage";
import type { Played } from "../../../shell/report/reporter";
import { paragraph, wordings } from "../../../shell/report/wording";
import { seatLabel } from "../names";
import { sides } from "../standing";
import type { CountyTown } from "../types";
import { episodesOf, turnsOf } from "./chronicle";
import { tellTurns, turningPoints } from "./commentary";
import { FieldMap } from "./FieldMap";
import { groundOf } from "./ground";
import { type Battle, course, lessons, opening, outcome } from "./overview";
import type { Remark } from "./remarks";
import { busySpaces, type Scene } from "./scene";
import { Fights, Losses } from "./Tables";
import { TownMap } from "./TownMap";
import { word } from "./words";

function battleOf(played: Played<CountyTown>): Battle {
  const turns = turnsOf(played);
  const end = played.steps.at(-1)?.state ?? played.opening;
  const winner = played.winners[0] as Side | undefined;
  return {
    ground: groundOf(played.setting.layout),
    turns,
    chance: played.chance,
    start: turns[0]?.before ?? end,
    end,
    winner,
  };
}

/** The field and the town, each only if something is there to see. */
function Maps({ scene, name }: { scene: Scene; name: string }) {
  const { ground, state } = scene;
  const busy = busySpaces(scene);
  const spaces = busy.length > 0 ? busy : Object.values(state.units);
  const town = spaces.some((id) => ground.inTown(id));
  const field = !town || spaces.some((id) => !ground.atTown(id));
  return (
    <div class="ctr-maps">
      {field && <FieldMap scene={scene} label={t("report.map.field", { name })} />}
      {town && <TownMap scene={scene} label={t("report.map.town", { name })} />}
    </div>
  );
}

export function Sheet({ played }: { played: Played<CountyTown> }) {
  const { setting, seed, verdict, scenario, chance } = played;
  const battle = battleOf(played);
  const { ground, turns, start } = battle;
  const say = wordings("report.", seed);
  const prose = (remarks: (Remark | undefined)[]) => paragraph(remarks.map((each) => each && word(ground, say, each)));
  /** A paragraph for each side's half of a turn, if both have enough in them. */
  function halves(remarks: Remark[], closing: Remark[]) {
    const split = remarks.findIndex(({ side }) => side === "japan");
    const all = [...remarks, ...closing];
    return split > 0 && all.length > 3 ? `${prose(all.slice(0, split))}\n\n${prose(all.slice(split))}` : prose(all);
  }
  const result = outcome(battle);
  const points = turningPoints(turns, chance);
  const learnt = lessons(battle);
  const player = (side: Side) =>
    setting.seatName(side) === seatLabel(side)
      ? seatLabel(side)
      : t("report.player", { seat: seatLabel(side), name: setting.seatName(side) });
  const { handicap } = setting.layout.switches;
  return (
    <>
      <Section id="head" look="ctr-head">
        <p class="ctr-kicker">{t("report.kicker", { name: scenario ?? t("map.title") })}</p>
        <Passage id="title" as="h1" text={sentence(word(ground, say, result, "title."))} />
        <p class="ctr-players">
          <b class="ctr-china">{player("china")}</b> {t("report.against")} <b class="ctr-japan">{player("japan")}</b>
          {handicap !== "none" && ` · ${t("report.handicap", { seat: seatLabel(handicap) })}`}
        </p>
        <Passage id="summary" text={prose([{ ...result, key: `outcome.${result.key}` }, course(battle)])} />
        {verdict && <p class="ctr-verdict">{verdict}</p>}
      </Section>
      <Section id="start">
        <Passage id="start.heading" as="h2" text={t("report.start")} />
        <Passage id="start" text={prose(opening(battle))} />
        <Maps scene={{ ground, state: start, travels: [], fights: [] }} name={t("report.start")} />
        <p class="ctr-key">{t("report.key")}</p>
      </Section>
      {tellTurns(ground, turns, chance).map(({ turn, heading, remarks, closing }) => {
        const { number, after: state, fights } = turn;
        const [id, name] = [`turn${number}`, t("report.turn", { turn: number })];
        const travels = episodesOf(turn).flatMap(({ travels }) => travels);
        return (
          <Section key={id} id={id}>
            <div>
              <p class="ctr-kicker">{name}</p>
              <Passage id={`${id}.heading`} as="h2" text={say(`heading.${heading}`)} />
            </div>
            <Passage id={id} text={halves(remarks, closing)} />
            <Maps scene={{ ground, state, travels, fights }} name={name} />
            <Fights ground={ground} fights={fights} />
          </Section>
        );
      })}
      {turns[0] && (
        <Section id="points">
          <Passage id="points.heading" as="h2" text={t("report.points")} />
          <ChanceChart
            lines={[{ label: t("report.chart"), colour: "var(--ct-red)", chance: (move) => chance("china", move) }]}
            first={turns[0].from}
            last={played.steps.length}
            stretches={turns.map(({ from, number }) => ({
              move: from,
              label: t("report.turn_short", { turn: number }),
            }))}
            pins={points.map(({ move }) => move)}
          />
          {points.length === 0 && <Passage id="points" text={t("report.point.none")} />}
          {points.map(({ move, remark }, index) => (
            <div key={move} class="report-point">
              <span class="report-pin">{pinLetter(index)}</span>
              <Passage id={`point${move}`} text={prose([remark])} />
            </div>
          ))}
        </Section>
      )}
      <Section id="losses">
        <Passage id="losses.heading" as="h2" text={t("report.losses")} />
        {sides.map((side) => (
          <Losses key={side} battle={battle} side={side} />
        ))}
      </Section>
      {learnt.length > 0 && (
        <Section id="lessons">
          <Passage id="lessons.heading" as="h2" text={t("report.lessons")} />
          <Passage id="lessons" text={prose(learnt)} />
        </Section>
      )}
    </>
  );
}
