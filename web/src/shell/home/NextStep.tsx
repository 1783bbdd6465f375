import type { GameCover } from "../game";
import { language, t } from "../i18n";
import { attempts } from "../ladder/progress";
import { hasBegunLessons } from "../learn/progress";
import { LinkButton } from "../ui/Button";
import { useLoaded } from "../ui/hooks";

async function load(game: string) {
  const { loadLadder, nextStep, offerOf } = await import("../ladder/steps");
  const ladder = await loadLadder(game);
  return () => offerOf(ladder, nextStep(ladder));
}

/** The one thing to do next. A first visit needs nothing loaded to say what that is. */
export function NextStep({ cover: { name, title } }: { cover: GameCover }) {
  const begun = hasBegunLessons(name) || attempts.value.some(({ game }) => game === name);
  const loaded = useLoaded(async () => (begun ? load(name) : undefined), [name, begun]);
  const first = {
    kind: t("home.new_here"),
    title: t("home.lessons"),
    action: t("home.start"),
    href: `/learn/${name}/next`,
  };
  const unknown = {
    kind: t("home.next"),
    title: t("learn.title"),
    action: t("home.continue"),
    href: `/ladder/${name}`,
  };
  const offer = loaded.value?.() ?? (begun ? unknown : first);
  return (
    <section class="next-step" aria-label={t("home.next")} aria-busy={begun && !loaded.value && !loaded.error}>
      <div>
        <p class="game-facts">{offer.kind}</p>
        <h2>{offer.title}</h2>
        <p class="soft">{title[language.value]}</p>
      </div>
      <LinkButton href={offer.href} look="primary" icon="play">
        {offer.action}
      </LinkButton>
    </section>
  );
}
