// How the values of tags are shown.

/** A tag's value, or nothing if it only says that it is unknown. @param {string | undefined} value */
export function known(value = '') {
  return /^[\s?.-]*$/.test(value) ? '' : value;
}

/** `2021.06.??` reads as `2021-06`. @param {string} date */
export function dateText(date) {
  return known(date).replace(/\.\?.*/, '').replaceAll('.', '-');
}

/** Files say in many ways that a player has no rating: `0`, `-`, `unknown`. @param {string} rating */
export function ratingText(rating) {
  return /[1-9]/.test(rating) ? rating : '';
}
