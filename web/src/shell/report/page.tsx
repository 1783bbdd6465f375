// A report as one HTML file that loads nothing.
import { render } from "preact";
import { language } from "../i18n";
import baseStyles from "../styles/base.css?inline";
import tokens from "../styles/tokens.css?inline";
import { Article } from "./Article";
import articleStyles from "./article.css?inline";
import type { Edits } from "./edits";
import type { Report } from "./load";

/** A report as it reads, apart from the page, with all the CSS that it needs. */
export interface Copy {
  article: HTMLElement;
  styles: string;
  title: string;
}

export function copyOf(report: Report, edits: Edits): Copy {
  const holder = document.createElement("div");
  render(<Article report={report} edits={edits} />, holder);
  const article = holder.firstElementChild?.cloneNode(true) as HTMLElement;
  render(null, holder);
  const title = article.querySelector("h1")?.textContent ?? "";
  return { article, title, styles: [tokens, baseStyles, articleStyles, report.reporter.styles].join("\n") };
}

function escaped(text: string): string {
  const holder = document.createElement("p");
  holder.textContent = text;
  return holder.innerHTML;
}

export function pageOf({ article, styles, title }: Copy): Blob {
  const html = `<!doctype html>
<html lang="${language.value}" data-theme="light">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escaped(title || "Sandtable")}</title>
<style>${styles}</style>
</head>
<body><main>${article.outerHTML}</main></body>
</html>
`;
  return new Blob([html], { type: "text/html;charset=utf-8" });
}
