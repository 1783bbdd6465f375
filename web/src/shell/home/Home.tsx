import { onDevice } from "../../api/transport";
import { fileNamed } from "../files";
import type { GameCover } from "../game";
import { covers, hasPart } from "../games";
import { language, t } from "../i18n";
import { ladderPart } from "../ladder/progress";
import { LinkButton } from "../ui/Button";
import { useLoaded } from "../ui/hooks";
import { Page } from "../ui/Page";
import { NextStep } from "./NextStep";
import { YourGames } from "./YourGames";
import "./home.css";

function GameCard({ cover }: { cover: GameCover }) {
  const { name, Poster } = cover;
  const code = language.value;
  return (
    <article class="game-card" aria-labelledby={`title-${name}`}>
      <div class="poster" aria-hidden="true">
        <Poster />
      </div>
      <div class="game-card-text">
        <h2 id={`title-${name}`}>{cover.title[code]}</h2>
        <p class="game-facts">{cover.facts[code]}</p>
        <p>{cover.tagline[code]}</p>
        <div class="game-actions">
          <LinkButton href={`/new/${name}`} icon="play">
            {t("home.play")}
          </LinkButton>
          {hasPart(name, "tutorial") && (
            <LinkButton href={`/${ladderPart(name) ? "ladder" : "learn"}/${name}`} look="quiet">
              {t("learn.title")}
            </LinkButton>
          )}
          <LinkButton href={`/manual/${name}`} look="quiet">
            {t("manual.title")}
          </LinkButton>
        </div>
      </div>
    </article>
  );
}

export function Home() {
  const lobby = useLoaded(async () => (onDevice ? undefined : import("../lobby/Lobby")), []).value;
  const taught = covers.find(({ name }) => ladderPart(name));
  const licences = fileNamed("license");
  return (
    <Page>
      <div class="home">
        <div class="home-top">
          <div class="home-intro">
            <h1>{t("home.headline")}</h1>
            <p class="soft">
              {t("home.intro")} {!onDevice && !lobby?.lobbyIsOff.value && <a href="/find">{t("home.strangers")}</a>}
            </p>
          </div>
          {taught && <NextStep cover={taught} />}
        </div>
        <YourGames />
        <div class="game-cards">
          {covers.map((cover) => (
            <GameCard key={cover.name} cover={cover} />
          ))}
        </div>
        {/* Tables come and go, and must not move the games' buttons under a finger. */}
        {lobby && <lobby.Lobby />}
        <div class="home-foot">
          <nav>
            {!onDevice && (
              <LinkButton href="/join" look="quiet" icon="people">
                {t("home.join")}
              </LinkButton>
            )}
            {taught && (
              <LinkButton href={`/puzzles/${taught.name}`} look="quiet" icon="dice">
                {t("home.puzzle")}
              </LinkButton>
            )}
            <LinkButton href="/review" look="quiet" icon="upload">
              {t("review.open")}
            </LinkButton>
            <LinkButton href={onDevice ? "/device" : "/me"} look="quiet" icon="phone">
              {t(onDevice ? "home.device" : "home.player")}
            </LinkButton>
            {covers
              .filter(({ name }) => hasPart(name, "editor"))
              .map(({ name, title }) => (
                <LinkButton key={name} href={`/editor/${name}`} look="quiet" icon="edit">
                  {t("home.editor")} · {title[language.value]}
                </LinkButton>
              ))}
          </nav>
          <div>
            {covers.map((cover) => (
              <p key={cover.name}>
                <strong>{cover.title[language.value]}</strong>
                <br />
                {cover.credit[language.value]}
              </p>
            ))}
            <p>
              {t("home.unofficial")}{" "}
              <a
                href={licences}
                target="_blank"
                rel="noopener"
                download={licences?.startsWith("data:") ? "licences.txt" : undefined}
              >
                {t("home.licences")}
              </a>
            </p>
          </div>
        </div>
      </div>
    </Page>
  );
}
