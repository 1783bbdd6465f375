import { useRef, useState } from "preact/hooks";
import { t } from "../i18n";
import { Button } from "./Button";

async function copy(field: HTMLInputElement): Promise<boolean> {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Over plain HTTP there is no clipboard API, but the older command still works.
    return document.execCommand("copy");
  }
}

/** A link to pass on, with a button that copies it. */
export function ShareLink({ label, url }: { label: string; url: string }) {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<boolean>();
  return (
    <div class="share-link">
      <input
        ref={field}
        class="input"
        readOnly
        aria-label={label}
        value={url}
        onFocus={(event) => event.currentTarget.select()}
      />
      <Button
        icon={copied ? "check" : "link"}
        onClick={async () => field.current && setCopied(await copy(field.current))}
      >
        {t("ui.copy")}
      </Button>
      <small role="status">{copied === undefined ? "" : t(copied ? "ui.copied" : "ui.copy_by_hand")}</small>
    </div>
  );
}
