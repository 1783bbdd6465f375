// Arriving at a table: the secrets in its link, and the seats that this browser holds there.
import { api, atTable, call, Problem } from "../../api/client";
import { loadCoach } from "../coach/part";
import { loadGame } from "../games";
import { heldSeats, knownTable, rememberSeat, rememberTable } from "../memory";
import { amendAddress, fragment, here } from "../router";
import { Feed } from "./feed";
import { Session } from "./session";

const isBadToken = (error: unknown) => error instanceof Problem && error.status === 401;

export const dropSecrets = () => amendAddress(here().pathname);

/** Takes an invitation or a carried seat from the address into this browser's memory. */
export async function takeSecrets(id: string) {
  const secrets = fragment();
  if (!secrets.has("invite") && !secrets.has("token")) return;
  const token = secrets.get("token") ?? undefined;
  const { table, seat } = await call(api.GET("/api/tables/{id}", atTable(id, token, { rich: true })));
  rememberTable(id, {
    invite: secrets.get("invite") ?? table?.invite,
    commitment: secrets.get("commitment") ?? table?.commitment,
  });
  if (seat)
    rememberSeat(id, seat, {
      token,
      entropy: knownTable(id).seats[seat]?.entropy ?? secrets.get("entropy") ?? undefined,
    });
  if (token) dropSecrets();
}

async function openFeeds(id: string): Promise<[Feed, ...Feed[]]> {
  const attempts = await Promise.allSettled(heldSeats(id).map(({ token }) => Feed.open(id, token)));
  const [first, ...others] = attempts.flatMap((attempt) => (attempt.status === "fulfilled" ? [attempt.value] : []));
  const failed = attempts.find((attempt) => attempt.status === "rejected" && !isBadToken(attempt.reason));
  if (failed?.status === "rejected") {
    for (const feed of [first, ...others]) feed?.close();
    throw failed.reason;
  }
  return [first ?? (await Feed.open(id)), ...others];
}

/** Fetches a known table's client while its first view is on its way. A failure is told when the table opens. */
export function preload(id: string) {
  const { game } = knownTable(id);
  if (game) Promise.all([loadGame(game), loadCoach(game)]).catch(() => {});
}

export async function openTable(id: string): Promise<Session> {
  const edition = call(api.GET("/api/tables/{id}/edition", atTable(id)));
  edition.catch(() => {});
  const feeds = await openFeeds(id);
  const { game, commitment } = feeds[0].view.table;
  try {
    const [client, components] = await Promise.all([loadGame(game), edition, loadCoach(game)]);
    if (feeds[0].token) rememberTable(id, { commitment, game });
    return new Session(feeds, client, components);
  } catch (error) {
    for (const feed of feeds) feed.close();
    throw error;
  }
}

/** The link that gives a seat to another device, with what it needs to check the dice. */
export function carryingLink(origin: string, { id, seat, token = "" }: Feed): string {
  const { commitment = "", seats } = knownTable(id);
  const entropy = seats[seat ?? ""]?.entropy;
  return `${origin}/t/${id}#${new URLSearchParams({ token, commitment, ...(entropy && { entropy }) })}`;
}
