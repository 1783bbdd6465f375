import { api, call } from "../../api/client";
import { loadGame } from "../games";
import { PendingPage } from "../ui/Failure";
import { useLoaded } from "../ui/hooks";
import OpenRecord from "./OpenRecord";
import { openedRecords } from "./opened";
import { Review } from "./Review";
import type { Subject } from "./subject";

/** A file may hold names of any length. */
const longestName = 40;

async function load(id: string): Promise<Subject | null> {
  const record = (await openedRecords()).find((each) => each.id === id)?.record;
  if (!record) return null;
  const replay = await call(api.POST("/api/replay", { body: { record, from: Number.MAX_SAFE_INTEGER } }));
  const { game, seats, edition, layout, view, dice } = replay;
  const client = await loadGame(game);
  return {
    game,
    client,
    components: { edition, layout },
    seats,
    end: view,
    viewers: client.secretive ? [...seats, "spectator"] : seats,
    seatName: (seat) =>
      [...(record.names?.[seats.indexOf(seat)] ?? "")].slice(0, longestName).join("") || client.seatLabel(seat),
    history: (as, from, to) => call(api.POST("/api/replay/history", { body: { record, as, from, to } })),
    record: async () => record,
    chances: (every) => call(api.POST("/api/replay/chances", { body: { record, every } })),
    dice: dice ?? "unchecked",
  };
}

export default function FileReview({ id }: { id: string }) {
  const subject = useLoaded(() => load(id), [id]);
  if (subject.value === null) return <OpenRecord missing />;
  return subject.value ? <Review subject={subject.value} /> : <PendingPage of={subject} />;
}
