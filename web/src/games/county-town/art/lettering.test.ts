import { expect, test } from "vitest";
import { nameLines } from "./lettering";

test.each([
  ["意大利炮", "意大利炮"],
  ["山本挺进队", "山本/挺进队"],
  ["第217連隊", "第217/連隊"],
  ["第1守備隊", "第1/守備隊"],
  ["傀儡軍第1隊", "傀儡軍/第1隊"],
  ["イタリア砲", "イタリア/砲"],
  ["Italian Gun", "Italian/Gun"],
  ["Headquarters", "Headquarters"],
])("a counter writes %s as %s", (name, lines) => {
  expect(nameLines(name).join("/")).toBe(lines);
});
