// A scenario as a whole program that flies it with the library, in any of four languages.
import { ask, parse } from "../engine";
import type { Description } from "./description";
import { cpp } from "./languages/cpp";
import { csharp } from "./languages/csharp";
import { gdscript } from "./languages/gdscript";
import { javascript } from "./languages/javascript";
import type { Language } from "./languages/language";
import { missileScript } from "./programs/missile";
import { salvoScript } from "./programs/salvo";
import { shipsScript } from "./programs/ships";
import { oneLine, type Script, withoutGaps } from "./script";
import { translate } from "./translate";

export const languages = [cpp, csharp, javascript, gdscript];

/** `subject` is the index of a projectile, or of any ship for all the ships. A salvo needs none. */
export function scriptFor(text: string, subject: number): Script {
  const document = parse(text);
  if (document.launchers) return salvoScript(text);
  const description = ask<Description>("describe", { text, subject });
  return description.projectile
    ? missileScript(description, description.projectile, document)
    : shipsScript(description, document);
}

/** What the program lacks in a language, so that its flight may differ from the page's. */
export function omissionsOf(script: Script, language: Language): string[] {
  const needsLibraryCurve = /shape: "(?:step|weighted)|(before|after): "/.test(script.text);
  const own = language === gdscript && needsLibraryCurve ? ["a curve's steps, weights and wrapping"] : [];
  return [...new Set([...script.omissions, ...own])];
}

export function programFor(script: Script, title: string, language: Language): string {
  const omissions = omissionsOf(script, language);
  const heading = [
    `${oneLine(title)} (from the Skua playground)`,
    script.summary,
    language.instructions,
    ...(omissions.length > 0
      ? [`Left out, so its flight may differ: ${oneLine(omissions.join(", "))}.`]
      : []),
  ];
  return translate(withoutGaps(script.text), heading, language);
}
