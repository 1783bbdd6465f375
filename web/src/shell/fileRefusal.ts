import { Problem } from "../api/client";

/** Returns what refuses a file in a message's words, before any call is made. A message may name the `limit`. */
export const fileRefusal = (limit: number) => (key: string) =>
  new Problem({ status: 422, title: "", detail: "", why: { key, args: { limit }, text: "" } });
