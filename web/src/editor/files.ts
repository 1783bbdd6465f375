import { api, call, Problem } from "../api/client";
import { t } from "../shell/i18n";

const mostBytes = 1 << 20;

function base64(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

/** The file goes as bytes, since only the server can tell its encoding. */
export async function checkFile(game: string, file: File) {
  if (file.size > mostBytes || file.size === 0) {
    const detail = file.size ? t("fault.file.too_large", { limit: mostBytes }) : t("fault.file.empty");
    throw new Problem({ status: 422, title: "", detail } as ConstructorParameters<typeof Problem>[0]);
  }
  return call(api.POST("/api/editions/check", { body: { game, file: await base64(file) } }));
}

export function download(name: string, extension: string, text: string) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = `${name.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "") || "edition"}.${extension}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export const asJSON = (value: unknown) => `${JSON.stringify(value, null, 1)}\n`;
