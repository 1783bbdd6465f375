// Each engine draws the picture of a report by itself.
import { expect } from "../harness";
import { examinePicture, expectGoodPicture } from "../harness/report";
import { test } from "./fixtures";

async function botsTable() {
  const body = JSON.stringify({ game: "county-town", seats: ["bot:easy", "bot:easy"] });
  const answer = await fetch("/api/tables", { method: "POST", headers: { "Content-Type": "application/json" }, body });
  return (await answer.json()).id as string;
}

const isOver = async (id: string) => (await (await fetch(`/api/tables/${id}`)).json()).over as boolean;

for (const engine of ["WebKit", "Firefox"] as const) {
  test(`a report's picture is drawn in ${engine}`, async ({ userOf }) => {
    const user = await userOf(engine);
    await user.open("/");
    const id = await user.browser.run(botsTable);
    await expect.poll(() => user.browser.run(isOver, id)).toBe(true);
    await user.open(`/t/${id}/report`);
    await user.click(".report-tools .primary");
    await user.sees(".report-picture");
    const url = await user.browser.run(() => document.querySelector<HTMLImageElement>(".report-picture")?.src ?? "");
    expectGoodPicture(await user.browser.run(examinePicture, url));
  });
}
