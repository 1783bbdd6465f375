// Loaded only by browsers that lack container queries or :has(). It keeps up the attributes and variables that
// compat/css-fallbacks.ts has written the style sheets against, and reads from those sheets which are wanted.

/** By selector, each container's name. */
const containers = new Map<string, string>();
/** Such as `board:width>=720`. */
const bounds = new Set<string>();
/** What stood inside each :has(), URL-encoded. */
const sought = new Set<string>();
const sheetsRead = new WeakSet<CSSStyleSheet>();

function read(rules: CSSRuleList) {
  for (const rule of rules) {
    if (rule instanceof CSSSupportsRule && !CSS.supports(rule.conditionText)) continue;
    if (rule instanceof CSSStyleRule) {
      const name = rule.style.getPropertyValue("--container").trim();
      if (name) containers.set(rule.selectorText, name);
      for (const [, kind, word = ""] of rule.selectorText.matchAll(/\[data-(fits|has)~="(.+?)"\]/g)) {
        (kind === "fits" ? bounds : sought).add(word);
      }
    } else if ("cssRules" in rule) read(rule.cssRules as CSSRuleList);
  }
}

function holds(bound: string, container: string, size: DOMRectReadOnly): boolean {
  const [, name, side, sign, orEqual, limit] = /^(.+):(width|height)([<>])(=?)(\d+)$/.exec(bound) ?? [];
  const excess = (side === "width" ? size.width : size.height) - Number(limit);
  return name === container && (excess === 0 ? orEqual === "=" : excess > 0 === (sign === ">"));
}

const measured = new Map<Element, string>();
const sizes = new ResizeObserver((entries) => {
  for (const { target, contentRect } of entries) {
    const { style, dataset } = target as HTMLElement;
    const name = measured.get(target) ?? "";
    style.setProperty(`--${name}-cqw`, `${contentRect.width / 100}px`);
    style.setProperty(`--${name}-cqh`, `${contentRect.height / 100}px`);
    dataset.fits = [...bounds].filter((bound) => holds(bound, name, contentRect)).join(" ");
  }
});

function forget(element: Element) {
  sizes.unobserve(element);
  measured.delete(element);
}

function measureContainers() {
  for (const element of measured.keys()) if (!element.isConnected) forget(element);
  for (const [selector, name] of containers) {
    for (const element of document.querySelectorAll(selector)) {
      if (!measured.has(element)) sizes.observe(element);
      measured.set(element, name);
    }
  }
}

let marked = new Map<Element, string>();

function markAncestors() {
  const found = new Map<Element, string>();
  for (const word of sought) {
    for (const element of document.querySelectorAll(decodeURIComponent(word))) {
      for (let above = element.parentElement; above; above = above.parentElement) {
        const words = found.get(above) ?? " ";
        if (words.includes(` ${word} `)) break;
        found.set(above, `${words}${word} `);
      }
    }
  }
  for (const element of marked.keys()) if (!found.has(element)) element.removeAttribute("data-has");
  for (const [element, words] of found) if (marked.get(element) !== words) element.setAttribute("data-has", words);
  marked = found;
}

function update() {
  for (const sheet of document.styleSheets) {
    // An app's built-in browser may add sheets from elsewhere, which cannot be read.
    if ((sheet.href && !sheet.href.startsWith(`${location.origin}/`)) || sheetsRead.has(sheet)) continue;
    try {
      read(sheet.cssRules);
    } catch {
      continue; // Firefox lists a sheet before it has loaded.
    }
    sheetsRead.add(sheet);
    // The sheet may have brought new bounds.
    for (const element of measured.keys()) forget(element);
  }
  measureContainers();
  markAncestors();
}

// Dragging the map changes a style in every frame, and no selector depends on one.
const ignored = ["style", "data-has", "data-fits"];
new MutationObserver((changes) => {
  if (changes.some(({ attributeName }) => !ignored.includes(attributeName ?? ""))) update();
}).observe(document.documentElement, { subtree: true, childList: true, attributes: true });
for (const event of ["load", "focusin", "focusout", "change"]) document.addEventListener(event, update, true);
update();

export {};
