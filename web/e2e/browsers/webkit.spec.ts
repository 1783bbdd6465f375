// Faults that only WebKit has shown.
import { expect } from "../harness";
import { test } from "./fixtures";

test("narrowing the window leaves the prompt bar as tall as in a window that began narrow", async ({ userOf }) => {
  const user = await userOf("WebKit");
  const barHeight = () => user.browser.run(() => document.querySelector(".stage-bar")?.clientHeight);
  await user.browser.resize(500, 700);
  await user.startGame("nuclear-war");
  const fresh = await barHeight();
  await user.browser.resize(1280, 800);
  await user.sees(".stage-side");
  await user.browser.resize(500, 700);
  await user.sees(".stage:not(:has(.stage-side))");
  expect(await barHeight()).toBe(fresh);
});
