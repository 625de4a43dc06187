// The shipped scenarios, and which view suits a scenario.
import { parse, rewrite, tablesOf, type Table } from "../engine";

const shipped = import.meta.glob<string>("../../../scenarios/**/*.toml", {
  query: "?raw",
  import: "default",
  eager: true,
});
const nameOf = (path: string): string => path.slice(path.lastIndexOf("/") + 1);
const isLayout = (path: string): boolean => path.includes("/layouts/");

export const shippedLayouts = Object.fromEntries(
  Object.entries(shipped)
    .filter(([path]) => isLayout(path))
    .map(([path, text]) => [nameOf(path), text]),
);

export function viewFor(document: Table): string {
  const ships = tablesOf(document.ship);
  const projectiles = tablesOf(document.projectile);
  if (document.launchers) return "salvo";
  if (ships.some((ship) => tablesOf(ship.order)[0]?.kind === "stick")) return "shipyard";
  if (ships.some(({ order }) => tablesOf(order).some(({ kind }) => kind === "attack" || kind === "manual")))
    return "dogfight";
  if (ships.length > 0 && projectiles.length === 0) return "space";
  return projectiles.some((each) => Number(tablesOf(each.volley)[0]?.count) > 100) ? "swarm" : "duel";
}

/** For a text that may not even parse, which is then judged by its tables' headers. */
export function viewForText(text: string): string | undefined {
  try {
    return viewFor(parse(text));
  } catch {
    const signs = {
      salvo: /\[launchers]/,
      shipyard: /"stick"/,
      dogfight: /"attack"/,
      duel: /\[projectile]/,
      space: /\[ship]/,
    };
    return Object.entries(signs).find(([, sign]) => sign.test(text))?.[0];
  }
}

export interface Exhibit {
  /** Its path within scenarios/. */
  file: string;
  title: string;
  view: string;
  text: () => string;
}

export const exhibits: Exhibit[] = Object.entries(shipped)
  .filter(([path]) => !isLayout(path))
  .map(([path, text]) => {
    const document = parse(text);
    let whole: string | undefined;
    return {
      file: path.slice(path.indexOf("/scenarios/") + "/scenarios/".length),
      title: String(document.title ?? nameOf(path)),
      view: viewFor(document),
      text: () => (whole ??= rewrite(text, document, shippedLayouts)),
    };
  });

export const isShipped = (view: string, text: string): boolean =>
  exhibits.some((exhibit) => exhibit.view === view && exhibit.text() === text);
