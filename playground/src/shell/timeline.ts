// Pause, step, scrub and replay.
import type { Show } from "../stage/show";
import { byId, setText } from "./dom";

export class Timeline {
  playing = false;
  /** The step wanted, which a slow scenario takes some frames to reach. */
  private goal = 0;
  private readonly scrub = byId<HTMLInputElement>("scrub");
  private readonly pace = byId<HTMLSelectElement>("pace");

  constructor(private readonly show: () => Show) {
    byId("play").onclick = () => this.play(!this.playing);
    byId("step").onclick = () => this.stepOn();
    byId("replay").onclick = () => this.replay();
    this.scrub.oninput = () => {
      this.playing = false;
      this.goal = this.scrub.valueAsNumber;
    };
  }

  play(playing = true): void {
    this.playing = playing;
    if (playing && this.goal >= this.show().steps) this.goal = 0;
  }

  stepOn(): void {
    this.playing = false;
    this.goal = Math.floor(this.goal) + 1;
  }

  replay(playing = true): void {
    this.goal = 0;
    this.playing = playing;
  }

  setPace(pace: number): void {
    this.pace.value = String(pace);
  }

  /** Moves the show on by a frame, and says whether it changed. */
  tick(seconds: number): boolean {
    const show = this.show();
    const caughtUp = show.step === Math.floor(this.goal);
    if (this.playing && caughtUp) this.goal += (seconds * Number(this.pace.value)) / show.stepSeconds;
    if (this.goal >= show.steps) {
      this.goal = show.steps;
      this.playing = false;
    }
    const moves = show.step !== Math.floor(this.goal);
    if (moves) show.advance(Math.floor(this.goal));
    this.scrub.max = String(show.steps);
    this.scrub.value = String(Math.floor(this.goal));
    this.scrub.ariaValueText = show.clock();
    setText(byId("clock"), show.clock());
    setText(byId("play"), this.playing ? "Pause" : "Play");
    return moves;
  }
}
