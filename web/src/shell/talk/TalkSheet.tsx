import { useState } from "preact/hooks";
import { t } from "../i18n";
import { stored } from "../storage";
import { MuteToggles } from "../table/Mute";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Toggle } from "../ui/fields";
import { SeatName } from "./SeatName";
import { Stamps } from "./Stamps";
import type { Talk } from "./talk";

export const botsTalk = stored("bots-talk", true);

/** All that a player can say, whatever a tap on the board would do just now. */
export function TalkSheet({ talk, onClose }: { talk: Talk; onClose(): void }) {
  const { session, part } = talk;
  const { seats, seat } = session.show.value.setting;
  const [showing, setShowing] = useState(false);
  const hasHand = seat && part.isAlive(talk.state.value, seat) && !session.moment.value.view.over;
  return (
    <Dialog title={t("talk.title")} onClose={onClose}>
      {showing && hasHand ? (
        <part.Deterrent talk={talk} close={onClose} />
      ) : (
        <div class="stack talk-sheet">
          {hasHand && (
            <Button icon="eye" onClick={() => setShowing(true)}>
              {t("talk.show")}
            </Button>
          )}
          {seats
            .filter((other) => other !== seat)
            .map((other) => (
              <div key={other}>
                <h3>
                  <SeatName talk={talk} seat={other} />
                </h3>
                <Stamps talk={talk} target={other} close={onClose} />
              </div>
            ))}
          <details class="folded">
            <summary>{t("talk.quiet")}</summary>
            <Toggle label={t("talk.bots_talk")} value={botsTalk.value} onChange={(on) => (botsTalk.value = on)} />
            <MuteToggles session={session} />
          </details>
        </div>
      )}
    </Dialog>
  );
}
