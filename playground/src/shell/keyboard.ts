// The keys that fly things, and buttons that stand in for them on a touch screen.
import { byId, element } from "./dom";

export interface KeyListener {
  /** `pressed` is a key that has just gone down. */
  keys(held: ReadonlySet<string>, pressed?: string): void;
  togglePlay(): void;
  undo(): void;
  redo(): void;
}

const steeringKeys = /^([wasdqexf]|arrow\w+)$/;

export class Keyboard {
  private readonly held = new Set<string>();

  constructor(private readonly listener: KeyListener) {
    addEventListener("keydown", (event) => this.keyDown(event));
    addEventListener("keyup", (event) => this.release(event.key.toLowerCase()));
    addEventListener("blur", () => this.releaseAll());
    returnFocusToStage();
  }

  releaseAll(): void {
    if (this.held.size === 0) return;
    this.held.clear();
    this.listener.keys(this.held);
  }

  /** A button that holds a key down for as long as it is held itself. */
  button(label: string, name: string, key: string): HTMLButtonElement {
    const made = element("button", { ariaLabel: name, className: "hold" }, label);
    let isDown = false;
    const set = (down: boolean): void => {
      if (down === isDown) return;
      isDown = down;
      if (down) this.press(key);
      else this.release(key);
    };
    const activates = (event: KeyboardEvent): boolean => ["Enter", " "].includes(event.key);
    made.onpointerdown = (event) => {
      if (event.button !== 0) return;
      // The focus stays where it is, so that a second finger on another button does not release this one.
      event.preventDefault();
      made.setPointerCapture(event.pointerId);
      set(true);
    };
    made.onlostpointercapture = made.onblur = () => set(false);
    made.onkeydown = (event) => void (activates(event) && set(true));
    made.onkeyup = (event) => void (activates(event) && set(false));
    made.oncontextmenu = (event) => event.preventDefault();
    return made;
  }

  private press(key: string): void {
    if (this.held.has(key)) return;
    this.held.add(key);
    this.listener.keys(this.held, key);
  }

  private release(key: string): void {
    if (this.held.delete(key)) this.listener.keys(this.held);
  }

  private keyDown(event: KeyboardEvent): void {
    const key = event.key.toLowerCase();
    const isIn = (selector: string): boolean => (event.target as Element).closest(selector) !== null;
    if (event.defaultPrevented || event.altKey || isIn("dialog, .cm-editor")) return;
    if (event.ctrlKey || event.metaKey) {
      if (key === "y" || (key === "z" && event.shiftKey)) this.listener.redo();
      else if (key === "z") this.listener.undo();
      else return;
    } else if (key === " ") {
      if (isIn("button, select, [type=checkbox], pre")) return;
      if (!event.repeat) this.listener.togglePlay();
    } else {
      if (!steeringKeys.test(key) || isIn(key.startsWith("arrow") ? "[type=range], select, pre" : "select"))
        return;
      if (!event.repeat) this.press(key);
    }
    event.preventDefault();
  }
}

/** A control that is used by pointer hands the keys back. One that was reached by keyboard keeps them. */
function returnFocusToStage(): void {
  let byPointer = false;
  addEventListener("pointerdown", () => (byPointer = true), true);
  addEventListener("keydown", () => (byPointer = false), true);
  const handBack = (selector: string) => (event: Event) => {
    const control = (event.target as Element).closest(selector);
    if (byPointer && control && !control.closest(".cm-editor") && !document.querySelector("dialog[open]"))
      byId("stage").focus({ preventScroll: true });
  };
  addEventListener("click", handBack("button, input"));
  addEventListener("change", handBack("select, input"));
}
