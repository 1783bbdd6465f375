// Makes a draft of a file that has mistakes, without losing what the server could not read.
import type { Fault } from "./check";
import { joined, valueAt, withValue } from "./paths";
import { notANumber, spelt, withUnread } from "./unread";
import { wholeNumber } from "./words";

/** The server reports no more faults than this, so with so many there may be others. */
const mostFaults = 100;

/** A word that is not among the choices is not here, since the draft holds it as it is. */
const isUnread = ({ key }: Fault) => /^fault\.file\.(want_(?!choice)|(unknown|missing|repeated)_key)/.test(key);

export const hasTooManyFaults = (faults: Fault[]) => faults.length >= mostFaults && faults.some(isUnread);

const isFigures = (value: unknown): value is number[] =>
  Array.isArray(value) && value.length > 0 && value.every((each) => typeof each === "number");

/** Puts what was written into the fields of a number, or of a pair of them. The last field takes any surplus. */
function withFigures<T extends object>(draft: T, path: string, written: unknown): T | undefined {
  const standIn = valueAt(draft, path);
  if (typeof standIn === "number") return withUnread(draft, notANumber(path, spelt(written)));
  if (!isFigures(standIn)) return;
  const parts = [written].flat();
  return standIn.reduce((next, _, index) => {
    const text = spelt(index < standIn.length - 1 ? parts[index] : parts.slice(index));
    const number = Array.isArray(written) ? wholeNumber(text) : undefined;
    const place = `${path}[${index}]`;
    return number === undefined ? withUnread(next, notANumber(place, text)) : withValue(next, place, number);
  }, draft);
}

/** A figure that a file lacks is read as 0, which nobody wrote. */
function withBlank<T extends object>(draft: T, path: string): T {
  const zeros = [valueAt(draft, path)].flat().every((each) => each === 0);
  return (zeros && withFigures(draft, path, "")) || draft;
}

function withFault<T extends object>(draft: T, fault: Fault): T {
  const { path, args = {} } = fault;
  const written = fault.written ?? "";
  const why = { key: fault.key, args, text: fault.text };
  const key = String(args.key);
  switch (fault.key) {
    case "fault.file.missing_key":
      return withBlank(draft, joined(path, key));
    case "fault.file.unknown_key":
      return withBlank(
        withUnread(draft, { path, key, written, why: { ...why, key: "editor.unknown_key" } }),
        joined(path, String(args.nearest)),
      );
    case "fault.file.repeated_key": {
      const repeated = { key: "editor.repeated", args: { key, nearest: key }, text: "" };
      const map = path.slice(0, -key.length).replace(/\.$/, "");
      return withUnread(draft, { path: map, key: `${key} (${fault.line})`, written, why: repeated });
    }
    case "fault.file.want_number":
      return withUnread(draft, notANumber(path, spelt(written)));
    default:
      return withFigures(draft, path, written) ?? withUnread(draft, { path, written, why });
  }
}

/** `draft` is what could be read of a file, and `faults` are that file's. */
export const withWhatWasUnread = <T extends object>(draft: T, faults: Fault[]): T =>
  faults.filter(isUnread).reduce(withFault, draft);
