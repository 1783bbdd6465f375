import { signal } from "@preact/signals";

const here = () => new URL(location.href);

/** The page's address. */
export const address = signal(here());

// A dialog adds one history entry, for Back to close it. Taking the entry away again would race with the next
// navigation, so it stays, to be reused or stepped over.
const dialogEntry = "dialog";
/** Marks the entry under a dialog's. A link to a fragment makes a new entry, which has no mark. */
const pageEntry = "page";
const closers: (() => void)[] = [];
let entry = { href: location.href, forDialog: history.state === dialogEntry };

function write(how: "push" | "replace", to: string, forDialog: boolean) {
  history[`${how}State`](forDialog ? dialogEntry : pageEntry, "", to);
  entry = { href: location.href, forDialog };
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
  if (!entry.forDialog) addDialogEntry(location.href);
  return () => void closers.splice(closers.indexOf(close), 1);
}

function traverse() {
  const left = entry;
  entry = { href: location.href, forDialog: history.state === dialogEntry };
  const samePage = location.pathname === new URL(left.href).pathname;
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
export const fragment = () => new URLSearchParams(location.hash.slice(1));

/** Follows links inside the product without loading the page again. */
export function startRouter() {
  addEventListener("popstate", traverse);
  addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    const modified = event.button !== 0 || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
    if (!(link instanceof HTMLAnchorElement) || modified || event.defaultPrevented) return;
    if (link.target || link.hasAttribute("download") || link.origin !== location.origin) return;
    if (link.pathname.startsWith("/api/") || (link.hash && link.pathname === location.pathname)) return;
    event.preventDefault();
    navigate(link.href);
  });
}
