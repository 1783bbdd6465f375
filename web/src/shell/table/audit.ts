import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex } from "@noble/hashes/utils";
import type { Schemas } from "../../api/client";
import type { KnownTable } from "../memory";

export interface Finding {
  about: "rolls" | "seed" | "commitment" | "entropy";
  passed: boolean;
}

// crypto.subtle is missing over plain HTTP.
const hashOf = (seed: string) => bytesToHex(sha256(seed));

/** Sets the server's account of the dice against what this browser saw and sent before the game. */
export function audit(check: Schemas["DiceCheck"], known: KnownTable): Finding[] {
  const findings: Finding[] = [
    { about: "rolls", passed: check.valid },
    { about: "seed", passed: hashOf(check.seed) === check.commitment },
  ];
  if (known.commitment) findings.push({ about: "commitment", passed: known.commitment === check.commitment });
  const sent = Object.values(known.seats).flatMap(({ token, entropy }) => (token && entropy ? [entropy] : []));
  if (sent.length > 0) findings.push({ about: "entropy", passed: sent.every((own) => check.entropy.includes(own)) });
  return findings;
}
