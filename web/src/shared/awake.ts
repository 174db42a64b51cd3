/** Keeps the screen on, where the browser allows, until the returned function is called: `$effect(stayAwake)`. */
export function stayAwake(): () => void {
  let lock: Promise<WakeLockSentinel | void> | undefined;
  // The browser lets go of the lock whenever the page is hidden.
  const take = () => {
    if (!document.hidden) lock = navigator.wakeLock?.request('screen').catch(() => {});
  };
  take();
  document.addEventListener('visibilitychange', take);
  return () => {
    document.removeEventListener('visibilitychange', take);
    void lock?.then((held) => held?.release());
  };
}
