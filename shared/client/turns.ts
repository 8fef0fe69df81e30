const TURN_LENGTH = 15;

/** A message, unlike a timer, is not slowed down in a hidden tab. */
function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.addEventListener('message', () => resolve(port1.close()));
    port1.start();
    port2.postMessage(undefined);
  });
}

/** Collects items that are costly to make, and lets the page answer input meanwhile. */
export async function inTurns<T>(items: Iterable<T>): Promise<T[]> {
  const collected: T[] = [];
  let turnEnds = 0;
  for (const item of items) {
    collected.push(item);
    if (performance.now() < turnEnds) continue;
    await nextTask();
    turnEnds = performance.now() + TURN_LENGTH;
  }
  await nextTask();
  return collected;
}
