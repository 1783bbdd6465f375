import type { GameCover } from "../../shell/game";

const HEXES = Array.from({ length: 80 }, (_, i) => {
  const row = Math.floor(i / 10);
  return `M${(i % 10) * 36 + (row % 2) * 18 - 20} ${row * 31.2 - 24}v20.8l18 10.4 18-10.4`;
}).join("");

const RIDGE = "M-62 4C-66-20-40-40-14-34S24-46 48-30 70 12 46 26 10 24-12 34-58 28-62 4z";
const SHADES = ["#e3d2a0", "#dac28e", "#cfb078", "#c19d66", "#b38b57"];

function Hill({ transform }: { transform: string }) {
  return (
    <g transform={transform} stroke="#84592a">
      <path d={RIDGE} fill="none" stroke-width="6" stroke-dasharray=".5 2.5" />
      {SHADES.map((fill, i) => (
        <path key={fill} d={RIDGE} fill={fill} stroke-width=".6" transform={`scale(${1 - i * 0.19})`} />
      ))}
    </g>
  );
}

function Piece({ transform, card, print, strength }: Record<"transform" | "card" | "print" | "strength", string>) {
  return (
    <g transform={transform} fill={print} font-family="Arial,sans-serif" font-weight="700">
      <rect x="-13" y="-12.5" width="28" height="28" rx="2" fill="#19120866" />
      <rect x="-14" y="-14" width="28" height="28" rx="2" fill={card} stroke="#241c10" stroke-width=".6" />
      <path d="M-11-9H2v8h-13zl13 8m0-8l-13 8" fill="none" stroke={print} stroke-width=".9" />
      <path d="M-11 5H3v1.5h-14zm0 3.5h9V10h-9z" />
      <text x="4.5" y="-1.5" font-size="13">
        {strength}
      </text>
      <text x="6.5" y="11" font-size="8">
        4
      </text>
    </g>
  );
}

function Poster() {
  const road = "M-4 70C50 64 70 100 124 96H200C250 96 262 128 324 122";
  return (
    <svg viewBox="0 0 320 180" width="100%" height="100%" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <path d="M0 0h320v180H0z" fill="#f2ecd5" />
      <Hill transform="translate(40 12) scale(1.1 .9)" />
      <Hill transform="translate(292 34) rotate(50) scale(.9)" />
      <Hill transform="translate(206 186) rotate(175) scale(1.2 .8)" />
      <path d={HEXES} fill="none" stroke="#2e2617" stroke-opacity=".25" stroke-width=".5" />
      <path d="M130 68h64v56h-64z" fill="#ddd3bd" stroke="#4b4438" stroke-width="3" />
      <path d="M128 66h68v60h-68z" fill="none" stroke="#4b4438" stroke-width="3" stroke-dasharray="3 2.3" />
      <path d="M124 62h10v10h-10zm66 0h10v10h-10zm0 58h10v10h-10zm-66 0h10v10h-10z" fill="#4b4438" />
      <path d="M138 76h9v7h-9zm40 0h9v9h-9zm-40 32h8v9h-8zm40 2h9v6h-9z" fill="#4b443866" />
      <path d={road} fill="none" stroke="#6e3c22" stroke-width="4" />
      <path d={road} fill="none" stroke="#e8b48a" stroke-width="2.2" />
      <path
        d="M48 150Q86 146 108 122l-6-3 20-8-2 21-5-5Q92 158 52 164zM132 14q26 8 30 32h7l-12 16-14-14 7-1q-6-16-26-21z"
        fill="#a3352b"
        fill-opacity=".85"
      />
      <path d="M322 150q-44-2-72-28l-4 6-7-20 22 1-4 6q28 21 65 20z" fill="#27507a" fill-opacity=".85" />
      <path
        d="M222 76q16 26 0 54m4-46l7-3m-4 16h7m-7 13l7 2m-10 10l6 4"
        fill="none"
        stroke="#a3352b"
        stroke-width="2.5"
      />
      <Piece transform="translate(162 96) rotate(2)" card="#e6bd4d" print="#221b0e" strength="3" />
      <Piece transform="translate(92 88) rotate(-5)" card="#a3352b" print="#fff7e6" strength="3" />
      <Piece transform="translate(38 152) rotate(4)" card="#a3352b" print="#fff7e6" strength="5" />
      <Piece transform="translate(220 44) rotate(6)" card="#35597f" print="#fff7e6" strength="6" />
      <Piece transform="translate(294 140) rotate(-6)" card="#e6bd4d" print="#221b0e" strength="4" />
    </svg>
  );
}

const cover: GameCover = {
  name: "county-town",
  title: { en: "Assault on the County Town", zh: "虎口拔牙：县城攻坚战", ja: "県城攻略戦" },
  tagline: {
    en: "North China, 1944. Take a walled town in six turns, or hold it until relief comes. A good first wargame.",
    zh: "1944年，华北。六回合内攻下县城，或是固守待援。从这一局开始学兵棋。",
    ja: "1944年、華北。6ターンで県城を落とすか、援軍が来るまで守り抜くか。はじめてのウォーゲームに。",
  },
  facts: { en: "2 players · 6 turns", zh: "2人 · 6回合", ja: "2人 · 6ターン" },
  credit: {
    en: "Designed by 周天择, published by 千伏工作室",
    zh: "周天择 设计，千伏工作室 出版",
    ja: "デザイン：周天择／出版：千伏工作室",
  },
  Poster,
  players: 2,
  load: () => import("./client"),
};

export default cover;
