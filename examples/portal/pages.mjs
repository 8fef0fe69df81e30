/** The portal's HTML. The `html` tag escapes every value. */
import { html } from 'hono/html';

/** @typedef {ReturnType<typeof html>} Html */

/** @type {(body: Html) => Html} */
function page(body) {
  return html`<!doctype html>
    <html lang="en">
      <meta charset="utf-8" />
      <meta name="viewport" content="width=device-width, initial-scale=1" />
      <title>Example portal</title>
      <link rel="stylesheet" href="/page.css" />
      ${body}
    </html>`;
}

/** @type {(hasFailed: boolean) => Html} */
export function signInPage(hasFailed) {
  return page(
    html`<form method="post" action="/sign-in" class="card">
      <h1>Example portal</h1>
      <p>This sign-in is the portal’s own. Its password was printed when it started.</p>
      ${hasFailed && html`<p role="alert">Give a name, and the password that was printed.</p>`}
      <label>Your name <input name="name" required autocomplete="username" /></label>
      <label
        >Password <input name="password" type="password" required autocomplete="current-password"
      /></label>
      <button>Sign in</button>
    </form>`,
  );
}

/** @type {(merlon: { baseUrl: string, org: string }, person: string) => Html} */
export function ticketPage({ baseUrl, org }, person) {
  return page(
    html`<script type="module" src="${baseUrl}/widgets/merlon.js"></script>
      <script type="module" src="/page.js"></script>
      <header><strong>Example portal</strong> <span>${person}</span></header>
      <merlon-provider base-url="${baseUrl}" token-url="/merlon-token" org="${org}" theme="auto">
        <main>
          <h1>Ticket: review the severe alerts</h1>
          <merlon-alerts
            filter="severity:[7 TO *]"
            hide="facets timeline panel"
            pivots="in-place"
            host-actions='[{"id": "ticket", "label": "Create ticket", "on": "row"}]'
          ></merlon-alerts>
          <section class="card" aria-labelledby="follow-ups">
            <h2 id="follow-ups">Follow-up tickets</h2>
            <p id="ticket-note" role="status">Choose Create ticket in an alert’s menu.</p>
            <ul id="tickets"></ul>
          </section>
          <p id="prompt" class="card">Select an alert to see its device, its file and its process tree.</p>
          <merlon-device pivots="in-place" hidden></merlon-device>
          <merlon-hash pivots="in-place" hidden></merlon-hash>
          <merlon-process-analysis pivots="in-place" hidden></merlon-process-analysis>
        </main>
      </merlon-provider>`,
  );
}
