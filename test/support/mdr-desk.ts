/** Importing this gives a test file a managed-detection team, with a linked customer and a stand-in for VirusTotal. */
import { afterAll, beforeAll, beforeEach, expect, vi } from 'vitest';
import { listAlertNotes } from '../../shared/api/alert-notes';
import { getAlert } from '../../shared/api/alerts';
import { ANALYST, demoSession } from './accounts';
import { listen, sendJson } from './listen';
import { LEAD, linkCustomer, manage, teamOf } from './mdr';
import { Merlon } from './merlon';
import { alert, minutesAgo } from './records';
import { alertOn, connect, launch, proc, sha256Of } from './telemetry';

export const LINKED = 'LINKED';
export const SOON = { timeout: 10_000 };
const SHELL = proc('explorer.exe');
export const [SEEN, UNSEEN] = [proc('dropper.exe', SHELL), proc('dropper.exe', SHELL)];
export const DROPPER = sha256Of('dropper.exe');
export const INTRUSION = [
  launch(SEEN, 1),
  launch(UNSEEN, 2),
  connect(SEEN, 3, 'c2.example'),
  connect(UNSEEN, 4, 'c2.example'),
  alertOn(SEEN, 5, { id: 'dropped', reason: 'A dropper ran' }),
];

export let merlon, cloud, vendor, analyst, lead;
let virusTotal;
export const lookups = [];

export const customerWith = async (records) => manage(merlon, await merlon.tenantWith(records));
export const these = (org, ...ids) => ({ criteria: { queue_id: ids.map((id) => `${org}:${id}`) } });
export const alertIn = (server, org, alertId) => server.call(getAlert, { org, params: { alertId } });
export const statusIn = async (server, org, id) => (await alertIn(server, org, id)).workflow.status;
export const notesIn = async (server, org, alertId) =>
  (await server.call(listAlertNotes, { org, params: { alertId } })).results.map(({ note }) => note);
export const CLOSING = { type: 'DETERMINE_AND_CLOSE', determination: 'UNLIKELY_THREAT' };

export async function raiseAtVendor(members) {
  const record = alert({ backend_timestamp: minutesAgo(0), ...members });
  await cloud.import(LINKED, [record]);
  // Linking again has the mirror read at once.
  await merlon.link(LINKED, vendor);
  await expect.poll(() => analyst.find({ id: [record.id] }), SOON).toHaveLength(1);
  return record.id;
}

/** It ends the analyst's earlier session, and gives the new one. */
export async function signAnalystIn() {
  const session = await demoSession(merlon, ANALYST);
  analyst = teamOf(merlon, session);
  return session;
}

beforeAll(async () => {
  virusTotal = await listen(({ url, headers }, response) => {
    lookups.push({ url, key: headers['x-apikey'] });
    const last_analysis_stats = { malicious: 41, suspicious: 1, undetected: 28, timeout: 3 };
    if (url.endsWith(DROPPER)) return sendJson(response, { data: { attributes: { last_analysis_stats } } });
    sendJson(response, {}, url.endsWith(sha256Of('limited')) ? 429 : 404);
  });
  const env = { MERLON_VIRUSTOTAL_KEY: 'stand-in-key', MERLON_VIRUSTOTAL_URL: virusTotal.url };
  [merlon, cloud] = await Promise.all([Merlon.start({ seeded: true, mirrors: true, env }), Merlon.start()]);
  await cloud.import(LINKED, INTRUSION);
  vendor = await linkCustomer(merlon, cloud, LINKED);
  await signAnalystIn();
  lead = teamOf(merlon, await demoSession(merlon, LEAD));
  await vi.waitUntil(async () => (await analyst.find({ customer: [LINKED] })).length > 0, SOON);
});
beforeEach(() => void Object.assign(vendor, { fault: undefined, faultyPaths: /./ }));
afterAll(async () => {
  await Promise.all([merlon.remove(), cloud.remove()]);
  vendor.close();
  virusTotal.close();
});
