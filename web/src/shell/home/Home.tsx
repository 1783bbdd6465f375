import type { GameCover } from "../game";
import { covers, hasPart } from "../games";
import { language, t } from "../i18n";
import { LinkButton } from "../ui/Button";
import { Page } from "../ui/Page";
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
          <LinkButton href={`/new/${name}`} look="primary" icon="play">
            {t("home.play")}
          </LinkButton>
          {hasPart(name, "tutorial") && (
            <LinkButton href={`/learn/${name}`} icon="learn">
              {t("learn.title")}
            </LinkButton>
          )}
          <LinkButton href={`/manual/${name}`} look="quiet" icon="book">
            {t("manual.title")}
          </LinkButton>
          {hasPart(name, "editor") && (
            <LinkButton href={`/editor/${name}`} look="quiet" icon="edit">
              {t("home.editor")}
            </LinkButton>
          )}
        </div>
      </div>
    </article>
  );
}

export function Home() {
  return (
    <Page>
      <div class="home">
        <div class="home-intro">
          <h1>{t("home.headline")}</h1>
          <p class="soft">{t("home.intro")}</p>
        </div>
        <YourGames />
        <div class="game-cards">
          {covers.map((cover) => (
            <GameCard key={cover.name} cover={cover} />
          ))}
        </div>
        <div class="home-foot">
          <LinkButton href="/review" icon="upload">
            {t("review.open")}
          </LinkButton>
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
              <a href="/licences.txt" target="_blank" rel="noopener">
                {t("home.licences")}
              </a>
            </p>
          </div>
        </div>
      </div>
    </Page>
  );
}
