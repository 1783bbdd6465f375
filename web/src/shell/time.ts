import { language } from "./i18n";

const minute = 60;
const hour = 60 * minute;
const day = 24 * hour;

/** The limits on a turn that the form offers, in seconds. */
export const turnLimits = {
  live: [0, minute, 3 * minute, 5 * minute, 10 * minute, 30 * minute],
  slow: [0, 12 * hour, day, 3 * day, 7 * day],
};

/** Says a length of time in its largest unit. */
export function timeSpan(seconds: number): string {
  const units = [
    ["day", day],
    ["hour", hour],
    ["minute", minute],
  ] as const;
  const [unit, size] = units.find(([, size]) => seconds >= size) ?? ["second", 1];
  return new Intl.NumberFormat(language.value, { style: "unit", unit, unitDisplay: "long" }).format(
    Math.round(seconds / size),
  );
}

/** Says the time left: as a clock within the last hour. */
export function timeLeft(seconds: number): string {
  if (seconds >= hour) return timeSpan(seconds);
  return `${Math.floor(seconds / minute)}:${String(seconds % minute).padStart(2, "0")}`;
}
