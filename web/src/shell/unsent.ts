// What a person has arranged or typed and not yet confirmed. It outlives a reload, Back and the cover.
import { useState } from "preact/hooks";
import { storedList } from "./storage";

/** The oldest beyond this many are forgotten. */
const mostKept = 200;

const unsent = storedList<[key: string, value: unknown]>("unsent", Array.isArray);

/** Like `useState`, but stored under a place and a name. With no place nothing is stored; `undefined` forgets. */
export function useUnsent<T>(place: string | null, name: string): [T | undefined, (value: T | undefined) => void] {
  const passing = useState<T>();
  if (place === null) return passing;
  const key = `${place}/${name}`;
  function change(value: T | undefined) {
    const others = unsent.peek().filter(([each]) => each !== key);
    unsent.value = value === undefined ? others : [...others.slice(1 - mostKept), [key, value]];
  }
  return [unsent.value.find(([each]) => each === key)?.[1] as T | undefined, change];
}
