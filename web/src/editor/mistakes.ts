// The server's findings and what is unread, as the editor shows them.
import { t } from "../shell/i18n";
import { sentence, translate } from "../shell/phrases";
import type { Bench } from "./bench";
import type { Fault, Findings } from "./check";
import type { Mistake } from "./form";
import { isWithin, joined, valueAt } from "./paths";
import { spelt, type Unread, unreadIn, withFieldsAsTyped } from "./unread";

export function mistakeOf({ part }: Bench, fault: Fault, edition: object): Mistake {
  const where = [part.nameAt(fault.path, edition), part.fieldAt(fault.path)].filter(Boolean).join(" › ");
  return { ...fault, where, text: sentence(translate(fault, part.nameArgs(fault, edition))) };
}

export interface Remedies {
  discard(entry: Unread): void;
  /** Reads the value of a key that is not known as that of another. */
  readAs(entry: Unread, key: string): void;
}

const abridged = (text: string) => (text.length > 24 ? `${text.slice(0, 23)}…` : text);

function unreadFault(entry: Unread, draft: object, remedies: Remedies): Fault & Pick<Mistake, "aside"> {
  const { path, key, why, written, inField } = entry;
  if (inField) return { ...why, path };
  const nearest = String(why.args?.nearest ?? "");
  const choices = [{ label: t("editor.discard"), choose: () => remedies.discard(entry) }];
  if (nearest) {
    const now = spelt(valueAt(withFieldsAsTyped(draft), joined(path, nearest)));
    const label = t(now ? "editor.read_instead" : "editor.read_as", { key: nearest, now: abridged(now) });
    choices.unshift({ label, choose: () => remedies.readAs(entry, nearest) });
  }
  const text = `${key === undefined ? path : why.args?.key}: ${spelt(written)}`;
  return { ...why, path: joined(path, nearest), aside: { text, choices } };
}

/** All that is wrong with `draft`, which is `edition` or a position on it. */
export function mistakesOf(bench: Bench, edition: object, draft: object, found: Findings, remedies: Remedies) {
  const unread = unreadIn(draft);
  // What the server says of a stand-in is not about anything that was written.
  const real = ({ path }: Fault) => !unread.some((entry) => entry.inField && isWithin(path, entry.path));
  const faults = [...unread.map((entry) => unreadFault(entry, draft, remedies)), ...found.faults.filter(real)];
  return [
    ...faults.map((fault) => mistakeOf(bench, fault, edition)),
    ...found.warnings.map((fault): Mistake => ({ ...mistakeOf(bench, fault, edition), warning: true })),
  ];
}
