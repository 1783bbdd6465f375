import { api, atTable, call } from "../../api/client";
import { onDevice } from "../../api/transport";
import { inChatApp } from "../apps";
import { t } from "../i18n";
import { navigate } from "../router";
import { confirm } from "../ui/feedback";

/** The most moves that a record holds. Only a table of the first release can have more. */
export const recordMoves = 20_000;

export interface GameRecord {
  moves?: string[];
  names?: string[];
  dice?: unknown;
}

export async function fetchRecord(id: string): Promise<GameRecord> {
  return (await call(
    api.GET("/api/tables/{id}/record", atTable(id, undefined, { names: true, moves: recordMoves })),
  )) as GameRecord;
}

export function download(name: string, file: Blob) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  if (inChatApp && !onDevice)
    void confirm(t("ui.app_saves_nothing"), t("ui.leave_app")).then((yes) => yes && navigate("/me"));
}

/** A chat app's browser saves only what has an address. */
export async function saveTableRecord(id: string, game: string) {
  if (inChatApp && !onDevice) location.assign(`/api/tables/${id}/record/file`);
  else downloadRecord(game, await fetchRecord(id));
}

export function downloadRecord(game: string, record: GameRecord) {
  const file = new Blob([`${JSON.stringify(record, null, 1)}\n`], { type: "application/json" });
  download(`${game}-${new Date().toISOString().slice(0, 10)}.json`, file);
}

/** The record up to a move. Its names and its proof of the dice belong to the game that it came from. */
export function branchAt({ dice: _, names: __, moves = [], ...rest }: GameRecord, move: number): GameRecord {
  return { ...rest, moves: moves.slice(0, move) };
}
