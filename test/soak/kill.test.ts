import { setTimeout as pause } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { addAlertNote, listAlertNotes } from '../../shared/api/alert-notes';
import { searchAlerts } from '../../shared/api/alerts';
import { Merlon } from '../support/merlon';
import { alert, alerts } from '../support/records';
import { searchesOf } from '../support/search';
import { wideFamily } from '../support/telemetry';

const KILLS = 20;
const WRITES_PER_ROUND = 500;

test('kills during writes and imports lose nothing that was acknowledged, and double nothing', async () => {
  const merlon = await Merlon.start();
  onTestFinished(() => merlon.remove());
  const org = await merlon.tenantWith([alert({ id: 'noted' })]);
  const params = { alertId: 'noted' };
  const { parent, children, records } = wideFamily(12_000);
  const archive = [...alerts(12_000), ...records];
  const acknowledged = [];

  for (let round = 0; round < KILLS; round++) {
    const writing = (async () => {
      for (let write = 0; write < WRITES_PER_ROUND; write++) {
        acknowledged.push(
          (await merlon.call(addAlertNote, { org, params, body: { note: `${round} ${write}` } })).id,
        );
      }
    })();
    const work = Promise.allSettled([writing, merlon.import(org, archive)]);
    await pause(200 + round * 200);
    await merlon.stop('SIGKILL');
    await work;
    await merlon.serve();
  }

  const kept = new Set((await merlon.call(listAlertNotes, { org, params })).results.map(({ id }) => id));
  expect(acknowledged.length).toBeGreaterThan(KILLS);
  expect(acknowledged.filter((id) => !kept.has(id))).toEqual([]);
  await merlon.import(org, archive);
  expect((await merlon.call(searchAlerts, { org, body: { rows: 0 } })).num_found).toBe(12_002);
  const [counted] = await searchesOf(merlon, org).details('processes', { process_guids: [parent.guid] });
  expect(counted.childproc_count).toBe(children.length);
});
