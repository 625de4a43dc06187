// Wires the page's buttons and files to the playground, and starts it.
import { InputError } from "./engine";
import { button, byId } from "./shell/dom";
import { copy, download, readFiles, scenarioIn, textWithFiles } from "./shell/files";
import { viewForText } from "./shell/gallery";
import { setUpGallery } from "./shell/gallery-dialog";
import { readShareLink, recall, shareLink } from "./shell/keeping";
import { say } from "./shell/message";
import { Playground } from "./shell/playground";

const playground = new Playground();

async function reporting(work: () => Promise<void> | void): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    say(error.message);
  }
}

const panes = ["Controls", "Scenario", "Code"];
const paneTabs = panes.map((name) => button(name, () => showPane(name)));

function showPane(name: string): void {
  panes.forEach((each, i) => {
    byId(`pane-${each.toLowerCase()}`).hidden = each !== name;
    paneTabs[i].ariaPressed = String(each === name);
  });
  if (name === "Code") playground.code.write();
}

function takeFiles(files: Record<string, string>, curveName?: string): void {
  const opened = `Opened ${Object.keys(files).join(", ")}`;
  const scenario = scenarioIn(files);
  if (scenario) {
    const { text, error } = scenario;
    const message = error ? `${opened}, with an error to mend: ${error.message}.` : `${opened}.`;
    playground.load(viewForText(text) ?? playground.viewName, text, message);
    return void (error && showPane("Scenario"));
  }
  try {
    playground.load(playground.viewName, textWithFiles(playground.text, files, curveName), `${opened}.`);
  } catch (error) {
    const names =
      error instanceof InputError &&
      curveName === undefined &&
      /several curves; choose from (.*)$/.exec(error.message);
    if (!names) throw error;
    const choices = [...names[1].matchAll(/"(.*?)" \(line/g)].map(([, name]) =>
      button(name, () => void reporting(() => takeFiles(files, name))),
    );
    say(
      "Which curve?",
      ...choices,
      button("Cancel", () => say("")),
    );
  }
}

function setUpFiles(): void {
  const picker = byId<HTMLInputElement>("files");
  const open = (files: FileList | null | undefined): void => {
    const chosen = [...(files ?? [])];
    if (chosen.length > 0) void reporting(async () => takeFiles(await readFiles(chosen)));
  };
  byId("open").onclick = () => picker.click();
  picker.onchange = () => {
    open(picker.files);
    picker.value = "";
  };
  const onFileDrag = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.type === "drop") open(event.dataTransfer.files);
  };
  addEventListener("dragover", onFileDrag, true);
  addEventListener("drop", onFileDrag, true);
  byId("download").onclick = () => {
    const name = `${playground.viewName}.toml`;
    download(name, playground.text);
    say(`Play it with: skua ${playground.viewName === "salvo" ? "salvo" : "run"} ${name}`);
  };
  byId("share").onclick = async () =>
    copy(await shareLink(playground.viewName, playground.text), "The link is copied.");
}

async function openLink(): Promise<void> {
  const fragment = location.hash;
  // A reload must not put the link's text back over later edits.
  history.replaceState(null, "", location.pathname + location.search);
  const shared = await readShareLink(fragment);
  if (shared) playground.load(shared.view, shared.text);
}

byId("panes").append(...paneTabs);
showPane("Controls");
setUpGallery(playground);
setUpFiles();
playground.switchTo(recall("view") ?? "duel");
addEventListener("hashchange", () => void reporting(openLink));
await reporting(openLink);

let lastFrame = performance.now();
requestAnimationFrame(function frame(now: number): void {
  requestAnimationFrame(frame);
  playground.frame(Math.min(Math.max(now - lastFrame, 0) / 1000, 0.1));
  lastFrame = now;
});
