// The manual's pictures.
import { test } from "./user";

const pictures: [name: string, file: string, step: number, clock: string][] = [
  ["duel", "duel.toml", 355, "7.10 s"],
  ["swarm", "swarm.toml", 260, "5.20 s"],
  ["seeker", "seeker.toml", 1650, "33.00 s"],
  ["shipyard", "thrusters.toml", 400, "8.00 s"],
  ["autopilot", "rendezvous.toml", 900, "18.00 s"],
  ["gravity", "gravity/orders.toml", 900, "45.00 s"],
  ["salvo", "salvo/crossfire.toml", 2, "turn 2"],
];

test("pictures", async ({ user, page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  for (const [name, file, step, clock] of pictures) {
    await user.pick(file);
    await user.scrub(step, clock);
    await page.mouse.move(0, 0);
    await page.evaluate(() => (document.activeElement as HTMLElement).blur());
    await page.screenshot({ path: `../docs/pictures/${name}.png` });
  }
});
