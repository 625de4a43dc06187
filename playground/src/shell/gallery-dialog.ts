// The list of shipped scenarios, and of the user's texts that something has replaced.
import { button, byId, element, group } from "./dom";
import { type EarlierText, earlierTexts } from "./drafts";
import { type Exhibit, exhibits } from "./gallery";
import type { Playground } from "./playground";

function labelOf({ text, time }: EarlierText): string {
  const title = /^title\s*=\s*(["'])(.{1,100})\1/m.exec(text)?.[2] ?? "Untitled";
  return time ? `${title} (${new Date(time).toLocaleString()})` : title;
}

const folderOf = ({ file }: Exhibit): string => file.slice(0, Math.max(file.lastIndexOf("/"), 0));

export function setUpGallery(playground: Playground): void {
  const dialog = byId<HTMLDialogElement>("gallery");
  const list = byId("gallery-list");
  const entry = (label: string, view: string, text: () => string, value = ""): HTMLElement => {
    const open = (): void => {
      dialog.close();
      playground.load(view, text());
    };
    return Object.assign(button(label, open), { value });
  };
  byId("open-gallery").onclick = () => {
    const earlier = earlierTexts(Object.keys(playground.views)).map((each) =>
      entry(labelOf(each), each.view, () => each.text),
    );
    const shipped = Object.entries(playground.views).flatMap(([name, { title }]) => {
      const own = exhibits.filter(({ view }) => view === name);
      return [...new Set(own.map(folderOf))]
        .sort()
        .map((folder) =>
          group(
            folder === "" || folder === name ? title : `${title}: ${folder}`,
            ...own
              .filter((each) => folderOf(each) === folder)
              .map((each) => entry(each.title, name, each.text, each.file)),
          ),
        );
    });
    const note = element(
      "p",
      { className: "note" },
      "When something replaces a text of yours, it is kept here.",
    );
    list.replaceChildren(...shipped, group("Your earlier texts", ...(earlier.length > 0 ? earlier : [note])));
    dialog.showModal();
  };
  byId("close-gallery").onclick = () => dialog.close();
  dialog.onclick = (event) => void (event.target === dialog && dialog.close());
  dialog.onkeydown = (event) => {
    const entries = [...dialog.querySelectorAll("button")];
    const at = entries.indexOf(event.target as HTMLButtonElement);
    const next = { ArrowDown: at + 1, ArrowUp: at - 1, Home: 1, End: -1 }[event.key];
    if (next === undefined) return;
    event.preventDefault();
    entries.at(next % entries.length)?.focus();
  };
}
