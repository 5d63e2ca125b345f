/** News that differs by less than this from what is shown is only the network's jitter. */
const JITTER_MS = 200;

/** Both seats' time, worked out from the server's last word on it. */
export class GameClocks {
  /** @type {number[]} */
  #reported = [];
  /** The seat whose clock is running, or 0. */
  running = 0;
  /** When that clock starts to run down, on the browser's steady timer, which setting the system's time does not touch. */
  #runsFrom = 0;
  /** What the clocks showed when the server's time could no longer be known. @type {number[] | undefined} */
  #frozen;

  /** @param {number[]} clocks @param {number} running @param {number} [heldFor] milliseconds before the running one goes on */
  set(clocks, running, heldFor = 0) {
    const close = clocks.every((left, i) => Math.abs(left - this.#estimate(i + 1)) < JITTER_MS);
    if (running && running === this.running && close && !heldFor && !this.held) return;
    this.#reported = clocks;
    this.running = running;
    this.#runsFrom = performance.now() + heldFor;
  }

  /** Stops the clocks on the screen. The server's may be held or may run on, and there is no telling which. */
  freeze() {
    this.#frozen ??= [this.#estimate(1), this.#estimate(2)];
  }

  unfreeze() {
    this.#frozen = undefined;
  }

  /** Whether the server is holding the running clock, as it does after an outage. */
  get held() {
    return this.running > 0 && performance.now() < this.#runsFrom;
  }

  /** Whether the server may have another time for the running clock. At zero, only it can say that the flag has fallen. */
  get unsure() {
    return this.running > 0 && (this.#frozen !== undefined || this.#estimate(this.running) === 0);
  }

  /** @param {number} seat */
  millisecondsLeft(seat) {
    return this.#frozen?.[seat - 1] ?? this.#estimate(seat);
  }

  /** @param {number} seat */
  #estimate(seat) {
    const elapsed = seat === this.running ? Math.max(0, performance.now() - this.#runsFrom) : 0;
    return Math.max(0, this.#reported[seat - 1] - elapsed);
  }
}
