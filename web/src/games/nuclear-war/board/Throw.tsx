// The roll has been made, and can be checked. Throwing only shows it.
import { useRef } from "preact/hooks";
import { t } from "../../../shell/i18n";
import { Die, Spinner } from "../art/chance";
import type { Table } from "../shapes";

/** A drag of this many pixels is a flick. */
const flick = 24;

export function Throw({ table, thrower }: { table: Table; thrower: string }) {
  const { edition, layout, throwDice } = table;
  const how = edition.chance === "spinner" ? "spin" : "dice";
  const from = useRef<PointerEvent | undefined>(undefined);
  function drag({ clientX, clientY }: PointerEvent) {
    if (!from.current || Math.hypot(clientX - from.current.clientX, clientY - from.current.clientY) < flick) return;
    from.current = undefined;
    throwDice?.();
  }
  return (
    <div
      class="nw-scene nw-to-throw"
      data-own={throwDice && ""}
      onPointerDown={(event) => (from.current = event)}
      onPointerMove={drag}
      onPointerUp={() => (from.current = undefined)}
    >
      <div class="nw-throw">
        {how === "spin" ? (
          <Spinner results={layout.results} />
        ) : (
          <>
            <Die face={1} />
            <Die face={1} />
          </>
        )}
      </div>
      <div class="nw-slip">
        <p class="nw-headline">{t(`throw.${how}.by`, { seat: table.seatName(thrower) })}</p>
        {throwDice && (
          <div class="nw-buttons">
            <button type="button" class="nw-button" data-main data-throw onClick={throwDice}>
              {t(`throw.${how}`)}
            </button>
          </div>
        )}
      </div>
    </div>
  );
}
