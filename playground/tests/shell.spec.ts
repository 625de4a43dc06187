import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect } from "@playwright/test";
import { skua, test, User } from "./user";

const godotCurves = `[gd_scene format=3]
[sub_resource type="Curve" id="soft"]
_data = [Vector2(0, 0), 0.0, 0.0, 0, 0, Vector2(1, 0.25), 0.0, 0.0, 0, 0]
[sub_resource type="Curve" id="hard"]
_data = [Vector2(0, 0), 0.0, 0.0, 0, 0, Vector2(1, 0.75), 0.0, 0.0, 0, 0]
`;

test("every scenario in the gallery opens @quick", async ({ user, page }) => {
  const entries = await user.galleryEntries();
  expect(entries.length).toBeGreaterThan(20);
  for (const [file, title] of entries) {
    await page.locator("#open-gallery").dispatchEvent("click");
    await page.locator(`#gallery [value="${file}"]`).dispatchEvent("click");
    await expect(page.locator("#title")).toHaveText(title);
    await expect(page.locator("#problem")).toBeEmpty();
  }
});

test("the gallery works by keyboard, and loads nothing until Enter", async ({ user, page }) => {
  await page.getByRole("button", { name: "Gallery" }).press("Enter");
  for (const key of ["Home", "ArrowDown", "ArrowDown"]) await page.keyboard.press(key);
  const title = await page.locator(":focus").innerText();
  expect(await user.text()).toBe("");
  await page.keyboard.press("Enter");
  await expect(page.locator("#title")).toHaveText(title);
  await expect(page.locator("#open-gallery")).toBeFocused();
});

test("an error shows on its line, and a reload keeps the text as typed @quick", async ({ user, page }) => {
  await user.type("duration = 5\n[[target]]\nradios = 2\n");
  await expect(page.getByRole("alert")).toContainText(
    'scenario:3: target.radios: unknown key; did you mean "radius"?',
  );
  await expect(page.locator(".cm-lintRange-error").first()).toContainText("radios");
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("radios");
});

test("a replaced text is announced, and comes back by Undo or from the gallery", async ({ user, page }) => {
  const text = 'title = "Mine"\nduration = 3';
  await user.type(text);
  await user.press("Space");
  await expect(user.message).toContainText("Yours is kept in Duel");
  await user.press("Duel");
  await user.open({ "picture.png": Buffer.from([137, 80, 78, 71, 0, 0, 1]) });
  await expect(user.message).toContainText("picture.png");
  await user.pick("feel.toml");
  await expect(user.message).toContainText("kept in the Gallery");
  await user.press("Undo");
  expect(await user.text()).toBe(text);
  await page.keyboard.press("Control+y");
  await expect(page.locator("#title")).toContainText("Feel");
  await user.pick("volley.toml");
  await page.reload();
  await user.press("Gallery");
  await page.getByRole("button", { name: /^Mine/ }).click();
  expect(await user.text()).toBe(text);
});

test("a file with a typo opens to be mended", async ({ user, page }) => {
  const text = 'title = "Typo"\nduration = 5\n[[ship]]\nname = "tug\n';
  await user.open({ "mine.toml": text });
  await expect(user.message).toContainText("mine.toml:4:");
  await expect(page.getByLabel("Scenario text")).toContainText('name = "tug');
  await user.type(text.replace("tug", 'tug"'));
  await expect(page.locator("#title")).toHaveText("Typo");
  await expect(page.locator("#labels")).toContainText("tug");
});

test("two tabs keep each other's edits @quick", async ({ user, page, context }) => {
  const second = new User(await context.newPage());
  await second.page.goto("/");
  await second.slide("Speed", 123);
  await page.bringToFront();
  await expect(user.message).toContainText("Another tab");
  await user.slide("Turn rate", 77);
  await user.press("Space");
  await user.press("Duel");
  await second.page.reload();
  expect((await second.download()).text).toContain("speed = 123\nturn_rate = 77");
});

test("keys go to the helm after a click on any control", async ({ user, page }) => {
  await user.press("Take the helm");
  await user.scrub(10, "0.20 s");
  await page.getByRole("slider", { name: "Weave" }).click();
  const weave = await page.getByRole("slider", { name: "Weave" }).inputValue();
  await page.keyboard.press("ArrowLeft");
  expect(await user.text()).toContain("orders = [[0.2, 1, 0], [0.22, 0, 0]]");
  await expect(page.getByRole("slider", { name: "Weave" })).toHaveValue(weave);
  await user.press("3D");
  await page.keyboard.press("Space");
  await expect(page.locator("#play")).toHaveText("Pause");
  await expect(page.locator("#solid")).toHaveAttribute("aria-pressed", "true");
});

test("Fit frames the scenario as it now is, however the camera is turned", async ({ user, page }) => {
  const scenario = (far: number): string =>
    `duration = 1\n[[target]]\nname = "west"\n[[target]]\nname = "east"\nposition = [${far}, 0]`;
  await user.type(scenario(90_000));
  await user.type(scenario(100));
  await user.press("3D");
  await page.mouse.move(200, 400);
  await page.mouse.down();
  await page.mouse.move(450, 560, { steps: 2 });
  await page.mouse.up();
  await user.press("Fit");
  await expect(async () => {
    const [[, west], [, east]] = [await user.placeOf("west"), await user.placeOf("east")];
    expect(Math.abs(west - east)).toBeGreaterThan(380);
    expect(Math.min(west, east)).toBeGreaterThan(60);
    expect(Math.max(west, east)).toBeLessThan(660);
  }).toPass({ timeout: 20_000 });
});

test("tracks and curves are taken into the text, and names stay text @quick", async ({ user, page }) => {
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

test("share links open, also those of version 1 made elsewhere; newer or damaged ones are refused @quick", async ({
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
