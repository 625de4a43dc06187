import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect } from "@playwright/test";
import { skua, test } from "./user";

const godotCurves = `[gd_scene format=3]
[sub_resource type="Curve" id="soft"]
_data = [Vector2(0, 0), 0.0, 0.0, 0, 0, Vector2(1, 0.25), 0.0, 0.0, 0, 0]
[sub_resource type="Curve" id="hard"]
_data = [Vector2(0, 0), 0.0, 0.0, 0, 0, Vector2(1, 0.75), 0.0, 0.0, 0, 0]
`;

test("every scenario in the gallery opens", async ({ user, page }) => {
  const options = await page
    .locator("#gallery optgroup option")
    .evaluateAll((all) => all.map((each) => [each.getAttribute("value") ?? "", each.textContent ?? ""]));
  expect(options.length).toBeGreaterThan(20);
  for (const [file, title] of options) {
    await user.choose("Gallery", file);
    await expect(page.locator("#title")).toHaveText(title);
  }
});

test("an error shows on its line, and a reload keeps the text as typed", async ({ user, page }) => {
  await user.press("Scenario");
  await page.getByLabel("Scenario text").fill("duration = 5\n[[target]]\nradios = 2\n");
  await expect(page.getByRole("alert")).toContainText(
    'scenario:3: target.radios: unknown key; did you mean "radius"?',
  );
  await expect(page.locator(".cm-lintRange-error").first()).toContainText("radios");
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("radios");
});

test("a bad file changes nothing, and a replaced text can be had back", async ({ user, page }) => {
  await user.slide("Speed", 123);
  const { text } = await user.download();
  await user.open({ "bad.toml": "duration = 'long'" });
  await expect(page.locator("#message")).toContainText("bad.toml:1: duration: must be a number");
  await user.open({ "picture.png": Buffer.from([137, 80, 78, 71, 0, 0, 1]) });
  await expect(page.locator("#message")).toContainText("picture.png");
  expect((await user.download()).text).toBe(text);
  await user.choose("Gallery", "feel.toml");
  await page.reload();
  await user.choose("Gallery", "previous");
  expect((await user.download()).text).toBe(text);
});

test("tracks and curves are taken into the text, and names stay text", async ({ user, page }) => {
  const name = "<img src=x onerror=alert(1)>";
  const scenario = `duration = 9 # mine\n[[target]]\nname = "t"\nradius = 3\ntrack = "paths/a.csv"\n[[projectile]]\nname = "${name}"\ntarget = "t"\nspeed = 90\nturn_rate = 90\n`;
  await user.open({
    "mine.toml": scenario,
    "a.csv": Buffer.from("\ufeffT;X;Y\r\n0;100;0\r\n5;100,5;80\r\n", "utf16le"),
  });
  await expect(user.table("Score")).toContainText(name);
  await user.open({ "b.csv": "t,x,y\n0,200,0\n9,200,90\n" });
  await expect(page.locator("#message")).toContainText("Opened b.csv");
  await user.open({ "curves.tscn": godotCurves });
  await user.press("hard");
  const { path, text } = await user.download();
  expect(text).toMatch(/# mine[^]*\[9, 200, 90, 0\][^]*value = 0.75/);
  expect(skua<{ events: object[] }>("run", path).events).toMatchObject([{ kind: "hit", name }]);
  await expect(page.locator("img")).toHaveCount(0);
});

test("share links open, also those of version 1 made elsewhere; newer or damaged ones are refused", async ({
  user,
  page,
}) => {
  await user.slide("Speed", 77);
  await user.press("Share");
  await expect(page.locator("#message")).toContainText("copied");
  const link = await user.clipboard();
  await user.slide("Speed", 20);
  await page.goto(link);
  await expect(page.getByRole("slider", { name: "Speed", exact: true })).toHaveValue("77");
  await page.goto(`/${readFileSync("../tests/released/files/v1/link.txt", "utf8").trim()}`);
  await expect(page.locator("#title")).toHaveText("Kept since version 1");
  await expect(page.getByRole("slider", { name: "Speed", exact: true })).toHaveValue("77");
  await page.goto(`/#v1.space.${gzipSync('title = "Kept"\nduration = 1').toString("base64url")}`);
  await expect(page.locator("#title")).toHaveText("Kept");
  await page.goto("/#v2.duel.AAAA");
  await expect(page.locator("#message")).toContainText("version 2");
  await page.goto(link.slice(0, -20));
  await expect(page.locator("#message")).toContainText("cut short");
});

test("every view's settings copy as C++ that compiles", async ({ user, page }) => {
  await user.choose("Gallery", "seeker.toml");
  await user.slide("Weave", 10);
  await user.press("Code");
  let source = ["homing", "seeker", "torpedo", "thrust", "pilot", "salvo"]
    .map((name) => `#include <skua/${name}.h>\n`)
    .join("");
  for (const view of ["Duel", "Shipyard", "Space", "Salvo"]) {
    await user.press(view);
    await user.press("Copy");
    source += `${await user.clipboard()}\n`;
  }
  expect(source).toContain(".weave = skua::degrees(10)");
  execFileSync("g++", ["-std=c++20", "-fsyntax-only", "-I../include", "-xc++", "-"], { input: source });
  await user.press("C#");
  await expect(page.getByLabel("Code")).toContainText("MaxSpeed = 400");
  await user.press("JavaScript");
  await expect(page.getByLabel("Code")).toContainText("maxSpeed: 400");
});

test("every view fits a narrow screen", async ({ user, page }) => {
  await page.setViewportSize({ width: 360, height: 700 });
  for (const view of ["Swarm", "Shipyard", "Space", "Salvo", "Duel"]) {
    await user.press(view);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  }
});
