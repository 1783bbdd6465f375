// What can be done with the draft as a whole: open, save, test and play.

import { useState } from "preact/hooks";
import { onDevice } from "../api/transport";
import { t } from "../shell/i18n";
import { SendDialog } from "../shell/links/SendLink";
import { openNewGame } from "../shell/start";
import { Button } from "../shell/ui/Button";
import type { useAction } from "../shell/ui/hooks";
import { Balance } from "./Balance";
import type { Bench } from "./bench";
import { checkEdition, checkPosition, type Fault, type Findings, recordOf } from "./check";
import { asJSON, download } from "./files";
import { positionOf } from "./forms";
import { Open } from "./Open";
import { valueAt } from "./paths";
import { asWritten, readable, unreadIn } from "./unread";
import type { Draft, DraftControls } from "./useDraft";

/** Why a button did not do its job at once. With only warnings, `anyway` does it. */
export interface Objection {
  warnings?: Fault[];
  anyway?: { label: string; proceed(): void };
}

interface Props {
  bench: Bench;
  draft: DraftControls;
  /** The buttons are about the position, not the edition alone. */
  atPosition: boolean;
  acting: ReturnType<typeof useAction>;
  onOpen(opened: Draft): void;
  onObjection(objection: Objection): void;
}

export function Actions({ bench, draft, atPosition, acting, onOpen, onObjection }: Props) {
  const { game, part } = bench;
  const [dialog, setDialog] = useState<"open" | "balance">();
  /** The record that is being sent as a link. */
  const [sent, setSent] = useState<object>();
  /** The warnings that were last overruled, which need not be read again. */
  const [overruled, setOverruled] = useState("");

  /** The last keystroke may not have been judged yet, so whatever needs a sound draft asks again. */
  async function judge(now: Draft, trial: boolean): Promise<Findings & { sound: boolean; yaml?: string }> {
    const [edition, position] = [readable(now.edition), positionOf(bench, now)];
    // A server that is too busy for trial games must not stop play.
    const tried = trial && (await checkEdition(game, edition, undefined, true).catch(() => undefined));
    const checked = tried || (await checkEdition(game, edition));
    const sound = checked.faults.length + unreadIn(now.edition).length === 0;
    if (!sound || !atPosition) return { ...checked, sound };
    const { faults } = await checkPosition(recordOf(game, edition, readable(position)));
    return { ...checked, sound: faults.length + unreadIn(position).length === 0 };
  }

  function warnBefore(warnings: Fault[], label: string, action: () => void) {
    const gist = warnings.map(({ key, path }) => key + path).join();
    if (!gist || gist === overruled) return action();
    function proceed() {
      setOverruled(gist);
      action();
    }
    onObjection({ warnings, anyway: { label, proceed } });
  }

  async function play(company?: "link") {
    const now = draft.latest();
    const { edition } = now;
    const { sound, warnings } = await judge(now, true);
    if (!sound) return onObjection({});
    const from = atPosition
      ? { record: recordOf(game, edition, positionOf(bench, now)) }
      : { edition, mostPlayers: part.players(edition).at(-1) };
    const record = from.record ?? { ...recordOf(game, edition), players: from.mostPlayers };
    warnBefore(warnings, t("editor.play_anyway"), () =>
      company && onDevice ? setSent(record) : openNewGame({ game, company, ...from }),
    );
  }

  async function save() {
    const now = draft.latest();
    const name = String(valueAt(now.edition, "name") ?? "");
    // A draft with mistakes, or without a server, is saved too: JSON opens just as well.
    const checked = await judge(now, true).catch(() => undefined);
    warnBefore(checked?.sound ? checked.warnings : [], t("editor.save_anyway"), () => {
      const edition = asWritten(now.edition);
      if (atPosition) {
        const record = recordOf(game, edition, asWritten(positionOf(bench, now)));
        download(`${name} ${t("section.position")}`, "json", asJSON(record));
      } else if (checked?.sound && checked.yaml) download(name, "yaml", checked.yaml);
      else download(name, "json", asJSON(edition));
    });
  }

  async function balance() {
    if ((await judge(draft.latest(), false)).sound) setDialog("balance");
    else onObjection({});
  }

  const close = () => setDialog(undefined);
  return (
    <>
      <div class="ed-actions" aria-busy={acting.busy}>
        <Button icon="upload" onClick={() => setDialog("open")}>
          {t("editor.open")}
        </Button>
        <Button icon="download" onClick={() => acting.run(save)}>
          {t(atPosition ? "editor.save_position" : "editor.save")}
        </Button>
        {!atPosition && (
          <Button icon="chart" onClick={() => acting.run(balance)}>
            {t("editor.balance")}
          </Button>
        )}
        <Button icon="link" onClick={() => acting.run(() => play("link"))}>
          {t("editor.send")}
        </Button>
        <Button icon="play" look="primary" onClick={() => acting.run(play)}>
          {t(atPosition ? "editor.play_position" : "editor.play")}
        </Button>
      </div>
      {sent && <SendDialog game={game} content={async () => ({ record: sent })} onClose={() => setSent(undefined)} />}
      {dialog === "open" && <Open bench={bench} onOpen={onOpen} onClose={close} />}
      {dialog === "balance" && <Balance bench={bench} edition={draft.edition} onClose={close} />}
    </>
  );
}
