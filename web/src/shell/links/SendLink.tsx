import { useState } from "preact/hooks";
import { api, call, type Schemas } from "../../api/client";
import { onDevice } from "../../api/transport";
import { addCatalogue, t } from "../i18n";
import { downloadRecord, type GameRecord } from "../review/record";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Pending } from "../ui/Failure";
import { useLoaded } from "../ui/hooks";
import { ShareLink } from "../ui/ShareLink";
import { catalogue } from "./catalogue";

interface Props {
  game: string;
  content(): Promise<Schemas["LinkContent"]>;
  /** Where the review that the link opens is to start, as its query. */
  query?: string;
  /** Whether it is a game that can be played on. */
  running?: boolean;
}

/** A file's own address is of no use on another device, and may hold its owner's name. */
const fromFile = location.protocol === "file:";

export function SendDialog({ game, content, query = "", running, onClose }: Props & { onClose(): void }) {
  const held = useLoaded(async () => (await Promise.all([content(), addCatalogue(catalogue)]))[0], []);
  const body = held.value;
  const link = useLoaded(async () => body && (await call(api.POST("/api/links", { body }))).text, [body]);
  const page = fromFile ? "sandtable.html" : location.origin + location.pathname;
  return (
    <Dialog title={t("links.send")} onClose={onClose}>
      {link.value ? (
        <>
          <p>{t(fromFile ? "links.text_from_file" : "links.text")}</p>
          <ShareLink label={t("share.link")} url={`${page}#/open/${link.value}${query}`} />
        </>
      ) : (
        <Pending of={body ? link : held} />
      )}
      {body && running && <p class="soft">{t("links.to_server")}</p>}
      {body && !body.puzzle && Boolean((body.record as GameRecord).moves?.length) && (
        <div class="row">
          <Button icon="download" onClick={() => downloadRecord(game, body.record as GameRecord)}>
            {t("links.file")}
          </Button>
        </div>
      )}
    </Dialog>
  );
}

/** A server has shorter links of its own, to its tables, so there this shows nothing. */
export function SendButton(props: Props) {
  const [open, setOpen] = useState(false);
  if (!onDevice) return null;
  return (
    <>
      <Button icon="link" onClick={() => setOpen(true)}>
        {t("links.send")}
      </Button>
      {open && <SendDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
