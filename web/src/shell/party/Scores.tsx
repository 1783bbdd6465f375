// An evening's standings. Everything is sized in em, so that the big screen can show the same.
import { listOf, t } from "../i18n";
import { type Show, seatColour } from "../stage/show";
import type { Standing } from "./standings";
import "./party.css";

interface Props {
  show: Show;
  standings: Standing[];
}

const nameOf = ({ setting }: Show, { seat, bot }: Standing) =>
  bot ? t("evening.bot", { name: bot }) : setting.seatName(seat);

export function Scores({ show, standings, games }: Props & { games: number }) {
  return (
    <table class="scores">
      <caption>{t("evening.after", { count: games })}</caption>
      <thead>
        <tr>
          <th scope="col">{t("evening.player")}</th>
          <th scope="col">{t("evening.points")}</th>
          <th scope="col">{t("evening.total")}</th>
        </tr>
      </thead>
      <tbody>
        {standings.map((row) => (
          <tr key={row.seat}>
            <th scope="row">
              <span class="scores-place" style={{ color: seatColour(show, row.seat) }}>
                {row.place}
              </span>{" "}
              {nameOf(show, row)}
            </th>
            <td>{row.points === undefined ? "–" : `+${row.points}`}</td>
            <td>{row.total}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

const namesAt = ({ show, standings }: Props, place: number) =>
  standings.filter((each) => each.place === place).map((each) => nameOf(show, each));

export const podiumTitle = (props: Props) => t("evening.winner", { names: listOf(namesAt(props, 1)) });

export function Podium(props: Props) {
  const steps = [1, 2, 3].flatMap((place) => props.standings.find((each) => each.place === place) ?? []);
  return (
    <ol class="podium plain-list" aria-label={t("evening.podium")}>
      {steps.map(({ place, total }) => (
        <li key={place} data-place={place}>
          {namesAt(props, place).map((name) => (
            <strong key={name}>{name}</strong>
          ))}
          <span class="podium-step">
            <b>{place}</b> {t("evening.score", { count: total })}
          </span>
        </li>
      ))}
    </ol>
  );
}
