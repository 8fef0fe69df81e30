/** Putting a page's requests in an order, so that no test depends on how fast they are answered. */

export function signal() {
  const handle = {};
  handle.promise = new Promise((resolve) => (handle.resolve = resolve));
  return handle;
}

/** Holds back the requests that match. It gives the function that lets them go on, and all later ones. */
export async function holdBack(page, pattern) {
  const released = signal();
  await page.route(pattern, (route) => released.promise.then(() => route.continue()));
  return released.resolve;
}

/** Leaves the page first, or its next request would be refused. */
export async function forgetSession(page) {
  await page.goto('about:blank');
  await page.context().clearCookies();
}
