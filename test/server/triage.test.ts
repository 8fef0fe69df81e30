import { parse } from 'csv-parse/sync';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { getDetector, searchContainers } from '../../shared/api/alert-details';
import * as notes from '../../shared/api/alert-notes';
import {
  exportAlerts,
  facetAlerts,
  getAlert,
  searchAlerts,
  setAutoClose,
  updateWorkflow,
} from '../../shared/api/alerts';
import { searchAuditTrail } from '../../shared/api/audit';
import { addFavorite, deleteFavorite, listFavorites } from '../../shared/api/favorites';
import { downloadJob, getJob } from '../../shared/api/jobs';
import { embedToken } from '../support/accounts';
import { Merlon } from '../support/merlon';
import { alert, minutesAgo } from '../support/records';

let merlon;
beforeAll(async () => void (merlon = await Merlon.start({ seeded: true })));
afterAll(() => merlon.remove());

const read = (org, alertId) => merlon.call(getAlert, { org, params: { alertId } });
const pair = () =>
  merlon.tenantWith([
    alert({ id: 'a', threat_id: 't' }),
    alert({ id: 'b', threat_id: 't', device_id: 2, device_name: 'SECRET' }),
  ]);

describe('status', () => {
  test.each([
    [{ status: 'CLOSED' }, 'Give criteria'],
    [{ criteria: { id: [] }, time_range: { range: '-1d' }, status: 'CLOSED' }, 'criterion is empty'],
    [
      { critera: { id: ['a'] }, time_range: { range: '-1d' }, status: 'CLOSED' },
      'critera: There is no such member',
    ],
    [{ criteria: { ids: ['a'] }, status: 'CLOSED' }, 'no field called ids'],
    [{ criteria: { id: ['a'] }, status: 'DONE' }, 'one of OPEN, IN_PROGRESS, CLOSED'],
  ])('%j changes nothing', async (body, cause) => {
    const org = await pair();
    expect((await merlon.request(updateWorkflow, { org, body })).json.message).toContain(cause);
    expect((await read(org, 'a')).workflow.status).toBe('OPEN');
  });

  test('a change by filter sets status, determination and note on the same alerts, in that tenant alone', async () => {
    const [org, twin] = [await pair(), await pair()];
    const body = {
      criteria: { workflow_status: ['OPEN'], device_id: [1] },
      status: 'CLOSED',
      closure_reason: 'RESOLVED',
      determination: 'TRUE_POSITIVE',
      note: 'Done',
    };
    const { request_id: jobId } = await merlon.call(updateWorkflow, { org, body });
    expect(await merlon.call(getJob, { org, params: { jobId } })).toMatchObject({
      status: 'COMPLETED',
      progress: { num_completed: 1 },
    });
    expect(await read(org, 'a')).toMatchObject({
      workflow: { status: 'CLOSED', closure_reason: 'RESOLVED' },
      determination: { value: 'TRUE_POSITIVE' },
      alert_notes_present: true,
    });
    expect([(await read(org, 'b')).workflow.status, (await read(twin, 'a')).workflow.status]).toEqual([
      'OPEN',
      'OPEN',
    ]);
  });

  test('auto-close takes later alerts of the threat until it is turned off', async () => {
    const org = await pair();
    for (const [state, id] of [
      ['DISMISSED', 'c'],
      ['OPEN', 'd'],
    ]) {
      await merlon.call(setAutoClose, { org, body: { threat_id: ['t'], state } });
      await merlon.import(org, [alert({ id, threat_id: 't' }), alert({ id: `other-${id}` })]);
    }
    const { results } = await merlon.call(searchAlerts, {
      org,
      body: { criteria: { workflow_status: ['CLOSED'] } },
    });
    expect(results).toMatchObject([{ id: 'c', workflow: { changed_by_type: 'AUTOMATION' } }]);
  });

  test('a newer record keeps a decision made here, unless it holds a later one', async () => {
    const org = await merlon.tenantWith([alert({ id: 'a' })]);
    await merlon.call(updateWorkflow, { org, body: { criteria: { id: ['a'] }, status: 'CLOSED' } });
    await merlon.import(org, [alert({ id: 'a', severity: 8, backend_update_timestamp: minutesAgo(5) })]);
    expect(await read(org, 'a')).toMatchObject({ severity: 8, workflow: { status: 'CLOSED' } });
    const workflow = { status: 'IN_PROGRESS', change_timestamp: minutesAgo(-1) };
    await merlon.import(org, [alert({ id: 'a', backend_update_timestamp: minutesAgo(-1), workflow })]);
    expect((await read(org, 'a')).workflow.status).toBe('IN_PROGRESS');
  });
});

describe('what belongs to a person', () => {
  test('a note is deleted only by its author or an administrator, and its replies stay', async () => {
    const org = await pair();
    const [author, colleague, admin] = [
      await merlon.key(org),
      await merlon.key(org),
      await merlon.key(org, 'admin'),
    ];
    const { id: noteId } = await merlon.call(notes.addAlertNote, {
      org,
      params: { alertId: 'a' },
      body: { note: 'First' },
      as: author,
    });
    await merlon.call(notes.addAlertNote, {
      org,
      params: { alertId: 'a' },
      body: { note: 'Reply', parent_id: noteId },
      as: colleague,
    });
    const remove = async (as, alertId = 'a') =>
      (await merlon.request(notes.deleteAlertNote, { org, params: { alertId, noteId }, as })).status;
    expect([
      await remove(colleague),
      await remove(await embedToken(merlon, admin, { org })),
      await remove(admin, 'b'),
      await remove(admin),
    ]).toEqual([403, 403, 404, 204]);
    expect(
      (await merlon.call(notes.listAlertNotes, { org, params: { alertId: 'a' } })).results,
    ).toMatchObject([{ note: 'Reply', parent_id: null }]);
  });

  test('a private search is seen by no one else, and a viewer cannot share one', async () => {
    const org = await pair();
    const [owner, other, viewer] = [
      await merlon.key(org),
      await merlon.key(org),
      await merlon.key(org, 'viewer'),
    ];
    const save = (name, is_public, as) =>
      merlon.request(addFavorite, {
        org,
        as,
        body: { name, is_public, type: 'alerts', search_params: { query: '' } },
      });
    const [mine, shared] = [(await save('Mine', false, owner)).json, (await save('Ours', true, owner)).json];
    expect((await merlon.call(listFavorites, { org, as: other })).results.map(({ name }) => name)).toEqual([
      'Ours',
    ]);
    const remove = async ({ id }) =>
      (await merlon.request(deleteFavorite, { org, params: { favoriteId: id }, as: other })).status;
    expect([await remove(mine), await remove(shared), (await save('Theirs', true, viewer)).status]).toEqual([
      404, 403, 403,
    ]);
  });

  test('a tag of any text can be added and removed', async () => {
    const org = await pair();
    const tags = ['a/b?c#d', '100%', '%2e%2e', '日本語', '<b>'];
    expect(
      (
        await merlon.call(notes.addThreatTags, {
          org,
          params: { threatId: 'T' },
          body: { tags: [...tags, ' 100% '] },
        })
      ).tags,
    ).toHaveLength(5);
    for (const tag of tags) await merlon.call(notes.deleteThreatTag, { org, params: { threatId: 't', tag } });
    expect(await merlon.call(notes.getThreatTags, { org, params: { threatId: 't' } })).toEqual({ list: [] });
  });

  test('changes and refused attempts are audited under the person’s name', async () => {
    const org = await pair();
    const key = await merlon.key(org, 'analyst', 'Portal');
    const body = { criteria: { id: ['a'] }, status: 'CLOSED' };
    await merlon.call(updateWorkflow, {
      org,
      body,
      as: await embedToken(merlon, key, { org, user: 'writer' }),
    });
    await merlon.request(updateWorkflow, {
      org,
      body,
      as: await embedToken(merlon, key, { org, user: 'reader', access: 'read' }),
    });
    expect(
      (await merlon.call(searchAuditTrail, { org, body: { query: 'actor:portal' } })).results,
    ).toMatchObject([
      { actor: 'reader (Portal)', flagged: true },
      {
        actor: 'writer (Portal)',
        flagged: false,
        description: expect.stringContaining('Set alerts to CLOSED'),
      },
    ]);
  });
});

test('a token confined to devices sees and changes only theirs', async () => {
  const org = await pair();
  const as = await embedToken(merlon, await merlon.key(org), { org, device_ids: [1] });
  for (const body of [
    {},
    { query: 'device_id:2 OR *:*' },
    { criteria: { device_id: [2] } },
    { criteria: { device_id: [] } },
  ]) {
    const answers = [
      await merlon.call(searchAlerts, { org, as, body }),
      await merlon.call(facetAlerts, { org, as, body: { ...body, terms: { fields: ['device_name'] } } }),
    ];
    expect(JSON.stringify(answers)).not.toContain('SECRET');
  }
  expect((await merlon.request(notes.listAlertNotes, { org, as, params: { alertId: 'b' } })).status).toBe(
    404,
  );
  await merlon.call(updateWorkflow, { org, as, body: { criteria: { id: ['a', 'b'] }, status: 'CLOSED' } });
  expect([(await read(org, 'a')).workflow.status, (await read(org, 'b')).workflow.status]).toEqual([
    'CLOSED',
    'OPEN',
  ]);
});

test('a tenant says what it cannot answer', async () => {
  const local = await merlon.request(getDetector, { org: await pair(), params: { ruleId: 'x' } });
  const unlicensed = await merlon.request(searchContainers, { org: 'DEMOSHOP', body: {} });
  expect([local, unlicensed].map(({ status, json }) => `${status} ${json.error_code}`)).toEqual([
    '501 NEEDS_LINKED_TENANT',
    '501 NOT_ENTITLED',
  ]);
});

test('an export fills the fields that a search knows under another name', async () => {
  const [sha256, md5] = ['a'.repeat(64), 'b'.repeat(32)];
  const org = await merlon.tenantWith([
    alert({
      id: 'x',
      severity: 7,
      process_name: 'a.exe',
      process_sha256: sha256,
      process_md5: md5,
      primary_event_id: 'e1',
      ttps: ['A', 'B'],
      watchlists: [{ id: 'w1', name: 'Feed' }],
    }),
  ]);
  const expected = {
    alert_id: 'x',
    alert_severity: '7',
    application_hash: sha256,
    application_name: 'a.exe',
    event_id: 'e1',
    ttp: 'A, B',
    watchlist_name: 'Feed',
    watchlists_id: 'w1',
    process_hash: `${sha256}, ${md5}`,
  };
  const { job_id: jobId } = await merlon.call(exportAlerts, { org, body: { fields: Object.keys(expected) } });
  await expect
    .poll(async () => (await merlon.call(getJob, { org, params: { jobId } })).status)
    .toBe('COMPLETED');
  const file = await merlon.call(downloadJob, { org, params: { jobId } });
  expect(parse(file, { columns: true, bom: true })).toEqual([expected]);
});

test('an export gives text back whole, disarms formulas, and tells a repeated hour apart', async () => {
  const reasons = ['{"a":"x,y"}', 'two\nlines', '=1+1', '@SUM(A1)', '-nop', '\t+1'];
  const times = ['2026-10-25T00:30:00Z', '2026-10-25T01:30:00Z'];
  const org = await merlon.tenantWith(
    reasons.map((reason, index) => alert({ id: `r${index}`, reason, backend_timestamp: times[index % 2] })),
  );
  const { job_id: jobId } = await merlon.call(exportAlerts, {
    org,
    body: { sort: [{ field: 'id', order: 'ASC' }] },
  });
  await expect
    .poll(async () => (await merlon.call(getJob, { org, params: { jobId } })).status)
    .toBe('COMPLETED');
  await merlon.restart();
  const rows = parse(
    await merlon.call(downloadJob, { org, params: { jobId }, query: { time_zone: 'Europe/Berlin' } }),
    { columns: true, bom: true },
  );
  expect(rows.map((row) => row.reason)).toEqual([
    '{"a":"x,y"}',
    'two\nlines',
    "'=1+1",
    "'@SUM(A1)",
    "'-nop",
    "'\t+1",
  ]);
  expect(rows.slice(0, 2).map((row) => row.backend_timestamp)).toEqual([
    '2026-10-25 02:30:00 +02:00',
    '2026-10-25 02:30:00 +01:00',
  ]);
});

test('what was acknowledged survives a kill', async () => {
  const org = await pair();
  const as = await embedToken(merlon, await merlon.key(org), { org });
  await merlon.call(updateWorkflow, {
    org,
    as,
    body: { criteria: { id: ['a'] }, status: 'CLOSED', note: 'Kept' },
  });
  await merlon.call(notes.addThreatTags, { org, as, params: { threatId: 't' }, body: { tags: ['kept'] } });
  await merlon.stop('SIGKILL');
  await merlon.serve();
  expect(await merlon.call(getAlert, { org, as, params: { alertId: 'a' } })).toMatchObject({
    workflow: { status: 'CLOSED' },
    tags: ['kept'],
    alert_notes_present: true,
  });
});
