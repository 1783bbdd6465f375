import { api, call, Problem } from "../../api/client";
import { fileRefusal } from "../fileRefusal";
import { t } from "../i18n";
import { PasteLink } from "../links/PasteLink";
import { navigate } from "../router";
import { LinkButton } from "../ui/Button";
import { Failure } from "../ui/Failure";
import { useAction, useLoaded, useTitle } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { Page } from "../ui/Page";
import { keepOpened, openedRecords } from "./opened";
import type { GameRecord } from "./record";
import "./review.css";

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

const refusal = fileRefusal(mostMegabytes);

async function open(file: File) {
  if (file.size > mostMegabytes << 20) throw refusal("review.too_large");
  if ((await file.slice(0, 100).text()).includes('"sandtable_device"')) throw refusal("review.is_backup");
  const body = { file: await base64(file), from: Number.MAX_SAFE_INTEGER };
  const { record } = await call(api.POST("/api/replay", { body }));
  navigate(`/review/${await keepOpened(file.name, record as GameRecord)}`);
}

/** Asks for a record's file, and lists those opened before. `missing` says that the address named one that is gone. */
export default function OpenRecord({ missing }: { missing: boolean }) {
  const { busy, error, run } = useAction();
  const earlier = useLoaded(openedRecords, []).value ?? [];
  useTitle(t("review.open"));
  return (
    <Page size="narrow">
      <div class="stack">
        <h1>{t("review.open")}</h1>
        <p class="soft">{t(missing ? "review.missing" : "review.open_text")}</p>
        <label class="drop-zone">
          <Icon name="upload" />
          <strong>{t(busy ? "ui.loading" : "review.choose")}</strong>
          <input
            type="file"
            onChange={({ currentTarget: input }) => {
              const file = input.files?.[0];
              if (file) void run(() => open(file));
              // The same file may be chosen again once it is mended.
              input.value = "";
            }}
          />
        </label>
        {error instanceof Problem && error.move && <p>{t("review.illegal", { number: error.move })}</p>}
        <Failure error={error} />
        <PasteLink />
        {earlier.length > 0 && <h2>{t("review.earlier")}</h2>}
        {earlier.map(({ id, name }) => (
          <LinkButton key={id} href={`/review/${id}`} icon="chart" look="opened-record">
            {name}
          </LinkButton>
        ))}
      </div>
    </Page>
  );
}
