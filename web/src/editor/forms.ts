// The forms through which sections read and change a draft.
import { spendClick } from "../shell/ui/doubleClicks";
import { type Bench, draftOf } from "./bench";
import { checkEdition, recordOf, type Verdict } from "./check";
import type { Form, Workspace } from "./form";
import { mistakesOf } from "./mistakes";
import { joined, valueAt, withValue } from "./paths";
import { asWritten, readable, type Unread, withoutOverwritten, withoutUnread } from "./unread";
import type { Draft, DraftControls } from "./useDraft";

export const positionOf = ({ part }: Bench, draft: Draft) => part.position.of(draft.edition, draft.position);

function workspaceOf(draft: DraftControls): Workspace {
  const changed = (name: string, value?: unknown) => (old: Draft) => {
    const { workspace = {} } = withValue(old, `workspace.${name}`, value);
    return { ...old, workspace: Object.keys(workspace).length > 0 ? workspace : undefined };
  };
  return {
    get: <T>(name: string) => draft.latest().workspace?.[name] as T | undefined,
    set: (name, value, run) => draft.update(changed(name, value), run),
    forget: (name) => draft.amend(changed(name)),
  };
}

interface Setting extends Pick<Form<object>, "reveal" | "revealed"> {
  bench: Bench;
  draft: DraftControls;
  /** Runs what needs the server, and shows its failure. */
  run(action: () => Promise<unknown>): void;
}

export function formOf(key: "edition" | "position", verdict: Verdict, setting: Setting): Form<object> {
  const { bench, draft, reveal, revealed } = setting;
  const read = (of: Draft) => (key === "edition" ? of.edition : positionOf(bench, of));
  const update: Form<object>["update"] = (edit, run) =>
    draft.update((old) => ({ ...old, [key]: withoutOverwritten(edit(read(old))) }), run);

  function rename(item: string, id: string, run?: string) {
    draft.update((old) => {
      const path = `${item}.id`;
      const edition = withValue(withoutUnread(old.edition, path), path, id);
      const from = String(valueAt(old.edition, path));
      return { ...old, ...bench.part.followRename({ edition, position: old.position }, item, from, id) };
    }, run);
  }

  async function readAs(entry: Unread, known: string) {
    const before = draft.latest();
    const rest = asWritten(withoutUnread(read(before), entry.path, entry.key));
    const mended = withValue(rest, joined(entry.path, known), entry.written);
    const file = key === "edition" ? mended : recordOf(bench.game, readable(before.edition), mended);
    const reread = draftOf(bench, await checkEdition(bench.game, file))?.[key];
    // An answer about an older draft would take back what was typed meanwhile.
    if (reread && draft.latest() === before) update(() => reread);
  }

  const value = read(draft);
  return {
    value,
    mistakes: mistakesOf(bench, draft.edition, value, verdict, {
      discard: (entry) => update((old) => withoutUnread(old, entry.path, entry.key)),
      readAs: (entry, known) => setting.run(() => readAs(entry, known)),
    }),
    fresh: verdict.fresh,
    update,
    set(path, next, run) {
      // The next item of a list moves up under the pointer.
      if (next === undefined && path.endsWith("]")) spendClick();
      update((old) => withValue(withoutUnread(old, path), path, next), run);
    },
    rename,
    reveal,
    revealed,
    workspace: workspaceOf(draft),
  };
}
