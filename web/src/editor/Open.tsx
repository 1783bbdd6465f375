import { useState } from "preact/hooks";
import { hasMessage, t } from "../shell/i18n";
import { Button } from "../shell/ui/Button";
import { Dialog } from "../shell/ui/Dialog";
import { Failure } from "../shell/ui/Failure";
import { announce } from "../shell/ui/feedback";
import { useAction } from "../shell/ui/hooks";
import { type Bench, copyOf, mistakesOf } from "./bench";
import type { Fault } from "./check";
import { FileButton } from "./FileButton";
import { checkFile } from "./files";

interface Props {
  bench: Bench;
  onOpen(edition: object): void;
  onClose(): void;
}

/** Starts afresh from a built-in edition or a file. */
export function Open({ bench, onOpen, onClose }: Props) {
  const opening = useAction();
  const [faulty, setFaulty] = useState<{ name: string; faults: Fault[]; edition?: object }>();

  function open(edition: object) {
    onOpen(edition);
    announce(t("open.done"));
    onClose();
  }

  async function read(file: File) {
    setFaulty(undefined);
    const { edition, faults } = await checkFile(bench.game, file);
    const whole = edition ? bench.part.complete(edition) : undefined;
    if (whole && faults.length === 0) open(whole);
    else setFaulty({ name: file.name, faults, edition: whole });
  }

  const mendable = faulty?.edition;
  return (
    <Dialog title={t("open.title")} onClose={onClose}>
      <p class="soft">{t("open.help")}</p>
      <div class="stack">
        <FileButton label={t("open.file")} onFile={(file) => opening.run(() => read(file))} />
        {bench.info.editions.map(({ name }) => (
          <Button key={name} onClick={() => opening.run(async () => open(await copyOf(bench, name)))}>
            {t("open.built_in", { name: hasMessage(`edition.${name}`) ? t(`edition.${name}`) : name })}
          </Button>
        ))}
      </div>
      <Failure error={opening.error} />
      {faulty && (
        <div class="failure" role="alert">
          <p>{t(mendable ? "open.faulty" : "open.unreadable", { name: faulty.name })}</p>
          <ul>
            {mistakesOf(bench, faulty.faults, mendable ?? bench.part.complete({})).map((mistake, index) => (
              <li key={index}>
                {mistake.line ? `${t("ui.line", { line: mistake.line })} ` : ""}
                {mistake.path && <code>{mistake.path} </code>}
                {mistake.text}
              </li>
            ))}
          </ul>
        </div>
      )}
      {mendable && (
        <Button look="primary" onClick={() => open(mendable)}>
          {t("open.anyway")}
        </Button>
      )}
    </Dialog>
  );
}
