import type { Edition, Layout } from "../../../api/games/nuclear-war";
import { t } from "../../../shell/i18n";
import { cardName, figure, resultName } from "../words";
import { percent } from "./advice";

/** The rolls that give a result: sums, or pairs of dice. */
function rollsOf({ chance }: Edition, { sums, pairs }: Layout["results"][number]): string {
  return (chance === "pairs" ? pairs?.map((pair) => pair.join("‑")) : sums)?.join(", ") ?? "";
}

interface Props {
  edition: Edition;
  layout: Layout;
  /** The warhead whose casualties to list. */
  warhead?: string;
  landed?: string;
}

/** What each result of the dice or the spinner does, and how likely it is. */
export function Results({ edition, layout, warhead, landed }: Props) {
  const tolls = layout.cards.find(({ id }) => id === warhead)?.odds?.tolls;
  const dice = edition.chance !== "spinner";
  return (
    <table class="nw-results">
      {tolls && <caption>{cardName(edition, warhead ?? "")}</caption>}
      <thead>
        <tr>
          {dice && <th scope="col">{t("results.dice")}</th>}
          <th scope="col">{t("results.result")}</th>
          <th scope="col">{t("results.chance")}</th>
          {tolls && <th scope="col">{t("results.toll")}</th>}
        </tr>
      </thead>
      <tbody>
        {layout.results
          .filter(({ chance }) => chance > 0)
          .map((result) => {
            const toll = tolls?.find((each) => each.result === result.id);
            return (
              <tr key={result.id} aria-current={result.id === landed || undefined}>
                {dice && <td>{rollsOf(edition, result)}</td>}
                <th scope="row">{resultName(result)}</th>
                <td>{percent(result.chance)}</td>
                {toll && <td>{toll.doomsday ? t("results.doomsday") : figure(toll.loss)}</td>}
              </tr>
            );
          })}
      </tbody>
    </table>
  );
}
