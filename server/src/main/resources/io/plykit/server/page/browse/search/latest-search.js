import { ApiError, sleep } from '../../shared/api.js';
import { h, set } from '../../shared/dom.js';
import { button, clearError } from '../../shared/widgets.js';
import { askCollection } from '../collection.js';
import { nameInWords } from './filters.js';

const PROGRESS_PERIOD_MS = 400;

/** Asks one route again and again. Each request abandons the one before, so a slow old answer is never shown. */
export class LatestSearch {
  progress = h('progress', { 'aria-label': 'Searching', hidden: true });
  #route;
  #region;
  /** @type {string | undefined} */
  #query;
  #asking = new AbortController();

  /** @param {string} route under `api/collection/` @param {HTMLElement} region what is out of date during a search */
  constructor(route, region) {
    this.#route = route;
    this.#region = region;
  }

  get isBusy() {
    return this.#region.hasAttribute('aria-busy');
  }

  /** Aborts when the next request is made. */
  get signal() {
    return this.#asking.signal;
  }

  /** Makes the next {@link ask} a request, even for the same query. */
  forget() {
    this.#query = undefined;
  }

  /** Gives up the request under way, if there is one. */
  cancel() {
    if (!this.isBusy) return;
    this.#asking.abort();
    this.forget();
  }

  /**
   * Does nothing if this is what it asked last.
   * @param {URLSearchParams} query @param {(answer: any) => unknown} onAnswer @param {(error: ApiError) => unknown} onFailure
   */
  async ask(query, onAnswer, onFailure) {
    if (String(query) === this.#query) return;
    this.#query = String(query);
    this.#asking.abort();
    this.#asking = new AbortController();
    const { signal } = this.#asking;
    const answered = new AbortController();
    const ticket = Math.random().toString(36).slice(2);
    set(this.#region, { 'aria-busy': 'true' });
    set(this.progress, { hidden: true });
    this.#followProgress(ticket, AbortSignal.any([signal, answered.signal]));
    const outcome = await askCollection(`${this.#route}?${query}&ticket=${ticket}`, signal).catch((error) => error);
    answered.abort();
    if (signal.aborted) return;
    set(this.#region, { 'aria-busy': false });
    set(this.progress, { hidden: true });
    if (outcome instanceof ApiError) onFailure(outcome);
    else if (!(outcome instanceof Error)) onAnswer(outcome);
  }

  /** What stands in place of an answer that did not come. @param {ApiError} error @param {() => unknown} askAgain */
  failure(error, askAgain) {
    const retry = () => {
      clearError();
      this.forget();
      askAgain();
    };
    return error.facts.filter
      ? h('p', { class: 'empty' }, `Correct the ${nameInWords(error.facts.filter)}: ${error.facts.reason}.`)
      : h('p', { class: 'notice', role: 'alert' }, h('span', {}, error.message), button('Try again', retry));
  }

  /** @param {string} ticket @param {AbortSignal} signal */
  async #followProgress(ticket, signal) {
    for (await sleep(PROGRESS_PERIOD_MS); !signal.aborted; await sleep(PROGRESS_PERIOD_MS)) {
      const { share } = await askCollection(`progress?ticket=${ticket}`, signal).catch(() => ({}));
      if (!signal.aborted) set(this.progress, { hidden: false, value: share });
    }
  }
}
