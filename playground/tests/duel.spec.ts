import { expect } from "@playwright/test";
import { type Run, skua, test } from "./user";

test("a steered, tuned duel downloads and plays to the same events @quick", async ({ user, page }) => {
  await user.press("Take the helm");
  await user.choose("Missile", "lead");
  await user.slide("Turn rate", 70);
  await page.getByRole("slider", { name: "Curve point 2" }).press("ArrowUp");
  await user.hold("ArrowLeft", 40, 90);
  await user.press("Drop decoy");
  await user.hold("ArrowRight", 120, 200);
  await user.scrub(750, "15.00 s");
  const { path, text } = await user.download();
  expect(text).toContain("orders = [[0.8, 1, 0], [1.8, 0, 0], [2.4, -1, 0], [4, 0, 0]]");
  expect(text).toContain("[[decoy]]");
  expect(text.match(/turn_rate = 70/g)).toHaveLength(1);
  expect(text).not.toContain("[0.6, 0.005]");
  const ends = skua<Run>("run", path).events.filter(({ kind }) => kind === "hit" || kind === "expired");
  expect(ends).toHaveLength(7);
  for (const { name, time } of ends)
    await expect(user.table("Score").getByRole("row", { name: new RegExp(`^${name} `) })).toContainText(
      `${time.toFixed(2)} s`,
    );
});

test("the timeline plays, pauses, steps and replays, and the winner obeys its turn rate", async ({
  user,
  page,
}) => {
  await user.press("Step");
  await expect(page.locator("#clock")).toHaveText("0.02 s");
  await user.scrub(750, "15.00 s");
  const hits = skua<Run>("run", "../scenarios/duel.toml").events.filter(({ kind }) => kind === "hit");
  const winner = hits.find(({ name }) => name !== "curve");
  await expect(user.verdict).toContainText(`${winner?.name} wins, at ${winner?.time.toFixed(2)} s`);
  await expect(page.getByText("The curve law ignores the turn rate")).toBeVisible();
  await user.press("Replay");
  await expect(user.table("Score")).toContainText("chasing");
  await user.press("Pause");
  await expect(page.locator("#play")).toHaveText("Play");
  await user.pick("dodge.toml");
  await user.scrub(750, "15.00 s");
  await expect(user.verdict).toContainText("nothing hit it");
});

test("a decoy leaves the past alone, a new try has none, and the helm is given back whole @quick", async ({
  user,
  page,
}) => {
  await user.pick("feel.toml");
  const shipped = (await user.download()).text;
  await user.press("Take the helm");
  await user.scrub(90, "1.80 s");
  const score = await user.table("Score").innerText();
  await user.press("Drop decoy");
  expect(await user.text()).toContain("appears = 1.8");
  await expect(user.table("Score")).toHaveText(score, { useInnerText: true });
  await user.scrub(600, "12.00 s");
  await expect(page.locator("#banner")).toContainText(/You took|You survived/);
  await user.press("Try again");
  expect(await user.text()).not.toContain("decoy");
  await page.reload();
  await user.press("Give it back");
  expect((await user.text()).trim()).toBe(shipped.trim());
});

test("a key held past the end keeps the helm going", async ({ user, page }) => {
  await user.press("Take the helm");
  await page.keyboard.down("ArrowLeft");
  await user.choose("Speed of playback", "16");
  await expect.poll(() => user.seconds()).toBeGreaterThan(30);
  await page.keyboard.up("ArrowLeft");
  expect(Number(/\[([\d.]+), 0, 0]]/.exec(await user.text())?.[1])).toBeGreaterThan(30);
});

test("each switch changes the duel as it does for the command", async ({ user, page }) => {
  const shipped = (await user.download()).text;
  await user.scrub(750, "15.00 s");
  for (const name of ["Lag", "Snapshots", "Noise"]) {
    const before = await user.table("Score").innerText();
    await page.getByRole("switch", { name }).check();
    await expect(user.table("Score")).not.toHaveText(before, { useInnerText: true });
  }
  const ends = skua<Run>("run", (await user.download()).path).events;
  for (const { time } of ends) await expect(user.table("Score")).toContainText(`${time.toFixed(2)} s`);
  for (const name of ["Lag", "Snapshots", "Noise"]) await page.getByRole("switch", { name }).uncheck();
  expect((await user.text()).trim()).toBe(shipped.trim());
});

test("a dogfight flown by hand against a chosen skill ends as the command says @quick", async ({
  user,
  page,
}) => {
  await user.press("Dogfight");
  await user.press("Take the controls");
  await user.slide("Skill", 0.9);
  await user.hold("ArrowRight", 10, 40);
  await user.hold("f", 50, 200);
  await user.scrub(3000, "60.00 s");
  const { path, text } = await user.download();
  expect(text).toMatch(/skill = 0.8[^]*turn = -1, at = 0.2[^]*fire = true, at = 1[^]*skill = 0.9/);
  const { events, totals } = skua<Run>("run", path);
  expect(totals[0].shots).toBe(15);
  const end = events.find(({ kind }) => kind === "destroyed");
  await expect(page.locator("#banner")).toHaveText(`Shot down by rookie at ${end?.time.toFixed(2)} s.`);
  await user.press("Give them back");
  expect(await user.text()).not.toContain("manual");
});

test("a dogfight pauses soon after it is decided", async ({ user, page }) => {
  await user.press("Dogfight");
  await user.press("Play");
  await expect(user.verdict).toContainText(/wins|draw/);
  await expect(page.locator("#play")).toHaveText("Play");
  const won = parseFloat((await user.verdict.innerText()).split(" at ")[1]);
  expect((await user.seconds()) - won).toBeLessThan(4);
});
