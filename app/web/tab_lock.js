// Keeps two tabs from playing one game. A duplicated tab inherits the other's storage, but not its lock.

/** After a reload, the page that is going may hold the lock for a moment more. */
const patienceMilliseconds = 700;

let release = () => {};

/**
 * Takes the lock of a game, and gives up any other.
 * @param {string} id
 * @param {() => void} onLoss called if another tab takes the game over
 * @param {boolean} steal take it even from another tab
 * @returns {Promise<boolean>} whether this tab now has the game
 */
export function claim(id, onLoss, steal) {
  release();
  return new Promise((resolve) => {
    let isHeld = false;
    const hold = () => new Promise((end) => {
      isHeld = true;
      release = () => end(undefined);
      resolve(true);
    });
    const options = steal ? { steal } : { signal: AbortSignal.timeout(patienceMilliseconds) };
    navigator.locks.request(`game ${id}`, options, hold).catch(() => (isHeld ? onLoss() : resolve(false)));
  });
}
