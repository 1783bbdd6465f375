// A person at one of the other browsers, who sees only the page and works it by mouse.
import { expect } from "@playwright/test";
import type { Browser } from "./browser";

const patiently = { timeout: 60_000, intervals: [20, 50, 100] };

/** Returns a point at which a click would hit the first match that is ready for one. It runs in the page. */
async function aim({ selector, words }: { selector: string; words: string }) {
  const frame = () => new Promise(requestAnimationFrame);
  for (const element of document.querySelectorAll(selector)) {
    if (element.matches(":disabled, [aria-disabled=true]") || !element.textContent?.includes(words)) continue;
    if (!element.closest(".ct-stage")) element.scrollIntoView({ block: "nearest", inline: "nearest" });
    const before = JSON.stringify(element.getBoundingClientRect());
    await frame().then(frame);
    const box = element.getBoundingClientRect();
    if (JSON.stringify(box) !== before) return null;
    const point = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    if (element.contains(document.elementFromPoint(point.x, point.y))) return point;
  }
  return null;
}

export class User {
  constructor(
    readonly browser: Browser,
    private readonly site: string,
  ) {}

  open(path: string) {
    return this.browser.open(this.site + path);
  }

  /** Asks again until there is an answer. */
  private async until<T>(what: string, ask: () => Promise<T | null | undefined | false>): Promise<T> {
    let answer: unknown;
    await expect.poll(async () => (answer = await ask()), { ...patiently, message: what }).toBeTruthy();
    return answer as T;
  }

  /** Waits for any of the selectors to match, and returns the first that does. */
  sees(...selectors: string[]): Promise<string> {
    return this.until(`the page shows ${selectors.join(" or ")}`, () =>
      this.browser.run((all: string[]) => all.find((one) => document.querySelector(one)), selectors),
    );
  }

  async click(selector: string, words = "") {
    const { x, y } = await this.until(`${selector} ${words} can be clicked`, () =>
      this.browser.run(aim, { selector, words }),
    );
    // The hand moves away first, or two quick clicks on one spot would be a double click.
    await this.browser.moveTo(x > 100 ? 0 : 200, 0);
    await this.browser.clickAt(x, y);
  }

  /** Waits until the page wants a move or shows the end, after more than so many moves. */
  nextDecision(after = -1): Promise<{ moves: number; over: boolean }> {
    return this.until(`a decision after move ${after}`, async () => {
      const { status, moves } = await this.browser.run(() => ({
        ...document.querySelector<HTMLElement>(".stage")?.dataset,
      }));
      const ready = (status === "turn" || status === "over") && Number(moves) > after;
      return ready && { moves: Number(moves), over: status === "over" };
    });
  }

  /** Goes from the home page through the form to the first decision of a game against bots. */
  async startGame(game: string) {
    await this.open("/");
    await this.click(`a[href$="/new/${game}"]`);
    await this.click("button[type=submit]");
    await this.nextDecision();
  }

  /** What has gone wrong in the page, as the relay's script kept it. */
  faults(): Promise<string> {
    return this.browser.run(() => sessionStorage.faults ?? "");
  }
}
