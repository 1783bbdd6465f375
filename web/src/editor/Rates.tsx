// A balance test's results, and what may be concluded from them.
import { language, t } from "../shell/i18n";
import { conclusionOf, type Line } from "./balanceTest";
import type { Bench } from "./bench";

const percent = (share: number) =>
  share.toLocaleString(language.value, { style: "percent", minimumFractionDigits: 1, maximumFractionDigits: 1 });

export function Rates({ bench, line, weak }: { bench: Bench; line: Line; weak: boolean }) {
  const { even, conclusion } = conclusionOf(line);
  return (
    <>
      <table class="ed-rates">
        <thead>
          <tr>
            <th scope="col">{t("balance.seat")}</th>
            <th scope="col">{t("balance.wins")}</th>
            <th scope="col">{t("balance.interval")}</th>
          </tr>
        </thead>
        <tbody>
          {line.wins.map(({ seat, rate, low, high }) => (
            <tr key={seat}>
              <th scope="row">{bench.client.seatLabel(seat)}</th>
              <td>{percent(rate)}</td>
              <td>
                {t("balance.span", { low: percent(low), high: percent(high) })}
                <span class="ed-interval" aria-hidden="true">
                  <span class="ed-span" style={{ left: `${low * 100}%`, width: `${(high - low) * 100}%` }} />
                  <span class="ed-even" style={{ left: `${even * 100}%` }} />
                </span>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <p>
        {t(`balance.${conclusion}`, { share: percent(even) })}
        {line.no_winner > 0 &&
          t("ui.between_lines") + t("balance.no_winner", { share: percent(line.no_winner / line.games) })}
      </p>
      {Boolean(line.unfinished) && <p class="ed-warning">{t("balance.unfinished", { count: line.unfinished })}</p>}
      {conclusion === "uneven" && weak && <p class="soft">{t("balance.weak")}</p>}
    </>
  );
}
