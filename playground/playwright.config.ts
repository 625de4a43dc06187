import { execSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

const port = 4179;
const found = (program: string): string => execSync(`command -v ${program} || true`).toString().trim();

// With reduced motion, scenarios open paused, so a test decides when time moves.
const chromium = {
  permissions: ["clipboard-read", "clipboard-write"],
  contextOptions: { reducedMotion: "reduce" as const },
  launchOptions: {
    executablePath: process.env.CHROMIUM ?? found("chromium"),
    args: ["--enable-unsafe-swiftshader", "--disable-background-networking", "--disable-component-update"],
  },
};
const firefox = {
  // Playwright drives a stock Firefox through WebDriver BiDi, under a name that its types lack.
  browserName: "_bidiFirefox" as "firefox",
  // It has WebGL only with a display.
  headless: false,
  launchOptions: {
    executablePath: found("firefox-esr"),
    firefoxUserPrefs: { "webgl.force-enabled": true, "ui.prefersReducedMotion": 1 },
  },
};

export default defineConfig({
  outputDir: "../build/playground/test-results",
  reporter: "list",
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  projects: [
    // Drawing in software is most of a test's time, so there are fewer pixels.
    { name: "views", testMatch: "*.spec.ts", use: { ...chromium, deviceScaleFactor: 0.5 } },
    { name: "firefox", testMatch: "firefox.ts", use: firefox },
    { name: "pictures", testMatch: "pictures.ts", use: chromium },
  ],
  webServer: { command: `npm run --silent serve -- --port ${port} --strictPort`, port },
  use: { baseURL: `http://localhost:${port}`, viewport: { width: 1100, height: 720 } },
});
