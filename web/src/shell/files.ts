/** The address of a file that the page's head links to. It differs on a server, on the site and in the one-file page. */
export const fileNamed = (rel: "icon" | "license") => document.querySelector<HTMLLinkElement>(`link[rel=${rel}]`)?.href;
