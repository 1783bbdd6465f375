import { useRef } from "preact/hooks";

/**
 * No help comes with the steps being played back. So that it does not flicker, the last value
 * stays for as long as `basis`, the facts that it rests on, is unchanged.
 */
export function useKept<T>(value: T | undefined, basis: unknown[]): T | undefined {
  const facts = JSON.stringify(basis);
  const kept = useRef({ facts, value });
  if (value !== undefined) kept.current = { facts, value };
  return kept.current.facts === facts ? kept.current.value : undefined;
}
