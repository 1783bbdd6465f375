import { api, call, loadOffer } from "../../api/client";
import { coverOf, hasPart } from "../games";
import { language, t } from "../i18n";
import { address } from "../router";
import { LinkButton } from "../ui/Button";
import { PendingPage } from "../ui/Failure";
import { useLoaded, useTitle } from "../ui/hooks";
import { Page } from "../ui/Page";
import { loadManual } from "./load";
import { ManualText } from "./ManualText";

async function defaultEdition(game: string) {
  const name = (await loadOffer()).games.find((info) => info.name === game)?.editions[0]?.name ?? "";
  return call(api.GET("/api/games/{game}/editions/{name}", { params: { path: { game, name } } }));
}

export default function ManualPage({ game }: { game: string }) {
  const loaded = useLoaded(() => Promise.all([loadManual(game), defaultEdition(game)]), [game]);
  const title = coverOf(game)?.title[language.value];
  useTitle(`${t("manual.title")} · ${title}`);
  if (!loaded.value) return <PendingPage of={loaded} />;
  const [manual, components] = loaded.value;
  return (
    <Page>
      <div class="row manual-head">
        <div>
          <p class="soft">{t("manual.title")}</p>
          <h1>{title}</h1>
        </div>
        <div class="row">
          {hasPart(game, "tutorial") && (
            <LinkButton href={`/learn/${game}`} icon="learn">
              {t("learn.title")}
            </LinkButton>
          )}
          <LinkButton href={`/new/${game}`} look="primary" icon="play">
            {t("home.play")}
          </LinkButton>
        </div>
      </div>
      <ManualText game={game} manual={manual} {...components} rule={address.value.hash.slice(1)} />
    </Page>
  );
}
