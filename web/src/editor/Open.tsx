import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { hasMessage, t } from "../shell/i18n";
import { Button } from "../shell/ui/Button";
import { Dialog } from "../shell/ui/Dialog";
import { Failure } from "../shell/ui/Failure";
import { FileButton } from "../shell/ui/FileButton";
import { announce } from "../shell/ui/feedback";
import { useAction } from "../shell/ui/hooks";
import { type Bench, copyOf, draftOf } from "./bench";
import type { Fault } from "./check";
import { checkFile } from "./files";
import { mistakeOf } from "./mistakes";
import { hasTooManyFaults } from "./reading";
import type { Draft } from "./useDraft";

interface Props {
  bench: Bench;
  onOpen(opened: Draft): void;
  onClose(): void;
}

/** Starts afresh from a built-in edition, or from a file that holds an edition or a position. */
export function Open({ bench, onOpen, onClose }: Props) {
  const opening = useAction();
  const [faulty, setFaulty] = useState<{ name: string; faults: Fault[]; draft?: Draft }>();
  // Closing the dialog calls off an answer that is still on its way.
  const closed = useRef(false);
  useLayoutEffect(
    () => () => {
      closed.current = true;
    },
    [],
  );

  function open(opened: Draft) {
    if (closed.current) return;
    onClose();
    onOpen(opened);
    announce(t("open.done"));
  }

  async function read(file: File) {
    setFaulty(undefined);
    const answer = await checkFile(bench.game, file);
    const draft = draftOf(bench, answer);
    if (draft && answer.faults.length === 0) open(draft);
    else setFaulty({ name: file.name, faults: answer.faults, draft });
  }

  const mendable = faulty?.draft;
  const whyNot = faulty && hasTooManyFaults(faulty.faults) ? "open.too_faulty" : "open.unreadable";
  const edition = mendable?.edition ?? bench.part.complete({});
  return (
    <Dialog title={t("open.title")} onClose={onClose}>
      <p class="soft">{t("open.help")}</p>
      <div class="stack">
        <FileButton label={t("open.file")} onFile={(file) => opening.run(() => read(file))} />
        {bench.info.editions.map(({ name }) => (
          <Button key={name} onClick={() => opening.run(async () => open({ edition: await copyOf(bench, name) }))}>
            {t("open.built_in", { name: hasMessage(`edition.${name}`) ? t(`edition.${name}`) : name })}
          </Button>
        ))}
      </div>
      <Failure error={opening.error} />
      {faulty && (
        <div class="failure" role="alert">
          <p>{t(mendable ? "open.faulty" : whyNot, { name: faulty.name })}</p>
          <ul>
            {faulty.faults.map((fault, index) => (
              <li key={index}>
                {fault.line ? `${t("ui.line", { line: fault.line })} ` : ""}
                {fault.path && <code>{fault.path} </code>}
                {mistakeOf(bench, fault, edition).text}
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
