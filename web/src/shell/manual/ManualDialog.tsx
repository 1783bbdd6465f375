import { t } from "../i18n";
import { Dialog } from "../ui/Dialog";
import { Pending } from "../ui/Failure";
import { useLoaded } from "../ui/hooks";
import { loadManual } from "./load";
import { ManualText } from "./ManualText";

interface Props {
  game: string;
  edition: unknown;
  layout: unknown;
  rule: string;
  /** Null closes it. */
  onJump(rule: string | null): void;
}

/** The manual over a board, with that table's own figures. */
export function ManualDialog(props: Props) {
  const manual = useLoaded(() => loadManual(props.game), [props.game]);
  return (
    <Dialog wide title={t("manual.title")} onClose={() => props.onJump(null)}>
      {manual.value ? <ManualText {...props} manual={manual.value} /> : <Pending of={manual} />}
    </Dialog>
  );
}
