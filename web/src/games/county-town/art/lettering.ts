/** Roughly how wide a text is, in ems. */
export const ems = (text: string) => [...text].reduce((sum, letter) => sum + (letter > "\u2e80" ? 1 : 0.56), 0);

/** Pairs of letters that a line never breaks between: in a word, in a number, in katakana, and after 第. */
const JOINED = /^([^\s\u2e80-\uffff]{2}|[\u30a0-\u30ff]{2}|第.)$/u;

/** Breaks a name that is too long for one line as near to its middle as it can. */
export function nameLines(name: string): string[] {
  if (ems(name) <= 4.5) return [name];
  const letters = [...name];
  const longest = (lines: string[]) => Math.max(...lines.map(ems));
  // A number belongs with the 第 before it, so a break beside the two is worth a slightly longer line.
  const cost = (lines: string[]) => longest(lines) - (/\d\n|\n第/.test(lines.join("\n")) ? 0.6 : 0);
  const breaks = letters.flatMap((letter, i) =>
    i === 0 || JOINED.test(letters[i - 1] + letter)
      ? []
      : [[letters.slice(0, i).join("").trim(), letters.slice(i).join("").trim()]],
  );
  return breaks.sort((a, b) => cost(a) - cost(b))[0] ?? [name];
}
