// A person at one table who does whatever they are told, through the page alone.
import type { Locator, Page, Request } from "@playwright/test";
import { expect, hrefOf, type Seated } from "../harness";
import type { Cable } from "../harness/cable";
import { button, clickAt } from "../harness/tables";
import type { Action } from "./actions";
import type { BoardReader } from "./board";
import { type Click, type Ledger, reportEngineMoves } from "./ledger";
import { seatCalled } from "./secrets";

/** What would end the test's game, or leave it for another. */
const forbidden =
  /^(Resign|Remove|Let a bot|Bot:|Rematch|Start again|Skip to the end|Play from here|Save the record|Notify me|Start the game|Show to everyone)/;
const anything = "button, a:is([href^='/'], [href^='#/']):not([href$='.txt']), summary";
/** A broken network stays so for this many steps, or until one step after something was confirmed. */
const longestOutage = 8;

/** Runs in the page, after the product's guard against double clicks and before any button hears of the click. */
function reportClicks(read: BoardReader["read"]) {
  const report = ({ target, isTrusted }: Event) => {
    if (!isTrusted || !(target instanceof Element)) return;
    const words = target.closest("button")?.textContent?.trim() ?? "";
    const asking = target.closest("dialog")?.querySelector("h2")?.textContent === "Are you sure?";
    const shown = target.closest(".stage-board") || asking ? read(target) : undefined;
    const seat = document.querySelector<HTMLElement>(".stage")?.dataset.seat ?? "";
    // Unlike an exposed function, the console keeps its order with the page's requests.
    console.debug(`click ${JSON.stringify({ seat, words, shown })}`);
  };
  document.addEventListener("click", report, true);
}

export class Person {
  /** The seat that last said who it was, until the cover falls. */
  looking: string | null = null;
  private gesture = 0;
  private brokenFor = 0;
  private ending = "patience";
  private readonly calls = new Set<Request>();

  constructor(
    private readonly page: Page,
    private readonly table: Seated,
    private readonly cable: Cable,
    private readonly reader: BoardReader,
    private readonly ledger: Ledger,
  ) {}

  get online(): boolean {
    return this.brokenFor === 0;
  }

  async watchPage() {
    const { page } = this;
    await page.addInitScript(`(${reportClicks})(${this.reader.read})`);
    await page.addInitScript(reportEngineMoves);
    page.on("console", (line) => {
      if (!line.text().startsWith("click ")) return;
      const click: Click = { ...JSON.parse(line.text().slice("click ".length)), gesture: this.gesture };
      this.ledger.clicks.push(click);
      const name = /^I am (.+?)(: show me)?$/.exec(click.words)?.[1];
      if (name) this.looking = seatCalled(name);
    });
    page.on("request", (request) => {
      // Nothing more is heard of a page's calls once another has replaced it.
      if (request.isNavigationRequest()) this.calls.clear();
      this.calls.add(request);
    });
    page.on("requestfinished", (request) => this.calls.delete(request));
    page.on("requestfailed", (request) => this.calls.delete(request));
    page.on("domcontentloaded", () => {
      this.looking = null;
    });
  }

  async perform(action: Action) {
    this.gesture++;
    if (!this.online) {
      if (this.brokenFor === 1) return this.endOutage();
      this.brokenFor = this.ledger.open ? 1 : this.brokenFor - 1;
    }
    // What cannot be done here and now gives way to getting on with the game.
    if (!(await this.attempt(action))) await this.tap(await this.invited(this.gesture), this.gesture);
  }

  private async attempt(action: Action): Promise<boolean> {
    const { page } = this;
    switch (action.kind) {
      case "tap what is invited":
        return this.tap(await this.invited(action.pick), action.pick);
      case "double tap":
        return this.tap(await this.invited(action.pick), action.pick, action.gap);
      case "tap the board":
        return this.tap(page.locator(this.reader.tappable), action.pick);
      case "tap anything":
        return this.tap(page.locator(anything), action.pick);
      case "undo":
        return this.tap(button(page, "Undo"));
      case "hint":
        return this.tap(button(page, "Hint"));
      case "follow a hint":
        await this.tap(button(page, "Hint"));
        await this.settle();
        this.gesture++;
        return this.tap(button(page, /^(Do it|Whole plan)$/), this.gesture);
      case "look at the review":
        await this.tap(button(page, "Menu"));
        return this.tap(page.getByRole("link", { name: "Review" }));
      case "say something":
        return this.say(`line ${this.gesture}`);
      case "back":
      case "forward":
        return this.travel(action.kind);
      case "reload":
        await this.reload();
        return true;
      case "cut the network":
      case "lose answers":
        if (!this.online) return false;
        if (action.kind === "cut the network") this.cable.cut();
        else this.cable.loseAnswers();
        this.brokenFor = longestOutage;
        this.ending = action.ending;
        return true;
    }
  }

  mendNetwork() {
    if (!this.online) this.cable.restore();
    this.brokenFor = 0;
  }

  /** Waits until the page has drawn all that it can know, and nobody but a person is to move. */
  async settle() {
    const { page } = this;
    const frames = () =>
      page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
    await frames();
    if (this.online) {
      const atRest = async () => {
        const before = await this.table.view();
        await frames();
        const shown = await page.evaluate(() => ({
          ...document.querySelector<HTMLElement>("[data-status]")?.dataset,
          review: /\/review(\?|$)/.test(location.href),
          busy:
            document.querySelector(
              "p.waiting, .banner.offline, .unsaid, [aria-busy=true], .cover [aria-disabled], .hand-over",
            ) !== null,
          last: document.querySelector<HTMLElement>(".hand-over")?.click(),
        }));
        const { review, busy, moves } = shown as typeof shown & { moves?: string };
        const peopleToMove = before.over || (before.to_move ?? "") in this.table.tokens;
        const current = review || moves === undefined || Number(moves) === before.moves;
        return this.calls.size === 0 && !busy && peopleToMove && current;
      };
      await expect
        .poll(atRest, { message: "the page comes to rest", intervals: [10, 30, 60], timeout: 60_000 })
        .toBe(true);
    }
    if ((await page.locator(".cover").count()) > 0) this.looking = null;
  }

  private async endOutage() {
    if (this.ending === "reload") await this.reload();
    if (this.ending === "back") await this.travel("back");
    this.mendNetwork();
  }

  /** What brings the game on: an open dialog's buttons, the board's offers, the cover's, or the way back to the table. */
  private async invited(pick: number): Promise<Locator> {
    const { page, table } = this;
    const offers = `.stage[data-status=turn] :is(${this.reader.inviting})`;
    const wanted = [
      "dialog[open] :is(.actions .primary, .dialog-head button)",
      ...(pick % 3 > 0 ? [`${offers}[data-confirm]`] : []),
      offers,
      ".cover > .primary",
      ".dead-end button",
      `a[href="${hrefOf(`/t/${table.id}`)}"]`,
      "a.brand",
    ];
    const found = await page.evaluate((all) => all.find((each) => document.querySelector(each)), wanted);
    return page.locator(found ?? ".prompt");
  }

  /** Taps one of those that a finger can reach, twice if there is a gap. */
  private async tap(among: Locator, pick = 0, gap?: number) {
    const spot = await among.evaluateAll(
      (all, [pick, forbidden]) => {
        const allowed = all.filter((each) => !new RegExp(forbidden).test(each.textContent?.trim() ?? ""));
        for (let index = 0; index < allowed.length; index++) {
          const element = allowed[(pick + index) % allowed.length] as Element;
          if (!element.closest(".ct-stage")) element.scrollIntoView({ block: "nearest" });
          const { x, y, width, height } = element.getBoundingClientRect();
          const centre = { x: x + width / 2, y: y + height / 2 };
          const reloads = element.matches(".dead-end button");
          if (element.contains(document.elementFromPoint(centre.x, centre.y))) return { centre, reloads };
        }
      },
      [pick, forbidden.source] as const,
    );
    if (!spot) return false;
    if (spot.reloads) {
      this.mendNetwork();
      await Promise.all([
        this.page.waitForEvent("domcontentloaded"),
        this.page.mouse.click(spot.centre.x, spot.centre.y),
      ]);
      await this.page.locator(".app").waitFor({ state: "attached" });
    } else await clickAt(this.page, spot.centre, gap);
    return true;
  }

  private async say(text: string) {
    const field = this.page.locator("body:not(:has(dialog[open]))").getByLabel("Message");
    if ((await field.count()) === 0) return false;
    await field.fill(text);
    await field.press("Enter");
    this.ledger.expectLine(text);
    return true;
  }

  private async travel(way: "back" | "forward") {
    const { page } = this;
    const devtools = await page.context().newCDPSession(page);
    const history = () => devtools.send("Page.getNavigationHistory");
    const { currentIndex, entries } = await history();
    // Back steps over the entry of a dialog that is closed.
    const closed = await page.evaluate(
      () => window.history.state === "dialog" && !document.querySelector("dialog[open]"),
    );
    const goal = currentIndex + (way === "forward" ? 1 : closed ? -2 : -1);
    const inProduct = /^http.*(?<!\.txt)$/.test(entries[goal]?.url ?? "");
    if (inProduct) {
      this.mendNetwork();
      await (way === "back" ? page.goBack() : page.goForward());
      await expect
        .poll(async () => (await history().catch(() => undefined))?.currentIndex, { intervals: [10] })
        .toBe(goal);
      await page.locator(".app").waitFor({ state: "attached" });
    }
    await devtools.detach();
    return inProduct;
  }

  /** With no network the page does not come, so its person tries again when there is one. */
  private async reload() {
    const address = this.page.url();
    if (this.online) await this.page.reload();
    else {
      await this.page.evaluate(() => location.replace("about:blank"));
      await this.page.waitForURL("about:blank");
      this.mendNetwork();
      await this.page.evaluate((address) => location.replace(address), address);
      await this.page.waitForURL(address);
    }
    await this.page.locator(".app").waitFor({ state: "attached" });
  }
}
