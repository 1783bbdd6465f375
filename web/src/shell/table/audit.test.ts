import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { audit } from "./audit";

const seal = (seed: string) => createHash("sha256").update(seed).digest("hex");
const honest = { valid: true, checked: 9, unchecked: 0, seed: "5eed", commitment: seal("5eed"), entropy: ["aa", "bb"] };
const known = { at: 0, commitment: seal("5eed"), seats: { p1: { token: "t", entropy: "bb" }, p2: { entropy: "cc" } } };

test.each([
  ["an honest server", {}, []],
  ["a changed roll", { valid: false }, ["rolls"]],
  ["another seed under the same commitment", { seed: "0bad" }, ["seed"]],
  ["another seed with a commitment to match", { seed: "0bad", commitment: seal("0bad") }, ["commitment"]],
  ["our entropy left out", { entropy: ["aa", ""] }, ["entropy"]],
])("%s", (_, changes, failures) => {
  const findings = audit({ ...honest, ...changes }, known);
  expect(findings).toHaveLength(4);
  expect(findings.filter(({ passed }) => !passed).map(({ about }) => about)).toEqual(failures);
});

test("a browser vouches only for what it saw", () => {
  expect(audit(honest, { at: 0, seats: {} }).map(({ about }) => about)).toEqual(["rolls", "seed"]);
});
