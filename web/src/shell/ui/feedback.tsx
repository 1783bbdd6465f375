// What the product says out of turn: questions, and news for screen readers.
import { signal } from "@preact/signals";
import { t } from "../i18n";
import { Button } from "./Button";
import { Dialog } from "./Dialog";

const asked = signal<{ question: string; action: string; answer(yes: boolean): void } | null>(null);

/** Asks a question, and resolves to whether the person pressed the button labelled `action`. */
export function confirm(question: string, action: string): Promise<boolean> {
  asked.peek()?.answer(false);
  return new Promise((resolve) => {
    const answer = (yes: boolean) => {
      asked.value = null;
      resolve(yes);
    };
    asked.value = { question, action, answer };
  });
}

const keptAnnouncements = 12;
const announcements = signal<{ id: number; text: string }[]>([]);

export function announce(text: string) {
  const earlier = announcements.peek();
  announcements.value = [...earlier.slice(-keptAnnouncements), { id: (earlier.at(-1)?.id ?? 0) + 1, text }];
}

function Question() {
  if (!asked.value) return null;
  const { question, action, answer } = asked.value;
  return (
    <Dialog title={t("ui.sure")} onClose={() => answer(false)}>
      <p>{question}</p>
      <div class="row actions">
        <Button onClick={() => answer(false)}>{t("ui.cancel")}</Button>
        <Button look="primary" onClick={() => answer(true)}>
          {action}
        </Button>
      </div>
    </Dialog>
  );
}

export function Feedback() {
  return (
    <>
      <Question />
      <div class="visually-hidden announcer" aria-live="polite" aria-relevant="additions">
        {announcements.value.map(({ id, text }) => (
          <p key={id}>{text}</p>
        ))}
      </div>
    </>
  );
}
