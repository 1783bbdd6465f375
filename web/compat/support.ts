// What MDN's compatibility data says of the oldest browsers.
import { createRequire } from "node:module";
import type { CompatData, Identifier } from "@mdn/browser-compat-data";
import { oldest } from "./oldest.ts";

export const data: CompatData = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** Finds a feature by its path, such as `css.properties.scale`. */
export function feature(path: string): Identifier | undefined {
  return path.split(".").reduce<Identifier | undefined>(
    (above, name) => {
      return above && Object.hasOwn(above, name) ? above[name] : undefined;
    },
    data as unknown as Identifier,
  );
}

const upTo = (version: unknown, limit: string) =>
  typeof version === "string" &&
  version !== "preview" &&
  version.replace("≤", "").localeCompare(limit, "en", { numeric: true }) <= 0;

/** Names the oldest browsers that lack a feature: none, if MDN does not know it. */
export function lacking(path: string, prefixWillDo = false): string[] {
  const support = feature(path)?.__compat?.support;
  if (!support) return [];
  return Object.entries(oldest).flatMap(([browser, version]) => {
    const present = [support[browser as keyof typeof oldest] ?? []].flat().some((way) => {
      const plain = !way.flags && (prefixWillDo || !(way.prefix || way.alternative_name));
      return plain && upTo(way.version_added, version) && !upTo(way.version_removed, version);
    });
    return present ? [] : `${browser} ${version}`;
  });
}

/** A feature, by its path, and a place that uses it. */
export interface Use {
  path: string;
  where: string;
}
