// Someone at the playground. A test fails on any console error or any request that leaves the page's server.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { test as base, expect, type Locator, type Page } from "@playwright/test";

export class User {
  constructor(readonly page: Page) {}

  press(name: string): Promise<void> {
    return this.page.getByRole("button", { name, exact: true }).click();
  }

  table(name: string): Locator {
    return this.page.getByRole("table", { name });
  }

  slide(name: string, value: number): Promise<void> {
    return this.page.getByRole("slider", { name, exact: true }).fill(String(value));
  }

  async choose(name: string, option: string): Promise<void> {
    await this.page.getByRole("combobox", { name, exact: true }).selectOption(option);
  }

  async pick(file: string): Promise<void> {
    await this.press("Gallery");
    await this.page.locator(`#gallery [value="${file}"]`).click();
  }

  /** The file and title of each shipped scenario. */
  async galleryEntries(): Promise<string[][]> {
    await this.press("Gallery");
    const entries = await this.page
      .locator('#gallery [value$=".toml"]')
      .evaluateAll((all) => all.map((each) => [each.getAttribute("value") ?? "", each.textContent ?? ""]));
    await this.press("Close");
    return entries;
  }

  async type(text: string): Promise<void> {
    await this.press("Scenario");
    await this.page.getByLabel("Scenario text").fill(text);
  }

  /** The scenario's text, as the browser keeps it. */
  text(): Promise<string> {
    return this.page.evaluate(
      () => localStorage.getItem(`skua.v1.text.${localStorage.getItem("skua.v1.view")}`) ?? "",
    );
  }

  get message(): Locator {
    return this.page.locator("#message");
  }

  get verdict(): Locator {
    return this.page.locator("#verdict");
  }

  async seconds(): Promise<number> {
    return parseFloat(await this.page.locator("#clock").innerText());
  }

  /** Holds a key from one step to another, with steps of 0.02 s. */
  async hold(key: string, from: number, to: number): Promise<void> {
    for (const [step, act] of [
      [from, "down"],
      [to, "up"],
    ] as const) {
      await this.scrub(step, `${(step / 50).toFixed(2)} s`);
      await this.page.locator("#stage").focus();
      await this.page.keyboard[act](key);
    }
  }

  /** Scrubs to a step, and waits for the clock to show that it is there. */
  async scrub(step: number, clock: string): Promise<void> {
    await this.slide("Time", step);
    await expect(this.page.locator("#clock")).toHaveText(clock);
  }

  async download(button = "Download"): Promise<{ path: string; text: string }> {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.press(button)]);
    const path = await file.path();
    return { path, text: readFileSync(path, "utf8") };
  }

  open(files: Record<string, string | Buffer>): Promise<void> {
    const chosen = Object.entries(files).map(([name, bytes]) => ({
      name,
      mimeType: "text/plain",
      buffer: Buffer.from(bytes),
    }));
    return this.page.locator("#files").setInputFiles(chosen);
  }

  clipboard(): Promise<string> {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  /** Where on the screen the body with a label is. */
  async placeOf(label: string): Promise<[number, number]> {
    const box = await this.page.locator("#labels span", { hasText: label }).boundingBox();
    return [(box?.x ?? 0) - 14, (box?.y ?? 0) + 22];
  }
}

export interface Run {
  events: { time: number; kind: string; name: string; other?: string }[];
  totals: { name: string; shots?: number }[];
}

export function skua<Report>(...args: string[]): Report {
  return JSON.parse(
    execFileSync("../build/skua", [...args, "--json"], { maxBuffer: 1 << 28 }).toString(),
  ) as Report;
}

export const test = base.extend<{ user: User }>({
  user: async ({ page, baseURL }, use) => {
    const faults: string[] = [];
    page.on("console", (message) => void (message.type() === "error" && faults.push(message.text())));
    page.on("pageerror", (error) => faults.push(String(error)));
    page.on(
      "request",
      (request) =>
        void (
          /^http/.test(request.url()) &&
          !request.url().startsWith(baseURL ?? "") &&
          faults.push(request.url())
        ),
    );
    await page.goto("/");
    await expect(page.locator("#title")).toContainText("Duel");
    await use(new User(page));
    expect(faults).toEqual([]);
  },
});

export function runText(text: string): Run {
  const path = test.info().outputPath("scenario.toml");
  writeFileSync(path, text);
  return skua<Run>("run", path);
}
