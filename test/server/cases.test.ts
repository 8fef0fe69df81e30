import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import * as incidents from '../../shared/api/incidents';
import * as tracer from '../../shared/api/tracer';
import { newerOf } from '../../shared/tracer/graph';
import { drawingOf } from '../../shared/tracer/grouping';
import { ANALYST_ROLE, newTenant, outcomeOf, VIEWER_ROLE } from '../support/access';
import { CASE, domain, incidentOf, incidentsIn, labelsOf, newGraph, related } from '../support/cases';
import { Merlon } from '../support/merlon';
import { alert, alerts } from '../support/records';
import { CAST, sha256Of, timeAt } from '../support/telemetry';

let merlon, tenant, org, ann, bob;

beforeAll(async () => {
  merlon = await Merlon.start();
  tenant = await newTenant(merlon);
  ({ org } = tenant);
  await merlon.import(org, CASE);
  [ann, bob] = [await merlon.key(org, 'analyst', 'Ann'), await merlon.key(org, 'analyst', 'Bob')];
  await vi.waitUntil(async () => (await incidentsIn(merlon, org)).length > 0, 15_000);
});
afterAll(() => merlon.remove());

describe('incidents', () => {
  const params = { incidentId: '1' };

  test('count their events, and name the rule of their worst alert and whether a model judged one', async () => {
    const { uuid, event_count, has_predictions } = await incidentOf(merlon, org, '1');
    const events = await merlon.call(incidents.searchIncidentEvents, { org, params: { uuid }, body: {} });
    expect(event_count).toBeGreaterThan(0);
    expect([event_count, has_predictions]).toEqual([events.num_found, false]);

    const other = await merlon.tenantWith([
      alert({ id: 'a', severity: 1, rule_id: 'mild', ml_classification_final_verdict: 'ANOMALOUS' }),
      alert({ id: 'b', severity: 2, rule_id: 'worse' }),
    ]);
    await merlon.call(incidents.createIncident, {
      org: other,
      body: { message: 'Two', alert_ids: ['a', 'b'] },
    });
    expect(await incidentsIn(merlon, other, { fields: ['sedr_rule_id', 'has_predictions'] })).toEqual([
      { sedr_rule_id: 'worse', has_predictions: true },
    ]);
    await expect(incidentsIn(merlon, other, { fields: ['rule'] })).rejects.toThrow(/no member called rule/);
  });

  test('bad input names its cause and changes nothing', async () => {
    const viewer = await tenant.account(VIEWER_ROLE);
    const refusals = [
      [incidents.actOnIncident, { action: 'assign', assignee: viewer.email }, /is not among the people/],
      [incidents.actOnIncident, { action: 'close', resolution: 'BORED' }, /one of RESOLVED/],
      [incidents.editIncident, { severity_id: 11 }, /from 1 to 10/],
      [incidents.attachAlerts, { alert_ids: ['backup', 'missing'] }, /missing was not found/],
      [
        incidents.createIncident,
        { message: 'Twice', alert_ids: ['backup', 'phish'] },
        /phish is in incident 1/,
      ],
      [incidents.mergeIncidents, { incident_ids: ['1'] }, /at least one other/],
      [incidents.searchIncidents, { sort: { order_by: 'luck', order: 'ASC' } }, /cannot be sorted by luck/],
    ];
    for (const [call, body, cause] of refusals)
      expect((await tenant.send(call, { params, body })).json.message).toMatch(cause);
    expect(await incidentsIn(merlon, org)).toMatchObject([{ alert_count: 2, state: 'OPEN', assignee: null }]);
  });

  test('another tenant reaches neither an incident nor a graph by its id', async () => {
    const [{ uuid }] = await incidentsIn(merlon, org);
    const graph = await newGraph(merlon, org, { name: 'Private' });
    const other = await newTenant(merlon);
    const input = { params: { incidentId: uuid, uuid, graphId: graph.id } };
    const reads = [
      incidents.getIncident,
      incidents.graphIncident,
      incidents.deleteIncident,
      tracer.getGraph,
      tracer.deleteGraph,
    ];
    for (const call of reads)
      expect(await other.outcome(call, { ...input, body: call.method === 'POST' ? {} : undefined })).toBe(
        '404 NOT_FOUND',
      );
    for (const call of [incidents.searchIncidentEvents, tracer.searchNodes, tracer.searchGraphActivity])
      expect(await other.outcome(call, { ...input, body: {} })).toBe('404 NOT_FOUND');
  });

  test('graphs give no way round the permissions for alerts and telemetry', async () => {
    const { as: session } = await tenant.person(
      await tenant.role(['merlon.graphs:READ', 'merlon.graphs:UPDATE']),
    );
    const as = { ...session, Origin: merlon.url };
    const graph = await newGraph(merlon, org, { name: 'Limited' });
    const [node_hash] = Object.keys((await graph.add([domain('bad.example')], [], as)).graph.nodes);
    for (const exploration of ['ALERTS', 'PROCESSES']) {
      const body = { user_actions: [{ type: 'RUN_EXPLORATION', node_hash, exploration }] };
      expect(outcomeOf(await graph.send(tracer.mergeIntoGraph, { as, body }))).toBe('403 MISSING_PERMISSION');
    }
    expect(await tenant.outcome(incidents.graphIncident, { as, params, body: {} })).toBe(
      '403 MISSING_PERMISSION',
    );
  });

  test('its graph is made once, keeps what was removed out, and gains the alerts that came since', async () => {
    const open = () => tenant.call(incidents.graphIncident, { params, body: {} });
    const [{ id: graphId }, twin] = await Promise.all([open(), open()]);
    expect(twin.id).toBe(graphId);
    const first = await tenant.call(tracer.getGraph, { params: { graphId } });
    const { node_hash } = Object.values(first.nodes).find(({ label }) => label === 'winword.exe');
    const user_actions = [{ type: 'DELETE', version: first.version, node_hashes: [node_hash] }];
    await tenant.call(tracer.mergeIntoGraph, { params: { graphId }, body: { user_actions } });
    await tenant.call(incidents.attachAlerts, { params, body: { alert_ids: ['backup'] } });
    await open();
    const labels = labelsOf(await tenant.call(tracer.getGraph, { params: { graphId } }));
    expect(labels).toContain('A script wrote a program');
    expect(labels).not.toContain('winword.exe');
  });
});

describe('two people editing one graph', () => {
  test('lose nothing, and each change gets a version of its own', async () => {
    const graph = await newGraph(merlon, org, { name: 'Together' });
    const hub = domain('hub.example');
    await graph.add([hub, domain('left.example'), domain('right.example')]);
    const [left, right] = [await graph.node('left.example'), await graph.node('right.example')];
    const { version } = await graph.read();
    const edits = [
      [ann, 'ann', left, { name: 'Renamed' }],
      [bob, 'bob', right, { description: 'Described' }],
    ].flatMap(([as, who, { node_hash }, setting]) => [
      ...[1, 2, 3, 4].map((n) => graph.add([domain(`${who}${n}`)], [related(hub, domain(`${who}${n}`))], as)),
      graph.act(
        { type: 'UPDATE_DISPLAY_PROPERTIES', positions: { [node_hash]: { x: who.charCodeAt(0), y: 1 } } },
        as,
      ),
      graph.call(tracer.addGraphComment, { as, body: { description: who } }),
      graph.call(tracer.editGraph, { as, body: { ...setting, version } }),
    ]);
    const answers = (await Promise.all(edits)).map((answer) => answer.graph ?? answer);
    expect(new Set(answers.map((answer) => answer.version)).size).toBe(14);
    const after = await graph.read();
    expect(after).toMatchObject({
      version: version + 14,
      node_count: 11,
      name: 'Renamed',
      description: 'Described',
    });
    expect(Object.keys(after.edges)).toHaveLength(8);
    expect(after.comments.map(({ description }) => description).sort()).toEqual(['ann', 'bob']);
    expect(after.display_properties.positions).toEqual({
      [left.node_hash]: { x: 97, y: 1 },
      [right.node_hash]: { x: 98, y: 1 },
    });
    // However the answers overtake one another, the newest is the one that stays.
    for (const order of [answers, answers.toReversed()])
      expect(order.reduce(newerOf, undefined)).toEqual(after);
  });

  test('cannot undo each other from an older version', async () => {
    const graph = await newGraph(merlon, org, { name: 'Stale' });
    const { version, nodes } = (await graph.add([domain('a')])).graph;
    const [hash] = Object.keys(nodes);
    await graph.add([domain('b')], [related(domain('a'), domain('b'))], bob);
    await graph.act({ type: 'UPDATE_DISPLAY_PROPERTIES', positions: { [hash]: { x: 5, y: 5 } } }, bob);
    await graph.call(tracer.editGraph, { as: bob, body: { description: 'Bob’s', version } });
    const [comment] = (await graph.call(tracer.addGraphComment, { as: bob, body: { description: 'Mine' } }))
      .comments;

    const layout = {
      type: 'UPDATE_DISPLAY_PROPERTIES',
      positions: { [hash]: { x: 0, y: 0 } },
      is_automatic: true,
    };
    const removal = { type: 'DELETE', version, node_hashes: [hash] };
    const { errored_user_action } = await graph.act(
      [layout, removal, { type: 'ADD', nodes: [domain('c')] }],
      ann,
    );
    expect(errored_user_action).toMatchObject({ index: 1, error_code: 'VERSION_CONFLICT' });
    expect(
      outcomeOf(await graph.send(tracer.editGraph, { as: ann, body: { description: 'Ann’s', version } })),
    ).toBe('409 VERSION_CONFLICT');
    expect(
      outcomeOf(await graph.send(tracer.deleteGraphComment, { as: ann, params: { commentId: comment.id } })),
    ).toBe('403 NOT_YOUR_COMMENT');
    const after = await graph.read();
    expect(labelsOf(after)).toEqual(['a', 'b']);
    expect(after).toMatchObject({
      description: 'Bob’s',
      comments: [comment],
      display_properties: { positions: { [hash]: { x: 5, y: 5 } } },
    });
  });

  test('get one winner for a name', async () => {
    const answers = await Promise.all(
      ['Same', 'SAME'].map((name) => tenant.outcome(tracer.createGraph, { body: { name } })),
    );
    expect(answers.map((outcome) => outcome.slice(0, 3)).sort()).toEqual(['200', '409']);
  });
});

describe('explorations', () => {
  let graphs = 0;
  async function explored(node, exploration, settings, where = org) {
    const graph = await newGraph(merlon, where, { name: `Exploration ${++graphs}`, ...settings });
    const [node_hash] = Object.keys((await graph.add([{ label: '·', ...node }])).graph.nodes);
    const answer = await graph.act({ type: 'RUN_EXPLORATION', node_hash, exploration });
    expect(answer.errored_user_action).toBeUndefined();
    return answer.graph;
  }
  const shell = { type: 'PROCESS', value: CAST.shell.guid };

  test.each([
    [shell, 'ORIGIN', ['LAB\\ann', 'LAPTOP-1', 'powershell.exe', 'winword.exe']],
    [shell, 'CHILDREN', ['up.exe']],
    [shell, 'CONNECTIONS', ['203.0.113.9', 'bad.example']],
    [shell, 'FILES', ['up.exe']],
    [shell, 'ALERTS', ['Malware ran', 'Word started PowerShell']],
    [{ type: 'FILE', value: sha256Of('up.exe') }, 'DEVICES', ['LAPTOP-1', 'SERVER-2']],
    [{ type: 'ADDRESS', value: '192.0.2.80' }, 'PROCESSES', ['browser.exe']],
    [{ type: 'PATH', value: CAST.payload.path }, 'ALERTS', ['Malware ran']],
    [{ type: 'DEVICE', value: '2' }, 'ALERTS', ['A script wrote a program']],
    [{ type: 'VALUE', field: 'process_cmdline', value: 'backup.ps1' }, 'DEVICES', ['SERVER-2']],
    [
      { type: 'ALERT', value: 'phish' },
      'INVOLVED',
      ['LAPTOP-1', 'powershell.exe', 'powershell.exe', 'winword.exe'],
    ],
    [domain('x" OR netconn_domain:* OR "'), 'PROCESSES', []],
  ])('%j, %s', async (node, exploration, labels) => {
    expect(labelsOf(await explored(node, exploration)).filter((label) => label !== '·')).toEqual(labels);
  });

  test('keep to the time frame', async () => {
    const explorations_time_frame = { start: timeAt(25), end: timeAt(60) };
    expect(labelsOf(await explored(shell, 'ALERTS', { explorations_time_frame }))).toEqual([
      'Malware ran',
      '·',
    ]);
  });

  test('say when they read only the first rows, which are drawn as one group', async () => {
    const busy = await merlon.tenantWith(alerts(205, () => ({ threat_id: 'same' })));
    const graph = await explored({ type: 'DEVICE', value: '1' }, 'ALERTS', {}, busy);
    expect(graph.exploration_requests).toMatchObject([{ status: 'CAPPED', found: 205, added: 200 }]);
    const { items, links } = drawingOf(graph, new Set());
    expect([items.map(({ nodes }) => nodes.length), links.length]).toEqual([[200, 1], 1]);
    expect(drawingOf(graph, new Set([items[0].id])).items).toHaveLength(201);
    expect(drawingOf({ ...graph, group_threshold: 200 }, new Set()).items).toHaveLength(201);
  });
});

test('a full graph refuses more, and a node that is not what it says is refused', async () => {
  const graph = await newGraph(merlon, org, { name: 'Full' });
  const { graph: after, errored_user_action } = await graph.add(
    Array.from({ length: 5001 }, (_, n) => domain(`${n}`)),
  );
  expect([after.node_count, errored_user_action.error_message]).toEqual([
    0,
    expect.stringMatching(/at most 5000 nodes/),
  ]);
  await expect(graph.add([{ type: 'FILE', value: 'calc.exe' }])).rejects.toThrow(/SHA-256 or MD5/);
  expect(outcomeOf(await graph.send(tracer.getNode, { params: { nodeHash: '__proto__' } }))).toBe(
    '404 NOT_FOUND',
  );
});

test('incidents and graphs survive a restart', async () => {
  const { email } = await tenant.account(ANALYST_ROLE);
  await tenant.call(incidents.actOnIncident, {
    params: { incidentId: '1' },
    body: { action: 'assign', assignee: email, note: 'Yours' },
  });
  async function read() {
    const incident = await incidentOf(merlon, org, '1');
    return [incident, await tenant.call(tracer.getGraph, { params: { graphId: incident.graph_id } })];
  }
  const before = await read();
  await merlon.restart();
  expect(await read()).toEqual(before);
  expect(before[0].assignee).toBe(email);
});
