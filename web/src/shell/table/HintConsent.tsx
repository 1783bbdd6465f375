import { listOf, t } from "../i18n";
import { Dialog } from "../ui/Dialog";
import { Failure } from "../ui/Failure";
import { Toggle } from "../ui/fields";
import { useAction } from "../ui/hooks";
import type { Session } from "./session";

export async function setConsent(session: Session, hints: boolean) {
  for (const feed of session.feeds) await feed.prefer({ hints });
}

export function HintToggle({ session }: { session: Session }) {
  const { view } = session.feed.value;
  const { error, run } = useAction();
  const missing = view.table.seats.filter(({ kind, hints }) => kind === "human" && !hints);
  const names = listOf(missing.map(({ seat }) => session.show.value.setting.seatName(seat)));
  return (
    <>
      <Toggle
        label={t("hint.consent")}
        help={view.table.hints_allowed ? t("hint.allowed") : t("hint.missing", { names })}
        value={view.preferences?.hints ?? false}
        onChange={(hints) => run(() => setConsent(session, hints))}
      />
      <Failure error={error} />
    </>
  );
}

export function HintConsent({ session, onClose }: { session: Session; onClose(): void }) {
  return (
    <Dialog title={t("hint.title")} onClose={onClose}>
      <p>{t("hint.everyone")}</p>
      <HintToggle session={session} />
    </Dialog>
  );
}
