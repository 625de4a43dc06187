// Files that a user drops in or takes away.
import { ask, decode, InputError, parse, rewrite, tablesOf, type Table } from "../engine";
import { element } from "./dom";
import { shippedLayouts } from "./gallery";
import { say } from "./message";

const largestFile = 16 << 20;

export function download(name: string, text: string): void {
  const link = element("a", {
    download: name,
    href: URL.createObjectURL(new Blob([text], { type: "application/octet-stream" })),
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export async function copy(text: string, message: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    say(message);
  } catch {
    window.prompt("The browser refused the clipboard. Copy it from here:", text);
  }
}

/** Runs some work, and puts a file's name in place of the editor's in any error. */
function naming<Result>(name: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof InputError) || error.message.includes(name)) throw error;
    throw new InputError(
      name +
        (/^scenario:/.test(error.message) ? error.message.slice("scenario".length) : `: ${error.message}`),
    );
  }
}

export async function readFiles(files: File[]): Promise<Record<string, string>> {
  const entries = files.map(async (file): Promise<[string, string]> => {
    if (file.size > largestFile) throw new InputError(`${file.name}: the file is over the limit of 16 MiB`);
    const bytes = new Uint8Array(await file.arrayBuffer());
    return [file.name, naming(file.name, () => decode(bytes))];
  });
  return Object.fromEntries(await Promise.all(entries));
}

function checked(text: string): string {
  ask(parse(text).launchers ? "check_salvo" : "check", { text });
  return text;
}

function withTrack(document: Table, name: string): void {
  const target = tablesOf(document.target)[0];
  if (!target || document.launchers) throw new InputError("a track needs a scenario with a [[target]]");
  target.position = target.velocity = target.acceleration = target.motion = undefined;
  target.track = name;
}

function withCurve(document: Table, file: string, name?: string): void {
  const projectiles = tablesOf(document.projectile);
  const projectile = projectiles.find((each) => each.law === "curve") ?? projectiles[0];
  if (!projectile) throw new InputError("a curve needs a scenario with a [[projectile]]");
  projectile.law = "curve";
  projectile.turning = { file, name };
}

const isDocument = (name: string): boolean => /\.(toml|json)$/i.test(name);

function isLayoutText(text: string): boolean {
  try {
    return "thrusters" in parse(text);
  } catch {
    return false;
  }
}

/**
 * The scenario among some files, if there is one, with the files that it names taken in. One with an error comes
 * as it is, with that error, so that it can be mended.
 */
export function scenarioIn(files: Record<string, string>): { text: string; error?: InputError } | undefined {
  const name = Object.keys(files).find((each) => isDocument(each) && !isLayoutText(files[each]));
  if (name === undefined) return undefined;
  let text = files[name];
  try {
    naming(name, () => checked((text = rewrite(text, parse(text), { ...shippedLayouts, ...files }))));
    return { text };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { text, error };
  }
}

/** A text with some layouts, tracks or curves put into it. It is checked first, so a bad file changes nothing. */
export function textWithFiles(present: string, files: Record<string, string>, curveName?: string): string {
  const names = Object.keys(files);
  const isLayout = (name: string): boolean => isDocument(name) && isLayoutText(files[name]);
  return names.reduce((text, name) => {
    const applied = (change: (document: Table) => void): string => {
      const document = parse(text);
      change(document);
      return checked(rewrite(text, document, files));
    };
    return naming(name, () => {
      if (isLayout(name)) {
        return applied((document) => {
          const ships = tablesOf(document.ship).filter((ship) => ship.thrusters);
          if (ships.length === 0)
            throw new InputError("a layout needs a ship with thrusters; open it in the Shipyard");
          for (const ship of ships)
            Object.assign(ship, {
              layout: name,
              failures: undefined,
              mass: undefined,
              inertia: undefined,
              centre: undefined,
            });
        });
      }
      try {
        if (/\.(csv|tsv|txt)$/i.test(name)) return applied((document) => withTrack(document, name));
      } catch (error) {
        if (!(error instanceof InputError && error.message.includes("no header row"))) throw error;
      }
      return applied((document) => withCurve(document, name, curveName));
    });
  }, present);
}
