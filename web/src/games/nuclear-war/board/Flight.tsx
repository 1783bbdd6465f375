// At a party the missile's flight is the question. Whatever the target holds, it has the same words and the same time.
import { useEffect, useState } from "preact/hooks";
import type { Flight as Time } from "../../../shell/game";
import { t } from "../../../shell/i18n";
import { Card } from "../art/Card";
import type { Table } from "../shapes";
import { cardName } from "../words";
import { Countdown } from "./Countdown";
import type { Decision } from "./useDecision";

export function Flight({ table, decision, time }: { table: Table; decision: Decision; time: Time }) {
  const { edition, view, play } = table;
  const { carrier = "", warhead = "" } = view.state.attack ?? {};
  // At a shared screen no server keeps the time, and it runs from when the target looks.
  const [ownEnd] = useState(Date.now() + time.length);
  const [asking, setAsking] = useState(false);
  useEffect(() => {
    if (time.until || asking) return;
    const timer = setTimeout(() => time.land("pass"), ownEnd - Date.now());
    return () => clearTimeout(timer);
  }, [time.until, asking]);
  async function ask() {
    if (asking) return;
    setAsking(true);
    if (!(await table.askForTime?.())) setAsking(false);
  }
  return (
    <div class="nw-scene nw-orders nw-incoming">
      <div class="nw-shown">
        <Card deck={edition} id={warhead} />
      </div>
      <div class="nw-slip">
        <p class="nw-headline">{t("orders.incoming", { carrier: cardName(edition, carrier) })}</p>
        {!asking && <Countdown until={time.until ?? ownEnd} length={time.length} />}
        <div class="nw-buttons">
          {decision.choice.moves.map((move) => (
            <button key={move} type="button" class="nw-button" data-main data-confirm onClick={() => play(move)}>
              {t("flight.intercept", { card: cardName(edition, decision.choice.card ?? "") })}
            </button>
          ))}
          <button type="button" class="nw-button" data-move="time" aria-disabled={asking} onClick={ask}>
            {t("flight.wait")}
          </button>
        </div>
      </div>
    </div>
  );
}
