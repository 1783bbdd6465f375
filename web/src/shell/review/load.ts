// Fetches a game to look back on.

import { computed } from "@preact/signals";
import { api, atTable, call } from "../../api/client";
import type { GameClient } from "../game";
import { loadGame } from "../games";
import { mayShow } from "../gate";
import { heldSeats } from "../memory";
import { distinctNames } from "../names";
import { fetchHistory } from "../table/history";
import { openedRecords } from "./opened";
import { fetchRecord } from "./record";
import type { Subject } from "./subject";

function namer({ seatLabel }: GameClient, seats: string[], nameAt: (index: number) => string) {
  const names = computed(() =>
    distinctNames(
      seats.map((seat, index) => [seat, nameAt(index)]),
      seatLabel,
    ),
  );
  return (seat: string) => names.value.get(seat) ?? seatLabel(seat);
}

export async function tableSubject(id: string): Promise<Subject> {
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
    report: `/t/${id}/report`,
    coach: `/t/${id}/coach`,
    seatName: namer(client, seats, (index) => occupants[index]?.name ?? ""),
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

/** A file may hold names of any length. */
const longestName = 40;

/** Null if this browser does not have the record. */
export async function fileSubject(id: string): Promise<Subject | null> {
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
    seatName: namer(client, seats, (index) => [...(record.names?.[index] ?? "")].slice(0, longestName).join("")),
    history: (as, from, to) => call(api.POST("/api/replay/history", { body: { record, as, from, to } })),
    record: async () => record,
    chances: (every) => call(api.POST("/api/replay/chances", { body: { record, every } })),
    report: `/review/${id}/report`,
    coach: `/review/${id}/coach`,
    dice: dice ?? "unchecked",
  };
}
