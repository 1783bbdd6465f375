import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { coverOf } from "../games";
import { closeGate } from "../gate";
import { addCatalogue, language, t } from "../i18n";
import { followThrows } from "../party/throws";
import { fragment } from "../router";
import { staging } from "../settings";
import { useSounds } from "../sound/useSounds";
import { loadParty } from "../table/open";
import type { Session } from "../table/session";
import { DeadEnd, PendingPage } from "../ui/Failure";
import { useLoaded, useTitle } from "../ui/hooks";
import { useWakeLock } from "../ui/wakeLock";
import { Controls } from "./Controls";
import { Follower } from "./follow";
import { Joining } from "./Joining";
import { beNearbyScreen } from "./nearby";
import type { ScreenPart } from "./part";
import { Results } from "./Results";
import { stagePropsOf } from "./stageProps";
import "./screen.css";

const catalogue = import.meta.glob("./locales/*.json");

interface Props {
  session: Session;
  next?: Session;
  part: ScreenPart;
  screenKey?: string;
}

/** Why nothing is happening, if that is not the players' doing. */
function hitchOf({ feed, room, playback }: Session): string | undefined {
  if (!feed.value.online.value) return "offline";
  if (feed.value.view.over || playback.current.value) return;
  return room.value.paused ? "paused" : room.value.held ? "held" : undefined;
}

function Programme({ session, next, part, screenKey }: Props) {
  const moment = session.moment.value;
  const { id, started, evening } = session.room.value;
  useSounds(session.show.value, moment);
  useEffect(() => beNearbyScreen(id), [id]);
  useEffect(() => followThrows(session), [session]);
  const stage = moment.view.over ? (evening?.ended ? "podium" : "results") : started ? "playing" : "joining";
  const hitch = hitchOf(session);
  return (
    <main class="tv-programme" data-stage={stage} data-moves={moment.view.moves}>
      {stage === "playing" ? <part.Stage {...stagePropsOf(session)} /> : <part.Backdrop />}
      {stage === "joining" && <Joining session={session} part={part} screenKey={screenKey} />}
      {moment.view.over && <Results session={session} part={part} next={next} />}
      {hitch && (
        <div class="tv-hitch" role="alert" data-hitch={hitch}>
          <div class="tv-paper">
            <h2>{t(`screen.${hitch}`)}</h2>
            <p>{t(`screen.${hitch}.more`)}</p>
          </div>
        </div>
      )}
    </main>
  );
}

async function loadPart(session?: Session): Promise<ScreenPart | undefined> {
  if (!session?.client.party?.screen) return;
  const part = (await session.client.party.screen()).default;
  await addCatalogue(part.catalogue, session.show.peek().game);
  return part;
}

/** A table on a television. It never holds a seat, whatever this browser does. */
export default function ScreenPage({ id }: { id: string }) {
  // A chat app may add a full stop.
  const screenKey = useMemo(() => /^\w{1,64}/.exec(fragment().get("key") ?? "")?.[0], []);
  const follower = useMemo(() => new Follower(id, screenKey), [id]);
  useLayoutEffect(() => {
    closeGate();
    staging.value = true;
    return () => {
      staging.value = false;
      follower.close();
    };
  }, [follower]);
  const session = follower.session.value;
  const words = useLoaded(() => Promise.all([addCatalogue(catalogue), loadParty()]), []);
  const part = useLoaded(() => loadPart(session), [session?.client]);
  const room = session?.room.value;
  useTitle(coverOf(room?.game ?? "")?.title[language.value] ?? "");
  useWakeLock(Boolean(part.value));

  const error = follower.error.value ?? session?.feed.value.refusal.value ?? words.error ?? part.error;
  if (error || !session || !room || !words.value) return <PendingPage of={{ error }} />;
  if (!session.client.party?.screen) return <DeadEnd title={t("screen.none")} />;
  if (!part.value) return <PendingPage of={part} />;
  return (
    <div class="tv">
      <Programme key={room.id} session={session} next={follower.next.value} part={part.value} screenKey={screenKey} />
      <Controls id={room.id} />
    </div>
  );
}
