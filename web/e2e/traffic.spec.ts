// The serving benchmark claims to send what the client does. Both are held to one list.
import { readFileSync } from "node:fs";
import { expect, movesShown, nextDecision, test } from "./harness";
import { button, followHint } from "./harness/tables";

const listed = readFileSync(new URL("../../bench/testdata/traffic.txt", import.meta.url), "utf8");

/** Blanks the strings and numbers in a JSON object, and sorts its keys. */
function shapeOf(json: string | null): string {
  if (!json) return "";
  const blank = (value: unknown) => (typeof value === "string" ? "" : typeof value === "number" ? 0 : value);
  // Only the later moves of an action have `continues`, and the benchmark's actions are one move long.
  const fields = Object.entries(JSON.parse(json)).filter(([key]) => key !== "continues");
  return JSON.stringify(Object.fromEntries(fields.map(([key, value]) => [key, blank(value)]).sort()));
}

for (const game of ["nuclear-war", "county-town"]) {
  test(`from taking a seat on, ${game} sends what the benchmark does`, { tag: "@server" }, async ({ page, server }) => {
    const lines: string[] = [];
    function note(...words: (string | false | undefined)[]) {
      const line = words
        .filter(Boolean)
        .join(" ")
        .replace(/\w+:\/\/[^/]+/, "");
      lines.push(
        line
          .replace(/\/tables\/\w+/, "/tables/ID")
          .replace(/\/seats\/\w+/, "/seats/SEAT")
          .replace(/since=\d+/, "since=N"),
      );
    }
    page.on("request", async (request) => {
      // The test asks for hints only to have moves to make.
      if (!request.url().startsWith(`${server.url}/api/tables/`) || request.url().endsWith("/hint")) return;
      const { authorization, "accept-encoding": codings } = await request.allHeaders();
      note(
        request.method(),
        request.url(),
        authorization && "token",
        codings?.includes("gzip") && "gzip",
        shapeOf(request.postData()),
      );
    });
    page.on("websocket", (socket) => socket.on("framesent", ({ payload }) => note("frame", shapeOf(String(payload)))));
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Network.enable");
    let socketAddress = "";
    devtools.on("Network.webSocketCreated", ({ url }) => (socketAddress = url));
    devtools.on("Network.webSocketHandshakeResponseReceived", ({ response }) =>
      note("socket", socketAddress, /permessage-deflate/.exec(JSON.stringify(response.headers))?.[0]),
    );

    await page.goto(`/new/${game}`);
    await button(page, "Start the game").click();
    for (let turn = 0, moves = -1; turn < 2; turn++) {
      await nextDecision(page, moves);
      moves = await movesShown(page);
      await followHint(page);
      await nextDecision(page, moves);
    }
    const isRepeated = (line: string, index: number) => line.includes('"move"') && lines.indexOf(line) < index;
    const sent = lines.filter((line, index) => !isRepeated(line, index) && !line.includes('"ping"'));
    expect(sent.sort()).toEqual(listed.trim().split("\n"));
  });
}
