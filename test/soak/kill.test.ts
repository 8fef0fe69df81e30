import { setTimeout as pause } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { addAlertNote, listAlertNotes } from '../../shared/api/alert-notes';
import { searchAlerts } from '../../shared/api/alerts';
import { Merlon } from '../support/merlon';
import { alert, alerts } from '../support/records';
import { searchesOf } from '../support/search';
import { wideFamily } from '../support/telemetry';
import { scaled } from './scale';

const KILLS = scaled(50, 3);
const WRITES_PER_ROUND = 150;
const PART = 100;

test('kills during writes and imports lose nothing that was acknowledged, and double nothing', async () => {
  const merlon = await Merlon.start();
  onTestFinished(() => merlon.remove());
  const org = await merlon.tenantWith([alert({ id: 'noted' })]);
  const params = { alertId: 'noted' };
  const { parent, children, records } = wideFamily(12_000);
  const archive = [...alerts(12_000), ...records];
  const [acknowledged, imported, keys] = [[], [], []];
  let cutImports = 0;

  for (let round = 0; round < KILLS; round++) {
    const writing = (async () => {
      for (let write = 0; write < WRITES_PER_ROUND; write++) {
        acknowledged.push(
          (await merlon.call(addAlertNote, { org, params, body: { note: `${round} ${write}` } })).id,
        );
      }
    })();
    // Each brings something new, so that the store is being written to in the last round as in the first.
    const importing = (async () => {
      for (let part = 0; ; part++) {
        const threat_id = `t${round}x${part}`;
        await merlon.import(
          'FRESH',
          alerts(PART, () => ({ threat_id })),
        );
        imported.push(threat_id);
        keys.push(await merlon.key('FRESH', 'viewer'));
      }
    })();
    const work = Promise.allSettled([writing, importing, merlon.import(org, archive)]);
    await pause(200 + ((round * 730) % 4000));
    await merlon.stop('SIGKILL');
    if ((await work)[2].status === 'rejected') cutImports++;
    await merlon.serve();
  }

  const kept = new Set((await merlon.call(listAlertNotes, { org, params })).results.map(({ id }) => id));
  expect(acknowledged.length).toBeGreaterThan(KILLS);
  expect(acknowledged.filter((id) => !kept.has(id))).toEqual([]);
  expect(Math.min(imported.length, cutImports)).toBeGreaterThan(0);
  for (const [index, threat_id] of imported.entries()) {
    const body = { criteria: { threat_id: [threat_id] }, rows: 0 };
    // The key that was made after it must still work too.
    expect((await merlon.call(searchAlerts, { org: 'FRESH', body, as: keys[index] })).num_found).toBe(PART);
  }
  await merlon.import(org, archive);
  expect((await merlon.call(searchAlerts, { org, body: { rows: 0 } })).num_found).toBe(12_002);
  const [counted] = await searchesOf(merlon, org).details('processes', { process_guids: [parent.guid] });
  expect(counted.childproc_count).toBe(children.length);
  console.log(
    `${KILLS} kills, ${cutImports} of them during the large import. Acknowledged and kept: ${acknowledged.length} notes, ${imported.length} imports, ${keys.length} keys.`,
  );
});
