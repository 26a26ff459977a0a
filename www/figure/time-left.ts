/** Milliseconds of work before it counts as long, and between the marks that its pace is taken from. */
const LONG = 1000;
/** The milliseconds of work, and the share of it, that a forecast must rest on. */
const [LEAST_TIME, LEAST_SHARE] = [3000, 0.15];
/** How many times faster than the slowest the fastest pace may be: for a forecast to appear, and for it to stay. */
const [STEADY, STILL_STEADY] = [1.25, 1.5];

interface Mark {
  worked: number;
  done: number;
}

/**
 * Forecasts the end of some work, but only while it goes at a steady pace. The engines' progress is often no measure of
 * time: later steps may cost more than early ones, and nobody knows how many states a model has until all are found.
 */
export class TimeLeft {
  readonly #marks: Mark[] = [];
  #worked = 0;
  #lastNote: number | undefined;
  isLong = false;
  /** Left out unless the pace is steady. */
  seconds: number | undefined;

  /** Takes the share that is done, and says whether the forecast has been renewed. */
  note(at: number, done: number): boolean {
    this.#worked += at - (this.#lastNote ?? at);
    this.#lastNote = at;
    const last = this.#marks.at(-1);
    if (last && this.#worked - last.worked < LONG) return false;
    this.#marks.push({ worked: this.#worked, done });
    if (!last) return false;
    this.isLong = true;
    this.seconds = this.#forecast(done);
    return true;
  }

  /** The time until the next note is not spent on the work. */
  interrupt(): void {
    this.#lastNote = undefined;
  }

  /** It compares three parts of the last two thirds of the time, since a slow drift is not seen in a few seconds. */
  #forecast(done: number): number | undefined {
    const part = (2 * this.#worked) / 9;
    const doneBefore = (parts: number) => this.#doneAt(this.#worked - parts * part);
    const gains = [0, 1, 2].map((parts) => doneBefore(parts) - doneBefore(parts + 1));
    const gained = done - doneBefore(3);
    const isSteady = Math.max(...gains) <= Math.min(...gains) * (this.seconds ? STILL_STEADY : STEADY);
    const isKnown = isSteady && this.#worked >= LEAST_TIME && gained >= LEAST_SHARE && done < 1;
    return isKnown ? (3 * part * (1 - done)) / gained / 1000 : undefined;
  }

  #doneAt(worked: number): number {
    const next = this.#marks.findIndex((mark) => mark.worked >= worked);
    const [from, to] = [this.#marks[next - 1], this.#marks[next]] as [Mark, Mark];
    return from.done + ((to.done - from.done) * (worked - from.worked)) / (to.worked - from.worked);
  }
}
