// What the dead do: bet, and choose the headlines.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../i18n";
import { Banner } from "../table/Banner";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Failure } from "../ui/Failure";
import { wholeLot, wording, wordings } from "./lots";
import { Bets, betText } from "./Results";
import type { Talk } from "./talk";

interface Props {
  talk: Talk;
  seat: string;
  onClose(): void;
}

const offeredHeadlines = 3;
/** Only so many of the latest stories are still news. */
const openStories = 2;

/** The news that a seat has not written up yet, newest first. */
function storiesFor(talk: Talk, seat: string) {
  const { setting } = talk.session.show.value;
  return talk.steps.value
    .flatMap((step) => {
      const story = talk.part.story(step, setting);
      return story ? [{ ...story, about: step.n }] : [];
    })
    .slice(-openStories)
    .filter(({ about }) => !talk.headlines.value.some((made) => made.seat === seat && made.about === about))
    .reverse();
}

function Newsroom({ talk, seat, onClose }: Props) {
  // More news must not change the buttons under a finger.
  const [stories] = useState(() => storiesFor(talk, seat));
  function choose(about: number, choice: number) {
    void talk.session.attempt(() => talk.say(seat, { kind: "headline", about, choice }));
    onClose();
  }
  return (
    <Dialog title={t("talk.pick_headline")} onClose={onClose}>
      {stories.length === 0 && <p>{t("talk.no_news")}</p>}
      {stories.map(({ about, kind, args }) => {
        const stem = `headline.${kind}`;
        const first = wholeLot(talk.session.room.value.id, about, seat);
        const choices = Array.from({ length: offeredHeadlines }, (_, index) => (first + index) % wordings(stem));
        return (
          <div key={about} class="stack talk-headlines">
            {choices.map((choice) => (
              <Button key={choice} onClick={() => choose(about, choice)}>
                {wording(stem, choice, args)}
              </Button>
            ))}
          </div>
        );
      })}
    </Dialog>
  );
}

function Bookmaker({ talk, seat, onClose }: Props) {
  const [error, setError] = useState<unknown>();
  const { seats } = talk.session.show.value.setting;
  const standing = talk.bets.value.filter((bet) => bet.seat === seat && bet.outcome === "open");
  return (
    <Dialog title={t("talk.bets")} onClose={onClose}>
      <div class="stack">
        {(["bet_death", "bet_winner"] as const).map((kind) => (
          <fieldset key={kind} class="talk-picks">
            <legend>{t(`talk.${kind}`)}</legend>
            {seats
              .filter((target) => target !== seat)
              .map((target) => (
                <Button
                  key={target}
                  off={!talk.part.isAlive(talk.state.value, target)}
                  pressed={standing.findLast((bet) => bet.kind === kind)?.target === target}
                  onClick={() => talk.say(seat, { kind, target }).then(() => setError(undefined), setError)}
                >
                  {talk.nameOf(target)}
                </Button>
              ))}
          </fieldset>
        ))}
        <Failure error={error} />
        <p class="soft">{t("talk.bet_rule")}</p>
        {/* Folded, since a list that grew would move the buttons. */}
        <details class="folded">
          <summary>{t("talk.all_bets")}</summary>
          <Bets talk={talk} />
        </details>
      </div>
    </Dialog>
  );
}

/** The banner of a seat that is out. */
export function Gallery({ talk, seat, children }: { talk: Talk; seat: string; children?: ComponentChildren }) {
  const [sheet, setSheet] = useState<"bets" | "news">();
  const props = { talk, seat, onClose: () => setSheet(undefined) };
  const bet = talk.bets.value.findLast((each) => each.seat === seat && each.kind === "bet_death");
  const news = storiesFor(talk, seat).length;
  return (
    <>
      <Banner text={bet ? betText(talk, bet) : t("talk.out")}>
        <div class="row">
          <Button look={bet?.outcome === "open" ? "" : "primary"} onClick={() => setSheet("bets")}>
            {t("talk.bet")}
          </Button>
          <Button onClick={() => setSheet("news")}>
            {t("talk.headline")}
            {news > 0 && <span class="badge strong">{news}</span>}
          </Button>
          {children}
        </div>
      </Banner>
      {sheet === "bets" && <Bookmaker {...props} />}
      {sheet === "news" && <Newsroom {...props} />}
    </>
  );
}
