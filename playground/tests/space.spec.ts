import { expect } from "@playwright/test";
import { type Run, runText, skua, test } from "./user";

test("orders are given by pointer and by keyboard, and one given earlier erases none @quick", async ({
  user,
  page,
}) => {
  await user.press("Space");
  await user.scrub(3000, "150.00 s");
  await user.choose("Order", "broadside");
  await user.choose("Target", "raider");
  await page.getByRole("button", { name: "Give the order" }).press("Enter");
  await user.choose("Order", "orbit");
  await user.scrub(200, "10.00 s");
  await page.mouse.click(...(await user.placeOf("station")));
  await expect(user.message).toContainText("1 later order is kept");
  const { path, text } = await user.download();
  expect(text).toMatch(/"rendezvous".*\n.*"orbit".*at = 10 .*\n.*"broadside", target = "raider".*at = 150 /);
  const events = skua<Run>("run", path).events;
  expect(events.map(({ kind }) => kind)).not.toContain("crash");
  expect(events[0]).toMatchObject({ kind: "arrived", other: "star" });
});

test("the run lasts until a wide orbit is reached", async ({ user, page }) => {
  await user.press("Space");
  await user.choose("Order", "orbit");
  await user.scrub(3600, "180.00 s");
  const [x, y] = await user.placeOf("raider");
  await page.mouse.click(x, y + 120);
  await expect(user.message).toContainText("orbit star");
  const said = await user.message.innerText();
  const arrival = skua<Run>("run", (await user.download()).path).events.findLast(
    ({ kind }) => kind === "arrived",
  );
  expect(arrival?.time).toBeGreaterThan(240);
  expect(said).toContain(`It arrives at ${arrival?.time.toFixed(1)} s`);
});

test("every order on every kind of body is either flown without a crash, or refused with a reason", async ({
  user,
  page,
}) => {
  await user.press("Space");
  const others = `
[[obstacle]]\nname = "rock"\nposition = [-1500, 3000]\nradius = 30
[[ship]]\nname = "barge"\nposition = [-1200, 0]\nvelocity = [0, -91.287]\nacceleration = 5\n`;
  const text = (await user.download()).text + others;
  await user.open({ "all.toml": text });
  await expect(page.locator("#labels")).toContainText("barge");
  const refused: string[] = [];
  for (const order of await page.getByRole("combobox", { name: "Order" }).locator("option").allInnerTexts()) {
    await user.choose("Order", order);
    for (const target of ["station", "giant", "barge", "rock"]) {
      await user.choose("Target", target);
      // All in one turn of the page, so that no time passes in the scenario.
      const [said, given] = await page
        .getByRole("button", { name: "Give the order" })
        .evaluate((give: HTMLElement) => {
          give.click();
          const found = [
            document.getElementById("message")?.textContent ?? "",
            localStorage["skua.v1.text.space"] as string,
          ];
          if (!found[0].startsWith("Not done"))
            for (const id of ["undo", "replay", "play"]) document.getElementById(id)?.click();
          return found;
        });
      if (said.startsWith("Not done: ")) {
        refused.push(`${order} ${target}`);
        expect(given).toBe(text);
        continue;
      }
      const { events } = runText(given);
      const crashes = events.filter(
        ({ kind, name, other }) =>
          kind === "crash" && name === "tug" && !(order === "intercept" && other === target),
      );
      expect(crashes, said).toEqual([]);
      const arrival = events.find(({ kind }) => kind === "arrived");
      if (said.includes("It arrives")) expect(said).toContain(`It arrives at ${arrival?.time.toFixed(1)} s`);
    }
  }
  expect(refused).toContain("slingshot giant");
  expect(refused).toContain("intercept giant");
  expect(refused).not.toContain("rendezvous giant");
  expect(refused).not.toContain("orbit giant");
  expect(refused.length).toBeLessThan(10);
});
