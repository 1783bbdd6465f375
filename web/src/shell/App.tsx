import { computed } from "@preact/signals";
import type { ComponentChildren, ComponentType, VNode } from "preact";
import { useEffect, useErrorBoundary, useRef } from "preact/hooks";
import { onDevice } from "../api/transport";
import { coverOf, hasPart } from "./games";
import { Home } from "./home/Home";
import { t } from "./i18n";
import { ladderPart } from "./ladder/progress";
import { loadPageWords } from "./pages/load";
import { loadReasons } from "./reasons/load";
import { address } from "./router";
import { Button } from "./ui/Button";
import { guardDoubleClicks } from "./ui/doubleClicks";
import { DeadEnd, PendingPage } from "./ui/Failure";
import { clearFeedback, Feedback } from "./ui/feedback";
import { useLoaded } from "./ui/hooks";
import { Page } from "./ui/Page";

type Screen<Props> = () => Promise<{ default: ComponentType<Props> }>;

function Lazy<Props extends object>({ load, props, table }: { load: Screen<Props>; props: Props; table?: boolean }) {
  const screen = useLoaded(async () => (await Promise.all([load(), loadReasons(), table || loadPageWords()]))[0], []);
  return screen.value ? <screen.value.default {...props} /> : <PendingPage of={screen} />;
}

const [editor] = Object.values(import.meta.glob<{ default: ComponentType<{ game: string }> }>("../editor/Editor.tsx"));

function route(path: string): VNode | undefined {
  const [section, name = "", detail = ""] = path.split("/").filter(Boolean);
  if (!section) return <Home />;
  if (detail === "report" && (section === "t" || section === "review")) {
    return <Lazy load={() => import("./report/ReportPage")} props={{ id: name, fromFile: section === "review" }} />;
  }
  if (detail === "coach" && (section === "t" || section === "review")) {
    return (
      <Lazy load={() => import("./coach/debrief/DebriefPage")} props={{ id: name, fromFile: section === "review" }} />
    );
  }
  if (section === "open") return <Lazy load={() => import("./links/OpenLink")} props={{}} />;
  if (section === "device" && onDevice) return <Lazy load={() => import("./device/page/DevicePage")} props={{}} />;
  if (section === "me" && !onDevice) return <Lazy load={() => import("./player/PlayerPage")} props={{}} />;
  if (section === "find" && !onDevice) return <Lazy load={() => import("./lobby/FindPage")} props={{}} />;
  if (section === "join" && !onDevice) return <Lazy load={() => import("./screen/join/JoinPage")} props={{}} table />;
  if (section === "review") {
    if (name) return <Lazy load={() => import("./review/FileReview")} props={{ id: name }} />;
    return <Lazy load={() => import("./review/OpenRecord")} props={{ missing: false }} />;
  }
  if (section === "t" && name) {
    if (detail === "review") return <Lazy load={() => import("./review/TableReview")} props={{ id: name }} />;
    if (detail === "screen") return <Lazy load={() => import("./screen/ScreenPage")} props={{ id: name }} table />;
    return <Lazy load={() => import("./table/TablePage")} props={{ id: name }} table />;
  }
  if (!coverOf(name)) return;
  const props = { game: name };
  if (section === "new") return <Lazy load={() => import("./new/NewGame")} props={props} />;
  if (section === "manual") return <Lazy load={() => import("./manual/ManualPage")} props={props} />;
  if (section === "puzzles")
    return <Lazy load={() => import("./puzzles/PuzzlesPage")} props={{ ...props, id: detail }} />;
  if (section === "ladder" && ladderPart(name)) {
    return <Lazy load={() => import("./ladder/LadderPage")} props={{ ...props, id: detail }} />;
  }
  if (section === "learn" && hasPart(name, "tutorial")) {
    return <Lazy load={() => import("./learn/LearnPage")} props={{ ...props, id: detail }} />;
  }
  if (section === "editor" && editor && hasPart(name, "editor")) {
    return (
      <Page size="full">
        <Lazy load={editor} props={props} />
      </Page>
    );
  }
}

function Route({ path }: { path: string }) {
  const [crash] = useErrorBoundary((error) => reportError(error));
  if (!crash) return route(path) ?? <DeadEnd title={t("ui.not_found")} />;
  return (
    <DeadEnd title={t("ui.failed")}>
      <p>{t("ui.crashed")}</p>
      <Button icon="again" onClick={() => location.reload()}>
        {t("ui.retry")}
      </Button>
    </DeadEnd>
  );
}

guardDoubleClicks();

// A question or an announcement belongs to the page that made it.
computed(() => address.value.pathname).subscribe(clearFeedback);

export function App({ children }: { children?: ComponentChildren }) {
  const path = address.value.pathname;
  const top = useRef<HTMLDivElement>(null);
  // As after a real page load, the keyboard and a screen reader start again from the top.
  useEffect(() => {
    if (document.activeElement === document.body) top.current?.focus({ preventScroll: true });
  }, [path]);
  return (
    <div ref={top} class="app" tabIndex={-1}>
      <Route key={path} path={path} />
      <Feedback />
      {children}
    </div>
  );
}
