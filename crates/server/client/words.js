// Small things in English.

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {unknown} error */
export const messageOf = (error) => capital(error instanceof Error ? error.message : String(error));

/** Such as `1 move` or `2 moves`. @param {number} count @param {string} thing */
export const counted = (count, thing, things = `${thing}s`) =>
  `${count} ${count === 1 ? thing : things}`;

/** Such as `a, b and c`. @param {string[]} things */
export const listed = (things) => new Intl.ListFormat('en-GB').format(things);

/** A clock's face: tenths when they matter, and days when there are some. @param {number} ms */
export function clockText(ms) {
  const seconds = Math.floor(ms / 1000);
  const [days, hours, minutes] = [86_400, 3600, 60].map((unit) => Math.floor(seconds / unit));
  const twoDigits = (/** @type {number} */ count) => String(count % 60).padStart(2, '0');
  if (days) return hours % 24 ? `${days} d ${hours % 24} h` : counted(days, 'day');
  if (hours) return `${hours}:${twoDigits(minutes)}:${twoDigits(seconds)}`;
  const tenths = seconds < 10 ? `.${Math.floor(ms / 100) % 10}` : '';
  return `${minutes}:${twoDigits(seconds)}${tenths}`;
}

/** Such as `3 hours ago`. @param {number} ms How long ago. */
export function ago(ms) {
  /** @type {[Intl.RelativeTimeFormatUnit, number][]} */
  const units = [
    ['year', 31_536e6],
    ['month', 2592e6],
    ['day', 864e5],
    ['hour', 36e5],
    ['minute', 6e4],
  ];
  const unit = units.find(([, length]) => ms >= length);
  return unit
    ? new Intl.RelativeTimeFormat('en').format(-Math.floor(ms / unit[1]), unit[0])
    : 'just now';
}

/** How a game ended, with the winner called by `name`. @param {string} ending @param {string} name */
export const endingFor = (ending, name) =>
  ending.replace(/^.*? wins/, () => (name === 'You' ? 'You win' : `${name} wins`));
