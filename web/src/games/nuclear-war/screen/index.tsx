// Nuclear War on the big screen.
import "./screen.css";
import type { ScreenPart } from "../../../shell/screen/part";
import { Emblem } from "../art/Emblem";
import { Backdrop } from "../art/scenery";
import type { NuclearWar } from "../shapes";
import { awards } from "./awards";
import { Verdict } from "./Bulletin";
import { Stage } from "./Stage";

export default {
  catalogue: import.meta.glob("./locales/*.json"),
  Backdrop: () => <Backdrop war={false} />,
  Emblem,
  Stage,
  Verdict,
  awards,
} satisfies ScreenPart<NuclearWar>;
