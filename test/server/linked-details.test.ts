/** What a linked tenant's failures, notes and incidents tell beyond the vendor's own answers. */
import { describe, expect, test } from 'vitest';
import { addAlertNote, listAlertNotes } from '../../shared/api/alert-notes';
import * as incidents from '../../shared/api/incidents';
import * as queue from '../../shared/api/mdr-queue';
import { formatOf, readFormat } from '../../shared/notes/format';
import { incidentOf, incidentsIn } from '../support/cases';
import { sendJson } from '../support/listen';
import {
  analyst,
  cloud,
  customerWith,
  lead,
  LINKED,
  merlon,
  raiseAtVendor,
  vendor,
} from '../support/mdr-desk';
import { alert } from '../support/records';
import { FAULTS } from '../support/vendor';

describe('a failure', () => {
  async function answerTo(status, said, headers = {}) {
    // The mirror searches alerts too, and is left alone.
    Object.assign(vendor, {
      faultyPaths: /_validate/,
      fault: (_, response) => sendJson(response, said, status),
    });
    const response = await fetch(`${merlon.url}/api/alerts/v7/orgs/${LINKED}/alerts/_validate`, {
      method: 'POST',
      headers: { 'X-Auth-Token': merlon.apiToken, 'Content-Type': 'application/json', ...headers },
      body: '{}',
    });
    return response.json();
  }

  test('has a reference that finds it in the log, where the vendor’s words are not', async () => {
    const { reference, vendor_status } = await answerTo(503, { message: 'Down for zebraword' });
    expect([reference, vendor_status]).toEqual([expect.stringMatching(/^[\dA-F]{10}$/), 503]);
    await expect
      .poll(() => merlon.entries.find((entry) => entry.reference === reference))
      .toMatchObject({
        error_code: 'UPSTREAM_ERROR',
        vendor_status,
        call: expect.stringContaining('_validate'),
      });
    expect(merlon.log).not.toContain('zebraword');
  });

  test('that is the caller’s to correct has none, unless the vendor points to support', async () => {
    expect(await answerTo(400, { message: 'No' })).not.toHaveProperty('reference');
    expect(await answerTo(400, { message: 'Ask $SUPPORT' })).toHaveProperty('reference');
  });

  test('with a known key is worded in the caller’s language', async () => {
    const said = {
      message: 'Resource does not exist',
      translation_key: 'threathunter_resource_does_not_exist',
    };
    for (const status of [400, 404, 500]) {
      const answer = await answerTo(status, said, { 'Preferred-Locale': 'ja-JP' });
      expect(answer.translation_key).toBe(said.translation_key);
      expect(answer.message).toContain('存在しないか');
    }
  });
});

describe('a note’s format', () => {
  const note = 'It ran `a.exe`';
  const words = { note, note_json_format: formatOf(note) };
  const notesOf = async (server, org, alertId) =>
    (await server.call(listAlertNotes, { org, params: { alertId } })).results;

  test('is kept with an internal note, and goes with it to the customer', async () => {
    const customerKey = await customerWith([alert({ id: 'a' })]);
    const params = { customerKey, alertId: 'a' };
    const { id: noteId } = await analyst.call(queue.addQueueNote, { ...words, internal: true }, params);
    expect((await lead.history(customerKey, 'a')).notes).toMatchObject([words]);
    await lead.call(queue.changeQueueNote, { internal: false }, { ...params, noteId });
    const [sent] = await notesOf(merlon, customerKey, 'a');
    expect(sent.note).toContain('Written by');
    expect(readFormat(sent.note, sent.note_json_format)[0].runs[1]).toEqual({
      text: 'a.exe',
      styles: ['CODE'],
    });
  });

  test('must be JSON, and reaches the vendor from a script but not beside a person’s signature', async () => {
    const alertId = await raiseAtVendor();
    const add = (note_json_format) =>
      merlon.call(addAlertNote, { org: LINKED, params: { alertId }, body: { note, note_json_format } });
    await expect(add('{')).rejects.toThrow(/holds JSON/);
    await add('{"ops":[]}');
    await analyst.call(queue.addQueueNote, { ...words, internal: false }, { customerKey: LINKED, alertId });
    const formats = (await notesOf(cloud, LINKED, alertId)).map((one) => one.note_json_format);
    expect(formats).toEqual(['{"ops":[]}', null]);
  });
});

test('a linked incident’s events are counted at the vendor once, and a failure costs only the count', async () => {
  const org = LINKED;
  const { uuid } = await merlon.call(incidents.createIncident, {
    org,
    body: { message: 'Dropper', alert_ids: ['dropped'] },
  });
  const listed = async () => (await incidentsIn(merlon, org)).find((one) => one.uuid === uuid).event_count;
  const searches = () => vendor.requests.filter(({ url }) => url.endsWith('observations/search_jobs')).length;
  const params = { incidentId: uuid };
  const before = searches();
  const quick = await merlon.call(incidents.getIncident, { org, params, query: { count_events: 'false' } });
  expect([quick.event_count, await listed(), searches()]).toEqual([null, null, before]);

  Object.assign(vendor, { fault: FAULTS.broken, faultyPaths: /search_jobs/ });
  expect(await incidentOf(merlon, org, uuid)).toMatchObject({
    event_count: null,
    event_count_error: expect.stringContaining('HTTP 500'),
  });
  vendor.fault = undefined;
  const { event_count } = await incidentOf(merlon, org, uuid);
  expect([(await incidentOf(merlon, org, uuid)).event_count, await listed()]).toEqual([
    event_count,
    event_count,
  ]);
  expect(searches()).toBe(before + 2);
  const events = await merlon.call(incidents.searchIncidentEvents, { org, params: { uuid }, body: {} });
  expect([event_count > 0, event_count]).toEqual([true, events.num_found]);

  await merlon.call(incidents.attachAlerts, {
    org,
    params,
    body: { alert_ids: [await raiseAtVendor({ severity: 1 })] },
  });
  expect(await listed()).toBeNull();
});
