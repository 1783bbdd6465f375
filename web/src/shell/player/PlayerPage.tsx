import { useEffect, useState } from "preact/hooks";
import { api, call, loadOffer, tryHard } from "../../api/client";
import { inChatApp } from "../apps";
import { addCatalogue, t } from "../i18n";
import { knownTables } from "../memory";
import { catalogue as onlineWords } from "../online/catalogue";
import { Handout } from "../online/Handout";
import { renewNotices } from "../online/push";
import { paragraph } from "../phrases";
import { randomHex } from "../random";
import { address, amendAddress, fragment, here, navigate } from "../router";
import { playerName } from "../settings";
import { Button, LinkButton } from "../ui/Button";
import { Failure, PendingPage } from "../ui/Failure";
import { confirm } from "../ui/feedback";
import { TextField } from "../ui/fields";
import { useAction, useLoaded, useTitle } from "../ui/hooks";
import { Page } from "../ui/Page";
import { alone, dropPlayer, syncPlayer } from "./sync";
import "./player.css";

const catalogue = import.meta.glob("./locales/*.json");
/** Lets a code be sent again when its answer was lost. */
const claim = randomHex(16);

/** The table that sent the person here, or else the home page. */
function wayBack() {
  const table = here().searchParams.get("table") ?? "";
  return /^\w+$/.test(table) ? `/t/${table}` : "/";
}

async function redeem(code: string) {
  await syncPlayer();
  await alone(() => tryHard((signal) => call(api.POST("/api/player/redeem", { body: { code, claim }, signal }))));
  await syncPlayer();
  navigate(wayBack(), "replace");
}

/** A link can come from anyone, and its owner would get every seat that is held here. */
function Arrival({ code }: { code: string }) {
  const { busy, error, run } = useAction();
  return (
    <section class="panel stack">
      <h1>{t("player.arrive")}</h1>
      <p>{t("player.arrive_text")}</p>
      <p class="note">{t("player.own_only")}</p>
      <Failure error={error} />
      <div class="row">
        <Button look="primary" off={busy} onClick={() => run(() => redeem(code))}>
          {t("player.arrive_yes")}
        </Button>
        <LinkButton href="/">{t("ui.cancel")}</LinkButton>
      </div>
    </section>
  );
}

function GiveCode() {
  const [made, setMade] = useState<{ code: string; seconds: number }>();
  const { busy, error, run } = useAction();
  const query = here().search;
  useEffect(() => {
    if (!made) return;
    // A chat app's "open in browser" takes the address as it stands.
    if (inChatApp) amendAddress(`/me${query}#code=${made.code}`);
    const timer = setTimeout(() => setMade(undefined), made.seconds * 1000);
    return () => clearTimeout(timer);
  }, [made, query]);
  async function make() {
    await syncPlayer();
    setMade(await tryHard((signal) => call(api.POST("/api/player/code", { signal }))));
  }
  return (
    <section class="panel stack">
      <h2>{t(inChatApp ? "player.leave_app" : "player.give")}</h2>
      {made ? (
        <>
          {inChatApp && <p class="note">{t("player.leave_app_text")}</p>}
          <p>{t("player.give_text")}</p>
          <p class="player-code" lang="en">
            {made.code}
          </p>
          <Handout label={t("share.link")} link={`/me${query}#code=${made.code}`} />
          <p class="soft">{t("player.code_limits")}</p>
        </>
      ) : (
        <div class="row">
          <Button look="primary" icon="phone" off={busy} onClick={() => run(make)}>
            {t("player.get_code")}
          </Button>
        </div>
      )}
      <Failure error={error} />
    </section>
  );
}

/** An app on the home screen has no address bar, so this takes any link of the product's too. */
function TakeCode() {
  const [typed, setTyped] = useState("");
  const { busy, error, run } = useAction();
  function submit(event: Event) {
    event.preventDefault();
    const link = /\/(t\/\w+|me)[\w?&=%-]*(#[\w&=%-]*)?/.exec(typed)?.[0];
    if (link) navigate(link);
    else void run(() => redeem(typed));
  }
  return (
    <section class="panel stack">
      <h2>{t("player.take")}</h2>
      <form class="share-link" onSubmit={submit}>
        <input
          class="input"
          required
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          aria-label={t("player.code_or_link")}
          placeholder={t("player.code_or_link")}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <button type="submit" class="button" aria-disabled={busy}>
          {t("player.go")}
        </button>
      </form>
      <Failure error={error} />
      <p class="soft">{paragraph(t("player.take_text"), t("player.own_only"))}</p>
    </section>
  );
}

function Safety() {
  const [done, setDone] = useState<string>();
  const { busy, error, run } = useAction();
  async function revoke() {
    await syncPlayer();
    await alone(() => call(api.POST("/api/player/key")));
    await syncPlayer();
    for (const id of Object.keys(knownTables.peek())) await renewNotices(id);
  }
  async function erase() {
    await syncPlayer();
    await alone(async () => {
      await call(api.DELETE("/api/player"));
      dropPlayer(true);
    });
  }
  const ask = (what: string, action: () => Promise<void>) => async () => {
    if (!(await confirm(t(`player.${what}_question`), t(`player.${what}`)))) return;
    setDone(undefined);
    await run(() => action().then(() => setDone(what)));
  };
  return (
    <details class="panel player-safety">
      <summary>{t("player.safety")}</summary>
      <div class="stack">
        <p>{t("player.kept")}</p>
        <div class="row">
          <Button off={busy} onClick={ask("revoke", revoke)}>
            {t("player.revoke")}
          </Button>
          <Button look="danger" off={busy} onClick={ask("erase", erase)}>
            {t("player.erase")}
          </Button>
        </div>
        <Failure error={error} />
        {done && (
          <p class="note" role="status">
            {t(`player.${done}_done`)}
          </p>
        )}
      </div>
    </details>
  );
}

/** Moving a player between browsers, revoking the key, and deleting it all. */
export default function PlayerPage() {
  const loaded = useLoaded(() => Promise.all([loadOffer(), addCatalogue(catalogue), addCatalogue(onlineWords)]), []);
  const code = useLoaded(async () => fragment().get("code"), [address.value]).value;
  useTitle(t("home.player"));
  if (!loaded.value || code === undefined) return <PendingPage of={loaded} />;
  const lost = address.value.searchParams.has("lost");
  return (
    <Page size="narrow">
      {code ? (
        <Arrival code={code} />
      ) : (
        <div class="player-page stack">
          <h1>{t("home.player")}</h1>
          <p class="soft">{t("player.intro")}</p>
          {lost && <TakeCode />}
          <GiveCode />
          {!lost && <TakeCode />}
          <TextField
            label={t("player.name")}
            maxLength={loaded.value[0].max_name}
            value={playerName.value}
            onChange={(name) => (playerName.value = name)}
          />
          <Safety />
          {wayBack() !== "/" && (
            <LinkButton href={wayBack()} icon="back">
              {t("player.back")}
            </LinkButton>
          )}
        </div>
      )}
    </Page>
  );
}
