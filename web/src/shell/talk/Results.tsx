import { t } from "../i18n";
import type { Bet } from "./bets";
import type { Talk } from "./talk";

export const betText = (talk: Talk, { kind, target, outcome }: Bet) =>
  t(`talk.on.${kind}`, { name: talk.nameOf(target) }) + t("ui.colon") + t(`talk.${outcome}`);

/** Everyone's bets, and how they came out. */
export function Bets({ talk }: { talk: Talk }) {
  const bets = talk.bets.value;
  return (
    <>
      {[...new Set(bets.map(({ seat }) => seat))].map((seat) => {
        const own = bets.filter((bet) => bet.seat === seat);
        const won = own.filter(({ outcome }) => outcome === "won").length;
        return (
          <section key={seat} class="talk-bets">
            <h3>{t("talk.tally", { name: talk.nameOf(seat), won, all: own.length })}</h3>
            <ul class="plain-list">
              {own.map((bet) => (
                <li key={bet.n} data-outcome={bet.outcome}>
                  {betText(talk, bet)}
                </li>
              ))}
            </ul>
          </section>
        );
      })}
    </>
  );
}

/** For the end screen, which covers the board as a bot has the last word. */
export function LastWords({ talk }: { talk: Talk }) {
  const last = talk.steps.value.at(-1);
  const line = last && talk.asideAt(last);
  return (
    <>
      {line && <p class="soft">{talk.inWords(line)}</p>}
      <Bets talk={talk} />
    </>
  );
}
