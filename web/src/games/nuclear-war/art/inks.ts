// The whole game is printed in these few inks, like a silk-screened poster.
// They are the same in light and dark: a card does not change when the lamp goes out.
export const INK = "#1c2330";
export const PAPER = "#f6ecd4";
export const RED = "#c5341c";
export const GOLD = "#f2b632";
export const TEAL = "#1b7470";
export const MINT = "#a9d3c5";
export const BLUE = "#25507f";
export const SAND = "#e2cc9c";
