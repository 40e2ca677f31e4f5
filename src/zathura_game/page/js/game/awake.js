// Keeping the screen awake during a game, where the browser allows it. Plain HTTP does not.

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;
let wanted = false;

function renew() {
  if (!wanted || lock || document.hidden) return;
  lock = navigator.wakeLock?.request("screen").then(
    (held) => {
      held.onrelease = () => (lock = undefined);
      return held;
    },
    () => (lock = undefined),
  );
}

/** @param {boolean} awake */
export function stayAwake(awake) {
  wanted = awake;
  if (awake) renew();
  else lock?.then((held) => held?.release());
}

// A hidden tab loses its lock, and Safari gives one only after a tap.
document.addEventListener("visibilitychange", renew);
addEventListener("click", renew);
