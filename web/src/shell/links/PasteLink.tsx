import { useState } from "preact/hooks";
import { addCatalogue, t } from "../i18n";
import { navigate } from "../router";
import { useLoaded } from "../ui/hooks";
import { catalogue } from "./catalogue";

/** Takes a link that was made at any other address, which is how a game reaches a server. */
export function PasteLink() {
  const ready = useLoaded(() => addCatalogue(catalogue).then(() => true), []).value;
  const [mistaken, setMistaken] = useState(false);
  function open(event: SubmitEvent) {
    event.preventDefault();
    const pasted = String(new FormData(event.currentTarget as HTMLFormElement).get("link")).replace(/\s/g, "");
    const isTable = /\/t\/\w+/.test(pasted);
    setMistaken(isTable);
    if (isTable) return;
    const [, text = pasted, query = ""] = /\/open\/([^?]*)(\?[\w=&-]*)?/.exec(pasted) ?? [];
    // In the fragment it is never sent to a server as part of an address.
    navigate(`/open${query}#${text}`);
  }
  if (!ready) return null;
  return (
    <>
      <form class="share-link" onSubmit={open}>
        <input
          class="input"
          name="link"
          required
          autocomplete="off"
          aria-label={t("links.paste")}
          placeholder={t("links.paste")}
        />
        <button type="submit" class="button">
          {t("links.open")}
        </button>
      </form>
      {mistaken && (
        <p class="failure" role="alert">
          {t("links.address")}
        </p>
      )}
    </>
  );
}
