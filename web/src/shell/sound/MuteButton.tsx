import { t } from "../i18n";
import { soundOn } from "../settings";
import { Button } from "../ui/Button";

const loudspeaker = "M3 9v6h4l5 4V5L7 9z";
const waves = "M16 9c1.5 2 1.5 4 0 6M19 6c3 4 3 8 0 12";
const cross = "M16 9l6 6M22 9l-6 6";

/** Switches all sound and vibration. With `iconOnly` its words are its label. */
export function MuteButton({ look = "", iconOnly }: { look?: string; iconOnly?: boolean }) {
  const on = soundOn.value;
  const words = t(on ? "sound.mute" : "sound.unmute");
  return (
    <Button
      look={iconOnly ? `${look} icon-only` : look}
      label={iconOnly ? words : undefined}
      onClick={() => (soundOn.value = !on)}
    >
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d={loudspeaker + (on ? waves : cross)} />
      </svg>
      {!iconOnly && words}
    </Button>
  );
}
