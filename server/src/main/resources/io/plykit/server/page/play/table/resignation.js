import { setText } from '../../shared/dom.js';
import { ask, button } from '../../shared/widgets.js';

/**
 * The button that resigns a game, or calls off one that nobody has joined.
 * @param {import('../live/live-game.js').LiveGame} live
 */
export function resignationButton(live) {
  const element = button('Resign', confirm);

  async function confirm() {
    const { joined } = live.state;
    const outdated = new AbortController();
    live.addEventListener('change', () => (!live.playing || live.state.joined !== joined) && outdated.abort(), { signal: outdated.signal });
    const [question, no, yes] = joined
      ? ['Resign this game?', 'Keep playing', 'Yes, resign']
      : ['Call this game off?', 'Keep waiting', 'Yes, call it off'];
    const answer = await ask(question, [{ label: no }, { label: yes, kind: 'danger' }], outdated.signal);
    outdated.abort();
    if (answer !== 1) return;
    if (joined) live.resign();
    else live.callOff();
  }

  function draw() {
    element.hidden = !live.playing || live.waitingEnd !== undefined;
    setText(element, live.state.joined ? 'Resign' : 'Call off');
  }
  live.addEventListener('change', draw);
  draw();
  return element;
}
