import { useEffect, useState } from "preact/hooks";
import { type Language, language, languages, setLanguage, t } from "../i18n";
import { MuteButton } from "../sound/MuteButton";
import { audioLocked } from "../sound/speaker";
import { Button, LinkButton } from "../ui/Button";

/** How many milliseconds the buttons stay after the last movement. */
const restAfter = 4000;

/** Whether a pointer or a key has been used just now. */
function useStirring(): boolean {
  const [stirring, setStirring] = useState(false);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    function stir() {
      setStirring(true);
      clearTimeout(timer);
      timer = setTimeout(() => setStirring(false), restAfter);
    }
    const types = ["pointermove", "pointerdown", "keydown"];
    for (const type of types) addEventListener(type, stir);
    return () => {
      for (const type of types) removeEventListener(type, stir);
      clearTimeout(timer);
    };
  }, []);
  return stirring;
}

function toggleFullScreen() {
  const asked = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen?.();
  asked?.catch(() => {});
}

/** Buttons that keep out of the picture until somebody reaches for them. Only the one that allows sound stays. */
export function Controls({ id }: { id: string }) {
  const stirring = useStirring();
  const locked = audioLocked.value;
  const codes = Object.keys(languages) as Language[];
  const other = codes[(codes.indexOf(language.value) + 1) % codes.length] ?? "en";
  return (
    <nav class="tv-controls" data-resting={!stirring || undefined} aria-label={t("screen.controls")}>
      <div>
        <LinkButton href={`/t/${id}`} icon="back" label={t("screen.leave")} />
        <Button onClick={() => void setLanguage(other).catch(() => {})}>
          <span lang={other}>{languages[other]}</span>
        </Button>
        <MuteButton iconOnly />
      </div>
      {/* One button for both, since the click that allows sound would otherwise take its button away. */}
      <Button look={locked ? "tv-unlock" : ""} onClick={toggleFullScreen}>
        {t(locked ? "screen.unlock" : "screen.full")}
      </Button>
    </nav>
  );
}
