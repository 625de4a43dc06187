// The line over the stage that says what has just happened.
import { byId } from "./dom";

let timer = 0;

/** It stays for long enough to read, and longer if it offers actions. Using one of those clears it. */
export function say(message: string, ...actions: HTMLElement[]): void {
  const node = byId("message");
  const clear = (): void => node.replaceChildren();
  node.replaceChildren(...(message ? [message, ...actions] : []));
  for (const action of actions) action.addEventListener("click", clear, { capture: true });
  clearTimeout(timer);
  timer = window.setTimeout(clear, (actions.length > 0 ? 10_000 : 3000) + message.length * 60);
}
