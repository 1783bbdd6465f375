import { useState } from "preact/hooks";
import { api, call, type Schemas } from "../../../api/client";
import { t } from "../../i18n";
import { navigate } from "../../router";
import { loadParty } from "../../table/open";
import { Button } from "../../ui/Button";
import { Failure, PendingPage } from "../../ui/Failure";
import { useAction, useLoaded, useTitle } from "../../ui/hooks";
import { Page } from "../../ui/Page";
import { screenAddress } from "../address";
import { loadJoinWords } from "./words";
import "./join.css";

function Form() {
  const [code, setCode] = useState("");
  const { busy, error, run } = useAction();
  useTitle(t("join.title"));
  const off = busy || !code.trim();
  const go = (addressOf: (table: Schemas["Joinable"]) => string) =>
    run(async () => {
      const from = location.href;
      const table = await call(api.POST("/api/join", { body: { code } }));
      // Whoever has left meanwhile is not pulled to the table.
      if (location.href === from) navigate(addressOf(table));
    });
  function submit(event: Event) {
    event.preventDefault();
    if (!off) void go(({ id, invite }) => `/t/${id}#invite=${invite}`);
  }
  return (
    <Page size="narrow">
      <form class="stack join" onSubmit={submit}>
        <h1>{t("join.title")}</h1>
        <label class="field">
          <span>{t("join.code")}</span>
          <input
            class="input join-code"
            value={code}
            onInput={(event) => setCode(event.currentTarget.value)}
            maxLength={20}
            autocomplete="off"
            autocapitalize="characters"
            spellcheck={false}
            enterkeyhint="go"
          />
        </label>
        <Failure error={error} />
        <button type="submit" class="button primary" aria-disabled={off || undefined}>
          {t("join.play")}
        </button>
        <Button icon="eye" off={off} onClick={() => go(({ id, screen_key }) => screenAddress(id, screen_key))}>
          {t("join.as_screen")}
        </Button>
        <p class="soft">{t("join.help")}</p>
      </form>
    </Page>
  );
}

/** Where a short code is typed: on a phone to play, or on a television to be the big screen. */
export default function JoinPage() {
  const words = useLoaded(() => Promise.all([loadJoinWords(), loadParty()]), []);
  return words.value ? <Form /> : <PendingPage of={words} />;
}
