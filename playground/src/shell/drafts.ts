// The texts that the browser keeps for the user: one for each view, and those that something has replaced.
import { keep, recall, storageKey } from "./keeping";

export interface EarlierText {
  view: string;
  text: string;
  /** When it was replaced, in milliseconds since 1970. */
  time?: number;
}

const maxEarlierTexts = 30;

export const draftOf = (view: string): string | undefined => recall(`text.${view}`);
export const keepDraft = (view: string, text: string): boolean => keep(`text.${view}`, text);

/** Calls back when another tab may have changed a draft. A hidden tab hears of it once it shows. */
export function watchDrafts(changed: () => void): void {
  const check = (): void => void (document.hidden || changed());
  addEventListener("storage", ({ key }) => void (key?.startsWith(storageKey("text.")) && check()));
  addEventListener("pageshow", check);
  document.addEventListener("visibilitychange", check);
}

function storedTexts(): EarlierText[] {
  try {
    const stored = JSON.parse(recall("earlier") ?? "[]") as EarlierText[];
    return stored.filter(({ view, text }) => typeof view === "string" && typeof text === "string");
  } catch {
    return [];
  }
}

/** The newest first. Version 1.0 kept one for each view, under a key of its own. */
export function earlierTexts(views: string[]): EarlierText[] {
  const old = views.map((view) => ({ view, text: recall(`previous.${view}`) ?? "" }));
  return [...storedTexts(), ...old.filter(({ text }) => text)];
}

/** False if the browser has no room for it. */
export function keepEarlierText(view: string, text: string): boolean {
  const others = storedTexts().filter((each) => each.text !== text);
  return keep(
    "earlier",
    JSON.stringify([{ view, text, time: Date.now() }, ...others].slice(0, maxEarlierTexts)),
  );
}
