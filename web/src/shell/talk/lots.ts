// Choices that look random, and come out the same on every device.
import { hasMessage, t } from "../i18n";

/** A number from 0 up to 1 that depends only on the seed. */
export function lot(...seed: (string | number)[]): number {
  let hash = 0x811c9dc5;
  for (const letter of `${seed.join()}.`) {
    hash = Math.imul(hash ^ letter.charCodeAt(0), 0x5bd1e995);
    hash ^= hash >>> 15;
  }
  return (hash >>> 0) / 2 ** 32;
}

export const wholeLot = (...seed: (string | number)[]) => Math.floor(lot(...seed) * 2 ** 20);

/** How many messages there are under `stem.0`, `stem.1` and so on. Every language has as many. */
export function wordings(stem: string): number {
  let count = 0;
  while (hasMessage(`${stem}.${count}`)) count++;
  return count;
}

/** Any number picks one of them. */
export const wording = (stem: string, index: number, args?: Record<string, unknown>) =>
  t(`${stem}.${index % wordings(stem)}`, args);

/** A number for whoever is in a seat, which follows them through an evening. The seats have consecutive ones. */
export function castNumber(seat: number, seats: number, { first, game }: { first: string; game: number }): number {
  return wholeLot(first) + ((((seat - game + 1) % seats) + seats) % seats);
}
