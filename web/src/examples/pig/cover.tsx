import type { GameCover } from "../../shell/game";

const Poster = () => (
  <svg viewBox="0 0 16 9" width="100%" height="100%" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
    <rect width="16" height="9" fill="#e9a8a0" />
    <rect x="5.5" y="2" width="5" height="5" rx="0.8" fill="#fffcf5" />
    <circle cx="8" cy="4.5" r="0.7" fill="#a8391f" />
  </svg>
);

const cover: GameCover = {
  name: "pig",
  title: { en: "Pig", ja: "ピッグ", zh: "贪心猪" },
  tagline: {
    en: "Roll as often as you dare, but a 1 loses it all.",
    ja: "何度でも振れる。ただし1が出たら水の泡。",
    zh: "想掷几次就掷几次，掷出1就前功尽弃。",
  },
  facts: { en: "2 players · dice", ja: "2人・ダイスゲーム", zh: "2人 · 骰子游戏" },
  credit: { en: "A traditional game.", ja: "伝統的なゲーム。", zh: "传统游戏。" },
  Poster,
  players: 2,
  without: ["tutorial", "editor"],
  load: () => import("./client"),
};

export default cover;
