import { h, setText } from '../shared/dom.js';
import { ask, button } from '../shared/widgets.js';
import { sideOf } from './game-state.js';
import { askForRematch } from './seating.js';

/**
 * What a player can do beside moving: offer or answer a draw, resign, and ask for a rematch.
 * @param {import('./live-game.js').LiveGame} live
 * @param {import('./seats.js').Seat | null} own null for a watcher
 * @param {AbortSignal} signal
 */
export function gameActions(live, own, signal) {
  /** @param {boolean} agree */
  async function answerDraw(agree) {
    await live.request('/draw', { token: own?.token, body: { agree } });
    await live.refresh();
  }

  async function confirmResignation() {
    const [question, no, yes] = live.state.joined
      ? ['Resign this game?', 'Keep playing', 'Yes, resign']
      : ['Call this game off?', 'Keep waiting', 'Yes, call it off'];
    if (await ask(question, [{ label: no }, { label: yes, kind: 'danger' }]) === 1) live.resign();
  }

  const [offerer, offerText] = [h('bdi'), h('span')];
  const accept = button('Accept the draw', () => answerDraw(true), 'primary');
  const decline = button('Decline', () => answerDraw(false));
  const withdraw = button('Withdraw', () => answerDraw(false));
  const offer = h('p', { class: 'notice', id: 'offer' }, h('span', {}, offerer, offerText), accept, decline, withdraw);
  const offerDraw = button('Offer a draw', () => answerDraw(true));
  const resign = button('Resign', confirmResignation);
  const rematch = button('Rematch', async () => own && (location.hash = `#/game/${await askForRematch(own, signal)}`), 'primary');
  const newGame = h('a', { class: 'button', href: '#/' }, 'New game');

  /** The name stays apart from the rest, so that it cannot turn the sentence from right to left. */
  function offerSentence() {
    const { state } = live;
    const seat = live.playing ? state.drawOffer : state.rematchOffer;
    if (!seat || live.gone) return [];
    const who = state.names[seat - 1] ?? sideOf(state, seat);
    if (live.playing) return seat === own?.seat ? ['You', ' have offered a draw.'] : [who, ' offers a draw.'];
    return own && seat !== own.seat ? [who, ' would like a rematch.'] : [];
  }

  function draw() {
    const { joined, drawOffer } = live.state;
    const mayAct = own !== null && live.playing && !live.waitingResignation;
    const [who = '', what = ''] = offerSentence();
    setText(offerer, who);
    setText(offerText, what);
    offer.hidden = !what;
    accept.hidden = decline.hidden = !mayAct || drawOffer !== 3 - own.seat;
    withdraw.hidden = !mayAct || drawOffer !== own.seat;
    offerDraw.hidden = !mayAct || !joined || drawOffer > 0 || Boolean(own.computerToken);
    resign.hidden = !mayAct;
    setText(resign, joined ? 'Resign' : 'Call off');
    rematch.hidden = !own || live.playing || live.gone || !joined;
    newGame.hidden = live.playing;
  }
  live.addEventListener('change', draw);
  draw();
  return { notice: offer, buttons: [rematch, newGame, offerDraw, resign] };
}
