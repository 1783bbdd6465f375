// What the product says out of turn: questions, and news for screen readers.
import { signal } from "@preact/signals";
import { t } from "../i18n";
import { Button } from "./Button";
import { Dialog } from "./Dialog";

const asked = signal<{ question: string; action: string; answer(yes: boolean): void; about?: unknown } | null>(null);

/** Asks a question, and resolves to whether the person pressed the button labelled `action`. */
export function confirm(question: string, action: string, about?: unknown): Promise<boolean> {
  asked.peek()?.answer(false);
  return new Promise((resolve) => {
    const answer = (yes: boolean) => {
      asked.value = null;
      resolve(yes);
    };
    asked.value = { question, action, answer, about };
  });
}

/** Answers no to the open question, if it was asked about this. */
export function withdrawQuestion(about: unknown) {
  if (asked.peek()?.about === about) asked.peek()?.answer(false);
}

const keptAnnouncements = 12;
const announcements = signal<{ id: number; text: string }[]>([]);
let announced = 0;

export function announce(text: string) {
  announcements.value = [...announcements.peek().slice(-keptAnnouncements), { id: ++announced, text }];
}

/** Leaves nothing of what was asked or announced in the page. */
export function clearFeedback() {
  asked.peek()?.answer(false);
  announcements.value = [];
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
