import { t } from "../i18n";

/** Marks a rule or a figure as the published game's or as ours. `label` replaces the usual word. */
export function Source({ kind, label }: { kind: "published" | "reconstructed"; label?: string }) {
  return <span class={`source-mark source-${kind}`}>{label ?? t(`source.${kind}`)}</span>;
}
