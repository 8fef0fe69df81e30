/** The ticket page's own script. The alerts widget tells it what was selected, and it drives the other three. */

const alerts = document.querySelector('merlon-alerts');

/** @type {(tag: string, attribute: string, value: string | number | null | undefined) => void} */
function show(tag, attribute, value) {
  const widget = document.querySelector(tag);
  widget?.setAttribute(attribute, String(value ?? ''));
  widget?.toggleAttribute('hidden', !value);
}

/** With a title, it first makes a ticket. @type {(title?: string) => Promise<void>} */
async function loadTickets(title) {
  const note = document.querySelector('#ticket-note');
  const response = await fetch('/tickets', title ? { method: 'POST', body: title } : {}).catch(
    () => undefined,
  );
  if (!response?.ok)
    return note?.replaceChildren('The portal did not answer. Reload the page and try again.');
  /** @type {unknown} */
  const answer = await response.json();
  const tickets = /** @type {{ id: number, title: string, by: string }[]} */ (answer);
  const items = tickets.map(({ id, title, by }) =>
    Object.assign(document.createElement('li'), { textContent: `#${id} ${title} (${by})` }),
  );
  document.querySelector('#tickets')?.replaceChildren(...items);
  if (title) note?.replaceChildren(`Ticket #${tickets[0]?.id} was created.`);
}

alerts?.addEventListener('merlon-select', ({ detail: { item: alert } }) => {
  document.querySelector('#prompt')?.remove();
  show('merlon-device', 'device-id', alert.device_id);
  show('merlon-hash', 'hash', alert.process_sha256);
  show('merlon-process-analysis', 'process-guid', alert.process_guid);
});

alerts?.addEventListener('merlon-host-action', ({ detail: { action, row } }) => {
  if (action === 'ticket' && row) void loadTickets(`${row.item.device_name}: ${row.item.reason}`);
});

// A change made in one widget, such as closing an alert from its triage page, may show in the list.
document.addEventListener('merlon-action', () => alerts?.refresh());

void loadTickets();
