import { api, call, Problem } from "../api/client";
import { t } from "../shell/i18n";
import { download as saveFile } from "../shell/review/record";

const mostBytes = 1 << 20;

function base64(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

/** A failure that is shown in these words, as one of the server's would be. */
export const refusal = (detail: string) =>
  new Problem({ status: 422, title: "", detail } as ConstructorParameters<typeof Problem>[0]);

/** The file goes as bytes, since only the server can tell its encoding. */
export async function checkFile(game: string, file: File) {
  if (file.size === 0) throw refusal(t("fault.file.empty"));
  if (file.size > mostBytes) throw refusal(t("fault.file.too_large", { limit: mostBytes }));
  return call(api.POST("/api/editions/check", { body: { game, file: await base64(file) } }));
}

export function download(name: string, extension: string, text: string) {
  const plain = name.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "") || "edition";
  saveFile(`${plain}.${extension}`, new Blob([text], { type: "application/octet-stream" }));
}

export const asJSON = (value: unknown) => `${JSON.stringify(value, null, 1)}\n`;
