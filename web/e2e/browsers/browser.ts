import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The little that the tests ask of a browser which Playwright cannot drive. */
export interface Browser {
  open(url: string): Promise<void>;
  /** Runs a function in the page. It sees nothing of the test but its argument. */
  run<Argument, Result>(script: (argument: Argument) => Result, argument?: Argument): Promise<Awaited<Result>>;
  moveTo(x: number, y: number): Promise<void>;
  /** Moves the mouse to a point of the page, and clicks. */
  clickAt(x: number, y: number): Promise<void>;
  /** Sets the size of the page. */
  resize(width: number, height: number): Promise<void>;
  picture(): Promise<Buffer>;
  quit(): Promise<void>;
}

/** The first of these programs that is on the PATH. */
export function findProgram(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}
