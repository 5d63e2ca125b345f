/** @file Offers of a draw and of a rematch: a notice that tells of each, and a button that makes one. */
import { h, setText } from '../../shared/dom.js';
import { button } from '../../shared/widgets.js';
import { sideOf } from '../game-state.js';
import { askForRematch } from '../seats/seating.js';
import { allSeats } from '../seats/seats.js';

/** @typedef {import('../live/live-game.js').LiveGame} LiveGame */
/** @typedef {import('../seats/seats.js').Seat} Seat */

/**
 * A sentence about a player. The name stays apart from the rest, so that it cannot turn it from right to left.
 * @param {string} id @param {...HTMLElement} buttons
 */
function sentence(id, ...buttons) {
  const [name, rest] = [h('bdi'), h('span')];
  const element = h('p', { class: 'notice', id }, h('span', {}, name, rest), ...buttons);
  /** @param {string[]} parts none to hide it */
  function show([who = '', what = '']) {
    setText(name, who);
    setText(rest, what);
    element.hidden = !what;
  }
  return { element, show };
}

/** @param {LiveGame} live @param {Seat | null} own null for a watcher @param {AbortSignal} signal */
export function offers(live, own, signal) {
  const seat = own?.seat ?? 0;
  /** @param {number} player */
  const nameOf = (player) => live.state.names[player - 1] ?? sideOf(live.state, player);
  let askingForRematch = false;

  async function takeRematch() {
    if (!own || askingForRematch) return;
    askingForRematch = true;
    draw();
    try {
      // A finished game is only polled, so an offer may have come or gone unseen.
      await live.refresh();
      const { rematchOffer, rematchOffers } = live.state;
      location.hash = `#/game/${await askForRematch(own, rematchOffer ? rematchOffers : rematchOffers + 1, signal)}`;
    } finally {
      askingForRematch = false;
      draw();
    }
  }

  async function declineRematch() {
    await live.request('/rematch', { token: own?.token, body: { agree: false, offer: live.state.rematchOffers } });
    await live.refresh();
  }

  /** Whether the friend waits for an answer to their offer of a rematch. */
  function isRematchWanted() {
    const { id, rematchOffer, rematchOffers } = live.state;
    return rematchOffer === 3 - seat && !askingForRematch
      && !allSeats().some(({ rematchOf }) => rematchOf?.id === id && rematchOf.offer === rematchOffers);
  }

  function offerSentence() {
    const { state: { drawOffer }, waitingDraw } = live;
    if (live.gone) return [];
    if (!live.playing) return isRematchWanted() ? [nameOf(3 - seat), ' would like a rematch.'] : [];
    if (waitingDraw) return ['', waitingDraw.offer ? 'Sending your offer of a draw…' : 'Sending your answer…'];
    if (!drawOffer) return [];
    return drawOffer === seat ? ['You', ' have offered a draw.'] : [nameOf(drawOffer), ' offers a draw.'];
  }

  function declinedSentence() {
    const { drawDeclined, rematchDeclined } = live.state;
    if (!own || live.gone || live.waitingDraw) return [];
    if (drawDeclined === seat) return [nameOf(3 - seat), ' declined your offer of a draw.'];
    return rematchDeclined === seat ? [nameOf(3 - seat), ' declined the rematch.'] : [];
  }

  const acceptDraw = button('Accept the draw', () => live.answerDraw(true), 'primary');
  const acceptRematch = button('Accept', takeRematch, 'primary');
  const decline = button('Decline', () => (live.playing ? live.answerDraw(false) : declineRematch()));
  const withdraw = button('Withdraw', () => live.answerDraw(false));
  const offer = sentence('offer', acceptDraw, acceptRematch, decline, withdraw);
  const declined = sentence('declined');
  const offerDraw = button('Offer a draw', () => live.offerDraw());
  const rematch = button('Rematch', takeRematch, 'primary');

  function draw() {
    const { joined, drawOffer } = live.state;
    const mayDraw = own !== null && live.playing && !live.waitingEnd && !live.waitingDraw;
    offer.show(offerSentence());
    declined.show(declinedSentence());
    acceptDraw.hidden = !mayDraw || drawOffer !== 3 - seat;
    acceptRematch.hidden = live.playing;
    decline.hidden = acceptDraw.hidden && live.playing;
    withdraw.hidden = !mayDraw || drawOffer !== seat;
    offerDraw.hidden = !mayDraw || !joined || drawOffer > 0 || Boolean(own.computerToken);
    rematch.hidden = !own || live.playing || live.gone || !joined;
  }
  live.addEventListener('change', draw);
  draw();
  return { notices: h('div', { role: 'status', class: 'notices urgent' }, offer.element, declined.element), offerDraw, rematch };
}
