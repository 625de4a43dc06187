import { expect } from "@playwright/test";
import { runText, test } from "./user";

test("in Firefox every view opens, and a flown duel ends as the command says", async ({ user, page }) => {
  await user.press("Take the helm");
  await user.hold("ArrowLeft", 40, 90);
  await user.scrub(750, "15.00 s");
  const text = await user.text();
  expect(text).toContain("orders = [[0.8, 1, 0], [1.8, 0, 0]]");
  const ends = runText(text).events.filter(({ kind }) => kind === "hit" || kind === "expired");
  expect(ends).toHaveLength(7);
  for (const { time } of ends) await expect(user.table("Score")).toContainText(`${time.toFixed(2)} s`);
  const labels = { Dogfight: "rookie", Swarm: "drone", Shipyard: "pinv", Space: "tug", Salvo: "cruiser" };
  for (const [view, label] of Object.entries(labels)) {
    await user.press(view);
    await expect(page.locator("#labels")).toContainText(label);
  }
});
