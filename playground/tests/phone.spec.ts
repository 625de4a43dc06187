import { expect, type Page } from "@playwright/test";
import { test } from "./user";

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

/** Each call gives the fingers that are now down. */
async function fingersOn(
  page: Page,
): Promise<(type: "touchStart" | "touchMove" | "touchEnd", ...points: number[][]) => Promise<unknown>> {
  const session = await page.context().newCDPSession(page);
  return (type, ...points) =>
    session.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: points.map(([x, y], id) => ({ x, y, id })),
    });
}

test("every view fits a phone either way up, with the stage and its controls in sight", async ({
  user,
  page,
}) => {
  for (const [width, height] of [
    [320, 568],
    [740, 360],
  ]) {
    await page.setViewportSize({ width, height });
    for (const view of ["Dogfight", "Swarm", "Shipyard", "Space", "Salvo", "Duel"]) {
      await user.press(view);
      const outside = await page
        .locator("button, select, input")
        .evaluateAll((all) =>
          all.filter((each) => each.getBoundingClientRect().right > innerWidth).map((each) => each.outerHTML),
        );
      expect(outside).toEqual([]);
      expect(
        await page.evaluate(() => [
          document.documentElement.scrollWidth,
          document.documentElement.scrollHeight,
        ]),
      ).toEqual([width, height]);
    }
    await expect(page.getByRole("button", { name: "Take the helm" })).toBeInViewport({ ratio: 1 });
  }
});

test("a pinch zooms and gives no order, and a tap gives one @quick", async ({ user, page }) => {
  await user.press("Space");
  await expect(page.locator("#labels")).toContainText("raider");
  const gap = async (): Promise<number> =>
    (await user.placeOf("raider"))[1] - (await user.placeOf("station"))[1];
  const before = await gap();
  const touch = await fingersOn(page);
  await touch("touchStart", [160, 220], [200, 220]);
  await touch("touchMove", [150, 220], [210, 220]);
  await touch("touchEnd");
  await expect.poll(async () => (await gap()) / before).toBeCloseTo(1.5, 1);
  expect(await user.text()).toBe("");
  await page.touchscreen.tap(60, 150);
  await expect(user.message).toContainText("tug: arrive at");
});

test("two fingers turn and fire at once", async ({ user, page }) => {
  await user.press("Dogfight");
  await user.press("Take the controls");
  const middleOf = async (name: string): Promise<number[]> => {
    const box = await page.getByRole("button", { name, exact: true }).boundingBox();
    return [(box?.x ?? 0) + 20, (box?.y ?? 0) + 20];
  };
  const [left, fire] = [await middleOf("Turn left"), await middleOf("Fire")];
  const touch = await fingersOn(page);
  await touch("touchStart", left);
  await touch("touchStart", left, fire);
  await expect.poll(() => user.text()).toContain("turn = 1, fire = true");
  await touch("touchEnd");
  await expect.poll(() => user.text()).toMatch(/"manual", at = [\d.]+ },?\s*]/);
});
