// A report as long pictures. The browser draws the saved page's own markup and CSS, wrapped in an SVG image.
import { language } from "../i18n";
import { cut, pictureWidth, scaleFor } from "./cuts";
import type { Copy } from "./page";

export interface Picture {
  file: Blob;
  /** A data: URL, since the browsers inside chat apps cannot save a blob: one. */
  url: string;
  width: number;
  height: number;
}

function dataUrl(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}

/** Lays an article out at the picture's width, out of sight, for as long as `measure` takes. */
function laidOut<T>(article: HTMLElement, measure: () => T): T {
  const holder = document.createElement("div");
  holder.className = "report-measure";
  holder.style.width = `${pictureWidth}px`;
  holder.append(article);
  document.body.append(holder);
  try {
    return measure();
  } finally {
    holder.remove();
  }
}

/** XML cannot hold these, and a name or a pasted comment may. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it looks for
const notXml = /[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]/g;

function svgOf(article: HTMLElement, styles: string, height: number): Blob {
  const style = styles.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  const size = `width="${pictureWidth}" height="${height}"`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${size} xml:lang="${language.value}" data-theme="light">
<style>${style}.report{min-height:${height}px}</style>
<foreignObject ${size}>${new XMLSerializer().serializeToString(article)}</foreignObject></svg>`;
  return new Blob([svg.replace(notXml, "")], { type: "image/svg+xml" });
}

async function draw(article: HTMLElement, styles: string): Promise<Picture> {
  const tall = laidOut(article, () => article.offsetHeight);
  const image = new Image();
  // From a blob: URL, some browsers would refuse to let the canvas be read.
  image.src = await dataUrl(svgOf(article, styles, tall));
  await image.decode();
  const scale = scaleFor(tall);
  const [width, height] = [Math.floor(pictureWidth * scale), Math.floor(tall * scale)];
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  try {
    const context = canvas.getContext("2d");
    if (!context) throw new Error("no canvas");
    context.drawImage(image, 0, 0, width, height);
    if (context.getImageData(width >> 1, height - 4, 1, 1).data[3] === 0) throw new Error("nothing was drawn");
    const file = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, "image/jpeg", 0.86));
    if (!file) throw new Error("the canvas gave no picture");
    return { file, url: await dataUrl(file), width, height };
  } finally {
    // Safari counts a canvas against the page's memory until it is emptied.
    canvas.width = canvas.height = 0;
  }
}

export async function picturesOf({ article, styles }: Copy): Promise<Picture[]> {
  const sections = [...article.querySelectorAll<HTMLElement>(".report-section")];
  const groups = cut(laidOut(article, () => sections.map((section) => section.offsetHeight)));
  const pictures: Picture[] = [];
  for (const group of groups) {
    const part = article.cloneNode(true) as HTMLElement;
    part
      .querySelectorAll(".report-section")
      .forEach((section, index) => void (group.includes(index) || section.remove()));
    pictures.push(await draw(part, styles));
  }
  return pictures;
}
