// Ways to begin a position afresh.
import { api, call, type Schemas } from "../api/client";
import { t } from "../shell/i18n";
import { Button } from "../shell/ui/Button";
import { Failure } from "../shell/ui/Failure";
import { announce } from "../shell/ui/feedback";
import { useAction } from "../shell/ui/hooks";
import type { Bench } from "./bench";
import { refusal } from "./files";
import { positionOf } from "./forms";
import { readable } from "./unread";
import type { Draft, DraftControls } from "./useDraft";

/** A set-up takes about a hundred at most. This only keeps a strange edition from asking for ever. */
const mostRequests = 1000;

/** One of the moves on offer, as likely as the server says that it is. */
function anyMove({ legal, weights = legal.map(() => 1) }: Schemas["View"]): string[] {
  let left = Math.random() * weights.reduce((sum, weight) => sum + weight, 0);
  return legal.filter((_, index) => {
    const before = left;
    left -= weights[index] ?? 0;
    return before >= 0 && left < 0;
  });
}

/** Has the server play a game up to its first turn. */
async function normalSetup(bench: Bench, draft: Draft): Promise<object | undefined> {
  const { setup } = bench.part.position;
  const edition = readable(draft.edition);
  const players = setup.players(positionOf(bench, draft), edition);
  const moves: string[] = [];
  for (let requests = 0; requests < mostRequests; requests++) {
    const record = { format: 1, game: bench.game, edition, players, moves };
    const body = { record, brief: true, from: moves.length, as: setup.viewer };
    const { view } = await call(api.POST("/api/replay", { body }));
    if (view.over) return;
    const position = setup.positionAt(view, moves);
    if (position) return position;
    moves.push(...(setup.suggested?.(view) ?? anyMove(view)));
  }
}

export function PositionStart({ bench, draft, off }: { bench: Bench; draft: DraftControls; off: boolean }) {
  const setting = useAction();
  function begin(position?: object) {
    draft.update((old) => ({ ...old, position }));
    announce(t("editor.position_begun"));
  }
  async function setUp() {
    const position = await normalSetup(bench, draft.latest());
    if (position) begin(position);
    else throw refusal(t("editor.setup_failed"));
  }
  return (
    <div class="stack">
      <div class="row">
        <Button off={off || setting.busy} onClick={() => setting.run(setUp)}>
          {t(setting.busy ? "editor.setting_up" : "editor.normal_setup")}
        </Button>
        <Button off={!draft.position || setting.busy} onClick={() => begin()}>
          {t("editor.reset_position")}
        </Button>
      </div>
      {off && <p class="note">{t("editor.edition_first")}</p>}
      <Failure error={setting.error} />
    </div>
  );
}
