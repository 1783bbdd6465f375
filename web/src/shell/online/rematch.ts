// The table before a rematch, for somebody who has come to the rematch by its link.
import { api, call } from "../../api/client";
import { heldSeats, knownTable, knownTables } from "../memory";

/** As many as one call may summarise. */
const mostAsked = 100;

export async function findTableBefore(id: string) {
  const tables = Object.keys(knownTables.peek())
    .filter((other) => other !== id && heldSeats(other).length > 0)
    .sort((a, b) => knownTable(b).at - knownTable(a).at)
    .slice(0, mostAsked);
  if (tables.length === 0) return;
  return (await call(api.POST("/api/summaries", { body: { tables } }))).tables.find(({ rematch }) => rematch === id);
}
