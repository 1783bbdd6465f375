import { expect, test, vi } from "vitest";
import { conclusionOf } from "./balanceTest";

vi.mock("../api/client", () => ({}));

test.each([
  [2, [0.5, 0.09, 0.91], "too_few"],
  [4, [1, 0.51, 1], "too_few"],
  [30, [0.6, 0.42, 0.75], "too_few"],
  [30, [0.9, 0.74, 0.97], "uneven"],
  [100, [0.55, 0.45, 0.64], "even"],
] as const)("%i games with a rate and interval of %j are %s", (games, [rate, low, high], conclusion) => {
  const wins = [
    { seat: "china", wins: games * rate, rate, low, high },
    { seat: "japan", wins: games * (1 - rate), rate: 1 - rate, low: 1 - high, high: 1 - low },
  ];
  expect(conclusionOf({ games, wins }).conclusion).toBe(conclusion);
});
