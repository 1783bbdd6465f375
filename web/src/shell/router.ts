import { signal } from "@preact/signals";

const here = () => new URL(location.href);

/** The page's address. */
export const address = signal(here());

export function navigate(to: string, how: "push" | "replace" = "push") {
  if (how === "push") history.pushState(null, "", to);
  else history.replaceState(null, "", to);
  if (here().pathname !== address.peek().pathname) scrollTo(0, 0);
  address.value = here();
}

/** The fragment's parameters. Secrets travel there, because browsers never send it to a server. */
export const fragment = () => new URLSearchParams(location.hash.slice(1));

/** Follows links inside the product without loading the page again. */
export function startRouter() {
  addEventListener("popstate", () => {
    address.value = here();
  });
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
