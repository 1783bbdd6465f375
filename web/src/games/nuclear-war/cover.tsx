import type { GameCover } from "../../shell/game";
import { Poster } from "./art/Poster";

const cover: GameCover = {
  name: "nuclear-war",
  title: { en: "Nuclear War", ja: "ニュークリアーウォー", zh: "核战争" },
  tagline: {
    en: "A satirical card game: be the last country with anyone in it.",
    ja: "最後まで国民が残っていれば勝ち。ブラックユーモアのカードゲーム。",
    zh: "黑色幽默的卡牌游戏：撑到最后还有人，就算赢。",
  },
  facts: { en: "2–6 players · cards", ja: "2〜6人・カードゲーム", zh: "2–6人 · 卡牌游戏" },
  credit: {
    en: "Designed by Douglas Malewicki; published in English by Flying Buffalo.",
    ja: "デザイン：ダグラス・マレウィッキ／英語版の出版：Flying Buffalo",
    zh: "设计：道格拉斯·马莱维茨基；英文版出版：Flying Buffalo",
  },
  Poster,
  players: 4,
  edition: "party",
  load: () => import("./client"),
};

export default cover;
