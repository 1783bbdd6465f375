import { useState } from "preact/hooks";
import { api, call, Problem } from "../../api/client";
import { loadGame } from "../games";
import { t } from "../i18n";
import { navigate } from "../router";
import { Failure } from "../ui/Failure";
import { useAction, useTitle } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { Page } from "../ui/Page";
import { Review } from "./Review";
import type { GameRecord } from "./record";
import type { Subject } from "./subject";

/** Far above any record, and small enough to read at once. The server's own limit may be lower. */
const mostMegabytes = 16;

/** The file goes as bytes, since only the server can tell its encoding. */
function base64(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

async function load(file: File): Promise<Subject> {
  if (file.size > mostMegabytes << 20) {
    const why = { key: "review.too_large", args: { limit: mostMegabytes }, text: "" };
    throw new Problem({ status: 413, title: "", detail: "", why });
  }
  const replay = await call(api.POST("/api/replay", { body: { file: await base64(file), brief: true } }));
  const { game, seats, edition, layout, view, record } = replay;
  const client = await loadGame(game);
  return {
    game,
    client,
    components: { edition, layout },
    seats,
    end: view,
    viewers: client.secretive ? [...seats, "spectator"] : seats,
    seatName: client.seatLabel,
    history: async (as) => (await call(api.POST("/api/replay", { body: { record, as } }))).history,
    record: async () => record as GameRecord,
    chances: () => call(api.POST("/api/replay/chances", { body: { record } })),
  };
}

export default function FileReview() {
  const [subject, setSubject] = useState<Subject>();
  const { busy, error, run } = useAction();
  useTitle(t("review.open"));
  if (subject) return <Review subject={subject} />;

  function open(file: File | undefined) {
    if (!file) return;
    navigate("/review", "replace");
    void run(async () => setSubject(await load(file)));
  }

  return (
    <Page size="narrow">
      <div class="stack">
        <h1>{t("review.open")}</h1>
        <p class="soft">{t("review.open_text")}</p>
        <label class="drop-zone">
          <Icon name="upload" />
          <strong>{t(busy ? "ui.loading" : "review.choose")}</strong>
          <input
            type="file"
            onChange={({ currentTarget: input }) => {
              open(input.files?.[0]);
              // The same file may be chosen again once it is mended.
              input.value = "";
            }}
          />
        </label>
        {error instanceof Problem && error.move && <p>{t("review.illegal", { number: error.move })}</p>}
        <Failure error={error} />
      </div>
    </Page>
  );
}
