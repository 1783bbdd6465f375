import { Pending } from "../shell/ui/Failure";
import { useLoaded } from "../shell/ui/hooks";
import { loadBench } from "./bench";
import { Workbench } from "./Workbench";
import "./editor.css";
import "./fields.css";

export default function Editor({ game }: { game: string }) {
  const loaded = useLoaded(() => loadBench(game), [game]);
  return loaded.value ? <Workbench {...loaded.value} /> : <Pending of={loaded} />;
}
