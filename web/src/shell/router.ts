import { signal } from "@preact/signals";
import { onDevice } from "../api/transport";

// A plain file server has one page, so with no server the product's whole address is that page's fragment.
const productOrigin = onDevice ? "https://site.invalid" : location.origin;

const productAddress = ({ href, hash }: { href: string; hash: string }) =>
  new URL(onDevice ? productOrigin + (hash.startsWith("#/") ? hash.slice(1) : "/") : href);

/** The address as it is at this instant, with what `amendAddress` has changed. */
export const here = () => productAddress(location);

/** What a link's `href` must be, to lead to one of the product's addresses. */
export function hrefOf(to: string): string {
  if (!onDevice) return to;
  const { pathname, search, hash } = new URL(to, here());
  return `#${pathname}${search}${hash}`;
}

/** The page's address. */
export const address = signal(here());

// A dialog adds one history entry, for Back to close it. Taking the entry away again would race with the next
// navigation, so it stays, to be reused or stepped over.
const dialogEntry = "dialog";
/** Marks the entry under a dialog's. A link to a fragment makes a new entry, which has no mark. */
const pageEntry = "page";
const closers: (() => void)[] = [];
let entry = { href: here().href, forDialog: history.state === dialogEntry };

function write(how: "push" | "replace", to: string, forDialog: boolean) {
  history[`${how}State`](forDialog ? dialogEntry : pageEntry, "", hrefOf(to));
  entry = { href: here().href, forDialog };
}

export function navigate(to: string, how: "push" | "replace" = "push") {
  write(entry.forDialog ? "replace" : how, to, false);
  if (here().pathname !== address.peek().pathname) scrollTo(0, 0);
  address.value = here();
}

/** Changes the address of the page on show, without opening it anew. */
export const amendAddress = (to: string) => write("replace", to, entry.forDialog);

function addDialogEntry(href: string) {
  amendAddress(href);
  write("push", href, true);
}

/** Makes Back call `close` instead of leaving the page, until the result is called. */
export function closeOnBack(close: () => void): () => void {
  closers.push(close);
  if (!entry.forDialog) addDialogEntry(here().href);
  return () => void closers.splice(closers.indexOf(close), 1);
}

function traverse() {
  const left = entry;
  entry = { href: here().href, forDialog: history.state === dialogEntry };
  const samePage = here().pathname === new URL(left.href).pathname;
  const close = closers.at(-1);
  if (samePage && entry.forDialog) return;
  if (!samePage || !left.forDialog || history.state !== pageEntry) address.value = here();
  else if (!close) history.back();
  else {
    if (closers.length > 1) addDialogEntry(left.href);
    else amendAddress(left.href);
    close();
  }
}

/** The fragment's parameters. Secrets travel there, because browsers never send it to a server. */
export const fragment = () => new URLSearchParams(here().hash.slice(1));

/** Follows links inside the product without loading the page again. */
export function startRouter() {
  addEventListener("popstate", traverse);
  addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    const modified = event.button !== 0 || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
    if (!(link instanceof HTMLAnchorElement) || modified || event.defaultPrevented) return;
    const ours = onDevice ? link.getAttribute("href")?.startsWith("#/") : link.origin === location.origin;
    if (!ours || link.target || link.hasAttribute("download")) return;
    const to = productAddress(link);
    if (to.pathname.startsWith("/api/") || (to.hash && to.pathname === here().pathname)) return;
    event.preventDefault();
    navigate(to.href);
  });
}
