// The calls about a table's people. Each is safe to repeat, and answers with the rich view.
import { api, call, type Schemas, tryHard } from "../../api/client";
import type { Feed } from "../table/feed";
import { options, send } from "../table/send";

export const changeSeat = (feed: Feed, body: Schemas["SeatChanges"]) =>
  send(feed, (signal) => api.PUT("/api/tables/{id}/seat", { ...options(feed, signal), body }));

/** Its answer is a spectator's, so the feed is not given it. */
export const leave = (feed: Feed) =>
  tryHard((signal) => call(api.DELETE("/api/tables/{id}/seat", options(feed, signal))));

export const remove = (feed: Feed, { seat, joined }: Schemas["SeatInfo"]) =>
  send(feed, (signal) => api.DELETE("/api/tables/{id}/seats/{seat}", options(feed, signal, { seat }, { joined })));

export const seatBot = (feed: Feed, seat: string, bot: Schemas["BotRequest"]["bot"]) =>
  tryHard((signal) =>
    call(
      api.PUT("/api/tables/{id}/bots/{seat}", {
        ...feed.at,
        params: { path: { id: feed.id, seat } },
        body: { bot },
        signal,
      }),
    ),
  );

export const list = (feed: Feed, listed: boolean) =>
  send(feed, (signal) => api.PUT("/api/tables/{id}/listing", { ...options(feed, signal), body: { listed } }));

export const replace = (feed: Feed, seat: string) =>
  send(feed, (signal) => api.POST("/api/tables/{id}/seats/{seat}/stand-in", options(feed, signal, { seat })));

export const claimGame = (feed: Feed) =>
  send(feed, (signal) => api.POST("/api/tables/{id}/claim", options(feed, signal)));

export const propose = (feed: Feed, kind: "pause" | "abandon") =>
  send(feed, (signal) => api.POST("/api/tables/{id}/proposals", { ...options(feed, signal), body: { kind } }));

export const answer = (feed: Feed, n: number, agree: boolean) =>
  send(feed, (signal) =>
    api.PUT("/api/tables/{id}/proposals/{n}", { ...options(feed, signal, { n }), body: { agree } }),
  );

export const resume = (feed: Feed) =>
  send(feed, (signal) => api.DELETE("/api/tables/{id}/pause", options(feed, signal)));
