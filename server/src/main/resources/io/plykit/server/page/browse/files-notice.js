import { apiUntilAnswered, sleep } from '../shared/api.js';
import { fill, h, setText } from '../shared/dom.js';
import { fileName } from './wording.js';

const INDEXING_POLL_MS = 1000;

/** Names the files in the page's heading, and says what there is to say of them: changes, indexing, and slowness. */
export class FilesNotice {
  #news = h('p', { class: 'notice', hidden: true }, 'The files have changed, and this page now shows their new contents.');
  #progress = h('progress', { 'aria-label': 'Indexing' });
  #summary = h('summary');
  #command = h('code');
  #advice = h('details', { class: 'notice', hidden: true }, this.#summary,
    'To keep a quick archive with its index, run this command and browse what it makes: ', this.#command);
  #asking = new AbortController();
  element = h('div', { class: 'notices', role: 'status' }, this.#news, this.#advice);

  tellOfChange() {
    this.#news.hidden = false;
    return this.show();
  }

  /** Asks again for as long as the server is making an index. */
  async show() {
    this.#asking.abort();
    this.#asking = new AbortController();
    const { signal } = this.#asking;
    for (let wasIndexing = false; !signal.aborted; wasIndexing = true) {
      /** @type {{files: {name: string}[], speedUp?: string, indexing?: {share: number}}} */
      const { files, speedUp = '', indexing } = await apiUntilAnswered('collection', { signal });
      const names = files.map(({ name }) => fileName(name)).join(', ');
      setText(/** @type {HTMLElement} */ (document.getElementById('files')), names);
      document.title = `${names} · plykit`;
      setText(this.#command, speedUp);
      this.#advice.hidden = !speedUp;
      if (!indexing) {
        fill(this.#summary, wasIndexing ? 'The games are indexed until plykit stops. How to keep the index' : 'How to make this collection quick from the start');
        return;
      }
      if (!wasIndexing) fill(this.#summary, 'Indexing the games. Searches are slower until that is done.', this.#progress);
      this.#progress.value = indexing.share;
      await sleep(INDEXING_POLL_MS);
    }
  }
}
