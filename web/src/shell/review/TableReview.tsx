import { api, atTable, call } from "../../api/client";
import { loadGame } from "../games";
import { mayShow } from "../gate";
import { heldSeats } from "../memory";
import { fetchHistory } from "../table/history";
import { PendingPage } from "../ui/Failure";
import { useLoaded } from "../ui/hooks";
import { Review } from "./Review";
import { fetchRecord } from "./record";
import type { Subject } from "./subject";

async function load(id: string): Promise<Subject> {
  const [end, components] = await Promise.all([
    call(api.GET("/api/tables/{id}", atTable(id, undefined, { rich: true }))),
    call(api.GET("/api/tables/{id}/edition", atTable(id))),
  ]);
  const { game = "", seats: occupants = [] } = end.table ?? {};
  const client = await loadGame(game);
  const seats = occupants.map(({ seat }) => seat);
  const open = end.over || !client.secretive;
  const held = heldSeats(id);
  const own = held.map(({ seat }) => seat).filter((seat) => open || mayShow(id, seat));
  const onlooker = client.secretive ? ["spectator"] : [];
  return {
    game,
    client,
    components,
    seats,
    end,
    viewers: [...new Set([...own, ...(open ? seats : []), ...onlooker])],
    table: `/t/${id}`,
    seatName(seat) {
      const occupant = occupants.find((each) => each.seat === seat);
      return (occupant?.kind === "human" && occupant.name) || client.seatLabel(seat);
    },
    history(as, from, to) {
      const token = open ? undefined : held.find(({ seat }) => seat === as)?.token;
      return fetchHistory(id, token, { as, from, to });
    },
    record: open ? () => fetchRecord(id) : undefined,
    chances: end.over
      ? (every) => call(api.GET("/api/tables/{id}/chances", atTable(id, undefined, { every })))
      : undefined,
  };
}

export default function TableReview({ id }: { id: string }) {
  // When the gate closes, all that was loaded through it goes.
  const shown = heldSeats(id).filter(({ seat }) => mayShow(id, seat));
  const subject = useLoaded(() => load(id), [id, shown.map(({ seat }) => seat).join()]);
  return subject.value ? <Review subject={subject.value} /> : <PendingPage of={subject} />;
}
