// Pause, step, scrub and replay.
import { InputError } from "../engine";
import type { Show } from "../stage/show";
import { byId, setText } from "./dom";
import { say } from "./message";

export class Timeline {
  playing = false;
  /** The step wanted, which a slow scenario takes some frames to reach. */
  private goal = 0;
  private drawnStep = -1;
  private readonly scrub = byId<HTMLInputElement>("scrub");
  private readonly pace = byId<HTMLSelectElement>("pace");

  /** `nearingEnd` may make the show longer before the playing stops. */
  constructor(
    private readonly show: () => Show,
    private readonly nearingEnd: () => void,
  ) {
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
    this.skipStep();
  }

  skipStep(): void {
    this.goal = Math.floor(this.goal) + 1;
  }

  replay(playing = true): void {
    this.goal = 0;
    this.playing = playing;
  }

  setPace(pace: number): void {
    this.pace.value = String(pace);
  }

  /** The time at which an input acts: where the slider is. A show that lags is first brought up to it. */
  now(): number {
    const show = this.show();
    this.goal = Math.min(this.goal, show.steps);
    while (show.step !== Math.floor(this.goal)) this.advance(show);
    // Rounded up, so that it is never in the past.
    return Math.ceil(show.step * show.stepSeconds * 1e6 - 1e-3) / 1e6 + 0;
  }

  /** Moves the show on by a frame, and says whether it changed. */
  tick(seconds: number): boolean {
    const show = this.show();
    const caughtUp = show.step === Math.floor(this.goal);
    if (this.playing && caughtUp) this.goal += (seconds * Number(this.pace.value)) / show.stepSeconds;
    if (this.playing && this.goal >= show.steps) this.nearingEnd();
    if (this.goal >= show.steps) {
      this.goal = show.steps;
      this.playing = false;
    }
    if (show.step !== Math.floor(this.goal)) this.advance(show);
    this.scrub.max = String(show.steps);
    this.scrub.value = String(Math.floor(this.goal));
    this.scrub.ariaValueText = show.clock();
    setText(byId("clock"), show.clock());
    setText(byId("play"), this.playing ? "Pause" : "Play");
    const moved = show.step !== this.drawnStep;
    this.drawnStep = show.step;
    return moved;
  }

  private advance(show: Show): void {
    try {
      show.advance(Math.floor(this.goal));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      say(`The run stops at ${show.clock()}: ${error.cause}`);
      this.goal = show.step;
      this.playing = false;
    }
  }
}
