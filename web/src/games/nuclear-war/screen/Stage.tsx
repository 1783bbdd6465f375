import { t } from "../../../shell/i18n";
import { Emblem } from "../art/Emblem";
import { Backdrop, WorldSign } from "../art/scenery";
import { Airspace } from "./Airspace";
import { Bulletin } from "./Bulletin";
import { Countries } from "./Countries";
import { type Scene, type Staged, useScene } from "./scene";
import { Deterrent, StopPress } from "./Talk";

function Chain({ table, chain }: { table: Staged; chain: Scene["chain"] }) {
  return (
    <div class="nwtv-chain">
      <h1>{t(chain.length > 1 ? "tv.chain" : "planner.title")}</h1>
      <ol class="plain-list">
        {chain.map(({ seat, status }) => (
          <li key={seat} data-status={status}>
            <Emblem seat={seat} />
            <span class={status === "firing" ? undefined : "visually-hidden"}>{table.seatName(seat)}</span>
          </li>
        ))}
      </ol>
    </div>
  );
}

/** The state of the world, and whose turn it is. */
function Header({ table, scene: { war, turn, chain, state } }: { table: Staged; scene: Scene }) {
  const playing = turn && (state.phase === "play" || state.phase === "over");
  return (
    <header class="nwtv-header">
      <p class="nwtv-world">
        <WorldSign war={war} />
        {t(war ? "board.war" : "board.peace")}
      </p>
      {chain.length > 0 ? (
        <Chain table={table} chain={chain} />
      ) : (
        <h1>
          {playing && <Emblem seat={turn} />}
          {playing ? t("event.turn", { seat: table.seatName(turn) }) : t("tv.opening")}
        </h1>
      )}
      {state.sheltered && <p class="nwtv-shelters">{t("tv.sheltered")}</p>}
    </header>
  );
}

const notices = 8;
/** So that the notices last about one game. */
const turnsPerNotice = 7;

export function Stage(table: Staged) {
  const scene = useScene(table);
  // Nobody waits for a bot, and a line that came and went with each of its moves could not be read.
  const prompt = table.isBot(table.view.to_move ?? "") ? undefined : table.view.prompt;
  const notice = (Math.floor(scene.state.turns / turnsPerNotice) % notices) + 1;
  return (
    <div class="nwtv" data-war={scene.war || undefined} data-beat={scene.live?.kind}>
      <Header table={table} scene={scene} />
      <div class="nwtv-sky">
        <div class="nwtv-scenery">
          <Backdrop war={scene.war} />
        </div>
        <Bulletin table={table} scene={scene} />
        <Airspace table={table} scene={scene} />
        <Deterrent table={table} />
      </div>
      <StopPress table={table} news={scene.news} />
      <Countries table={table} scene={scene} />
      <p class="nwtv-footer">{prompt ? table.say(prompt) : t(`tv.notice.${notice}`)}</p>
    </div>
  );
}
