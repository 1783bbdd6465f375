import { api, atTable, call } from "../../api/client";
import { loadGame } from "../games";
import { heldSeats } from "../memory";

import { address } from "../router";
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
  // While a shared screen's game runs, only the seat that opened the review is shown.
  const asked = address.peek().searchParams.get("as");
  const own = held.map(({ seat }) => seat).filter((seat) => open || held.length === 1 || seat === asked);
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
    history(as) {
      const token = open ? undefined : held.find(({ seat }) => seat === as)?.token;
      return call(api.GET("/api/tables/{id}/history", atTable(id, token, { as })));
    },
    record: open ? () => fetchRecord(id) : undefined,
    chances: end.over ? () => call(api.GET("/api/tables/{id}/chances", atTable(id))) : undefined,
  };
}

export default function TableReview({ id }: { id: string }) {
  const subject = useLoaded(() => load(id), [id]);
  return subject.value ? <Review subject={subject.value} /> : <PendingPage of={subject} />;
}
