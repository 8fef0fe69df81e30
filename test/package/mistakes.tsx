/** Each marked line must fail to compile, which it would not if a type had decayed to `any`. */
import { api, createClient, mintEmbedToken } from 'merlon/client';
import 'merlon/elements';
import { findHashes } from 'merlon/hashes';
import { MerlonAlerts, MerlonDevice } from 'merlon/react';

const server = { baseUrl: '', apiKey: '' };
const found = await createClient(server).call(api.alerts.searchAlerts, { body: {} });
const alerts = document.createElement('merlon-alerts');
alerts.refresh();

export const right = [<MerlonDevice deviceId={7} />, found.total + 1, findHashes('')[0]?.value.length];
export const wrong = [
  // @ts-expect-error -- no such part
  <MerlonAlerts hide={['sidebar']} />,
  // @ts-expect-error -- only lists have columns
  <MerlonDevice columns="os" />,
  // @ts-expect-error -- no such mode
  <merlon-alerts pivots="sideways" />,
  // @ts-expect-error -- no such member
  alerts.addEventListener('merlon-select', ({ detail }) => detail.item.severity?.length),
  // @ts-expect-error -- no such kind
  document.addEventListener('merlon-error', ({ detail }) => detail.kind === 'odd'),
  // @ts-expect-error -- no such access
  mintEmbedToken(server, { org: '', widgets: [], user: '', access: 'all' }),
  // @ts-expect-error -- a total is a number
  found.total.length,
  // @ts-expect-error -- no such type
  findHashes('')[0]?.type === 'crc',
];
