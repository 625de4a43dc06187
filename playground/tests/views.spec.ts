import { expect, type Locator } from "@playwright/test";
import { type Run, skua, test } from "./user";

test("swarm: ten thousand missiles fly and their cost shows @quick", async ({ user }) => {
  await user.press("Swarm");
  await user.scrub(155, "3.10 s");
  await expect(user.table("Cost")).toContainText("10,000");
  await expect(user.table("Cost")).toContainText(/A missile[1-9]\d* ns/);
  await user.choose("Volley", "all of them");
  await user.slide("In a volley", 100);
  await user.choose("Law", "pursuit");
  await expect(user.table("Cost")).toContainText("Missiles1,000");
  await user.scrub(0, "0.00 s");
  await expect(user.table("Cost")).toContainText("A step–A missile–");
});

test("shipyard: only the default flies straight, and damage shows in what the ship can do @quick", async ({
  user,
  page,
}) => {
  await user.press("Shipyard");
  await user.scrub(200, "4.00 s");
  await expect(user.table("Flights").getByRole("row", { name: /default/ })).toContainText(/[^\d]0°$|\d0°$/);
  await expect(user.table("Flights").getByRole("row", { name: /dot/ })).toContainText(/[1-9]\d*\.\d°$/);
  for (const name of ["retro left", "retro right"]) {
    await page.getByRole("button", { name: `Thruster ${name}` }).focus();
    await user.press("Destroy");
  }
  await expect(page.getByText(/It cannot do/)).toBeVisible();
  await page.getByLabel("Layout", { exact: true }).click({ position: { x: 300, y: 30 } });
  for (let i = 0; i < 4; i++) await user.press("Turn");
  await expect(page.getByText(/It can do every motion/)).toBeVisible();
  await page.locator("#stage").focus();
  await page.keyboard.down("q");
  const { path, text } = await user.download();
  expect(text).toContain("turn = 1");
  expect(skua<Run>("run", path).events.length).toBeGreaterThanOrEqual(6);
});

test("salvo: dragging changes the odds, which match the command's, and the target is steered @quick", async ({
  user,
  page,
}) => {
  await user.press("Salvo");
  const before = await user.table("Odds").innerText();
  const [x, y] = await user.placeOf("north");
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x - 60, y + 120, { steps: 3 });
  await page.mouse.up();
  await user.press("Add an island");
  await expect(user.table("Odds")).not.toHaveText(before, { useInnerText: true });
  const { chance } = skua<{ chance: number }>("salvo", (await user.download()).path);
  await expect(user.table("Odds")).toContainText(`Chance of a hit${(chance * 100).toFixed(0)}%`);
  await user.slide("Rudder", 1);
  await user.press("Next turn");
  await expect(page.locator("#clock")).toHaveText("turn 1");
  await user.scrub(8, "turn 8");
  await expect(page.getByText(/^She (has|got)/)).toBeVisible();
});

test("swarm: it plays on past half a million events", async ({ user }) => {
  // The target leaps onto the missiles and off them again.
  const track = JSON.stringify(Array.from({ length: 601 }, (_, i) => [i / 50, i % 3 === 0 ? 0 : 1e5, 0]));
  const volley =
    "[[projectile]]\ntarget = 't'\nspeed = 100\nturn_rate = 500\nrest = 0.001\nlaw = 'pursuit'\nvolley = { count = 1000 }\n";
  await user.open({
    "a.toml": `duration = 12\n[[target]]\nname = "t"\nradius = 3000\ntrack = ${track}\n${volley.repeat(3)}`,
  });
  await expect(user.table("Cost")).toContainText("3,000");
  await user.scrub(600, "12.00 s");
  const hits = await user.table("Cost").getByRole("cell").last().innerText();
  expect(Number(hits.replaceAll(",", ""))).toBeGreaterThan(500_000);
});

test("shipyard: only the chosen thruster is repaired, and one dragged away stays in sight", async ({
  user,
  page,
}) => {
  await user.press("Shipyard");
  const thruster = (name: string): Locator => page.getByRole("button", { name: `Thruster ${name}` });
  await user.scrub(300, "6.00 s");
  await thruster("retro left").focus();
  await user.press("Destroy");
  await user.scrub(350, "7.00 s");
  await user.press("Repair");
  await expect(thruster("retro left")).not.toHaveClass(/destroyed/);
  await expect(thruster("small")).toHaveClass(/destroyed/);
  await user.scrub(320, "6.40 s");
  await expect(thruster("retro left")).toHaveClass(/destroyed/);
  await thruster("retro right").hover();
  await page.mouse.down();
  await page.mouse.move(30, 700, { steps: 2 });
  await page.mouse.up();
  await thruster("retro right").click({ timeout: 3000 });
});

test("shipyard: an input during a replay acts then, and later ones stay until they are dropped @quick", async ({
  user,
  page,
}) => {
  await user.press("Shipyard");
  await user.scrub(400, "8.00 s");
  await page.keyboard.press("a");
  await user.press("Replay");
  await expect.poll(() => user.seconds()).toBeLessThan(4);
  await expect.poll(() => user.seconds()).toBeGreaterThan(0.2);
  const flown = await user.text();
  for (const name of ["Stick ahead", "Stick left", "Stick back"])
    await page.getByRole("button", { name }).hover();
  expect(await user.text()).toBe(flown);
  const before = await user.seconds();
  await page.keyboard.press("q");
  await user.press("Pause");
  const text = await user.text();
  const at = Number(/turn = 1, at = ([\d.]+)/.exec(text)?.[1]);
  expect(at).toBeGreaterThanOrEqual(before);
  expect(at).toBeLessThanOrEqual(await user.seconds());
  expect(text).toContain("move = [0, 1], turn = 0, at = 8");
  await user.press("Drop them");
  expect(await user.text()).not.toContain("at = 8");
});

test("salvo: a ship stops at an island, and another's hits are not hers", async ({ user }) => {
  const ship = "heading = 90\nspeed = 100\nturn_rate = 1\nlength = 150\nbeam = 20";
  const battle = `[[target]]\nposition = [0, 5000]\n${ship}\n[[target]]\nposition = [0, 0]\n${ship}
[[launchers]]\nposition = [200, -900]\nspeed = 500\nrange = 3000\ntorpedoes = 1
[[islands]]\nposition = [400, 5000]\nradius = 100`;
  await user.open({ "a.toml": battle });
  await expect(user.table("Odds")).toBeVisible();
  await user.scrub(6, "turn 6");
  await expect(user.verdict).toHaveText("She has run aground. Other ships have taken 1 hit.");
});

test("salvo: one press plays a battle in real time", async ({ user, page }) => {
  await user.pick("salvo/periscope.toml");
  await user.choose("Speed of playback", "16");
  await user.press("Sail on");
  await expect(page.locator("#clock")).toHaveText("136 s");
});
