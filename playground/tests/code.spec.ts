// The Code pane's programs are run, and must end as `skua run` does on the same text.
import { mkdirSync, readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { runners } from "./programs";
import { type Run, skua, test, type User } from "./user";

/** A shipped scenario, and what to fly in it. Between them they have most of what a program can hold. */
const cases: [file: string, subject?: string][] = [
  ["duel.toml", "curve"],
  ["seeker.toml"],
  ["dogfight.toml"],
  ["thrusters.toml"],
  ["gravity/orders.toml"],
  ["salvo/convoy.toml"],
];

/** Lines of words and numbers that the program must print, as the command gives them. */
function expectedLines(path: string, text: string, subject: string, folder: string): (string | number)[][] {
  if (text.includes("[[launchers]]")) {
    return [["the chance of a hit is", skua<{ chance: number }>("salvo", path).chance]];
  }
  const { events, totals } = skua<Run>("run", path);
  const end = events.find(({ kind, name }) => name === subject && ["hit", "crash", "expired"].includes(kind));
  if (end) return [[" at", end.time]];
  skua<Run>("run", path, "--trace", `${folder}/trace.csv`);
  const [heading, ...rows] = readFileSync(`${folder}/trace.csv`, "utf8")
    .trim()
    .split(/\r?\n/)
    .map((row) => row.split(","));
  const cell = (row: string[], name: string): string => row[heading.indexOf(name)];
  const lastRows = new Map(rows.map((row) => [cell(row, "name"), row]));
  const placeOf = (name: string): number[] =>
    ["x", "y", "z"].map((axis) => Number(cell(lastRows.get(name) ?? [], axis)));
  if (subject === "the ships") {
    return totals
      .filter((total) => "delta_v" in total)
      .map(({ name }) => [`${name} ends at`, ...placeOf(name)]);
  }
  return [["it ends at", ...placeOf(subject)]];
}

async function checkPrograms(user: User, label: string, subject?: string, only?: string): Promise<void> {
  const picker = user.page.locator("#pane-code select");
  await user.press("Code");
  if (subject) await picker.selectOption(subject);
  await expect.soft(user.page.locator("#code-note"), label).not.toContainText("Left out", { timeout: 100 });
  const { path, text } = await user.download();
  const folder = test.info().outputPath(label);
  mkdirSync(folder, { recursive: true });
  const expected = expectedLines(path, text, await picker.inputValue(), folder);
  expect(expected.length).toBeGreaterThan(0);
  const runs = Object.entries(runners).map(async ([language, run], i) => {
    if (only && language !== only) return;
    const program = await user.page.locator("#pane-code").evaluate((pane, tab) => {
      pane.querySelectorAll("button")[tab].click();
      return pane.querySelector("pre")?.textContent ?? "";
    }, i);
    mkdirSync(`${folder}/${i}`);
    const printed = await run(`${folder}/${i}`, program).catch(String);
    // Godot's vectors are single precision.
    const tolerance = language === "GDScript" ? 1e-2 : 1e-5;
    for (const [words, ...numbers] of expected) {
      const found = printed.split("\n").find((line) => line.includes(`${words} `)) ?? "";
      const values = found
        .slice(found.indexOf(`${words} `) + String(words).length)
        .trim()
        .split(" ")
        .map(parseFloat);
      const error = Math.hypot(...numbers.map((number, k) => Number(number) - values[k]));
      const context = `${label} in ${language}: wanted ${words} ${numbers.join(" ")}, and got\n${printed.slice(-700)}`;
      expect.soft(error, context).toBeLessThan(2e-3 + tolerance * Math.hypot(...numbers.map(Number)));
    }
  });
  await Promise.all(runs);
}

test("programs in each language fly what the page showed", async ({ user }) => {
  for (const [file, subject] of cases) {
    await user.pick(file);
    await checkPrograms(user, file, subject);
  }
});

test("every gallery scenario's program either flies as the page does, or says what it leaves out", async ({
  user,
  page,
}) => {
  test.setTimeout(900_000);
  await user.press("Code");
  for (const [file, title] of await user.galleryEntries()) {
    await user.pick(file);
    await expect(page.locator("#title")).toHaveText(title);
    await expect(page.getByLabel("Code")).toContainText(`${title} (from the Skua playground)`);
    if (!(await page.locator("#code-note").innerText()).includes("Left out"))
      await checkPrograms(user, file, undefined, "JavaScript");
  }
});

test("a program follows the user's helm, sliders and switches, and says what it leaves out", async ({
  user,
  page,
}) => {
  await user.press("Take the helm");
  await user.slide("Weave", 10);
  for (const name of ["Lag", "Snapshots", "Noise", "Delay", "Track"])
    await page.getByRole("switch", { name }).check();
  await user.hold("ArrowLeft", 40, 90);
  await user.press("Drop decoy");
  await checkPrograms(user, "flown", "auto");
  await user.pick("online.toml");
  await expect(page.locator("#code-note")).toContainText(/Left out.*conditions.frame_jitter/);
  await expect(page.getByLabel("Code")).toContainText("conditions.frame_jitter");
});
