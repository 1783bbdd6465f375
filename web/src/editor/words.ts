/** Puts typed text in one form, whatever its width, letter case, spacing and kind of dash. */
export function fold(text: string): string {
  return text
    .normalize("NFKC")
    .replace(/[\u2010-\u2015\u2212]|^ー/g, "-")
    .replace(/[\u200b\ufeff]/g, "")
    .replace(/\s+/g, " ")
    .trim()
    .toLowerCase();
}

/** Takes "5.0", as spreadsheets write it, but not "5.000", "1,000" or "1 2", which could each mean two things. */
export function wholeNumber(text: string): number | undefined {
  const [, sign, digits] = /^([+-]?) ?(\d{1,9})(\.00?)?$/.exec(fold(text)) ?? [];
  // Adding 0 turns a negative zero into a plain one.
  return digits ? Number(sign + digits) + 0 : undefined;
}

/** Makes a look-up from each value's other spellings, which are divided by "|". */
export function vocabulary<Value extends string>(spellings: Record<Value, string>) {
  const bare = (text: string) => fold(text).replace(/(?!^)[ _-]/g, "");
  const entries = Object.entries<string>(spellings).flatMap(([value, others]) =>
    [value, ...others.split("|")].filter(Boolean).map((word) => [bare(word), value as Value] as const),
  );
  const values = new Map(entries);
  return (text: string) => values.get(bare(text));
}
