import { createHmac } from 'node:crypto';
import * as rules from '../../shared/api/notification-rules';
import * as notices from '../../shared/api/notifications';
import * as reports from '../../shared/api/threat-reports';
import { listen } from './listen';
import { runScript, snippetsOf } from './printed';

const rule = { name: 'Sample', inApp: true };
const recipient = { email_address: 'sample@lab.example' };
const month = '2025-03';

/** A valid body for each call that needs one. */
export function notificationBodies(org) {
  const where = { org_keys: [org] };
  return [
    [notices.countReach, { where }],
    [notices.announce, { fields: { title: 'Sample' }, where }],
    ...[rules.addAlertRule, rules.updateAlertRule].map((call) => [call, rule]),
    ...[rules.addApplianceRule, rules.updateApplianceRule].map((call) => [
      call,
      { ...rule, component: 'NSX', conditions: ['DISCONNECTED'] },
    ]),
    [rules.getNotificationHistory, { alert_id: 'none' }],
    ...[reports.addRecipient, reports.updateRecipient].map((call) => [call, recipient]),
    [reports.setReportConfiguration, { includeCompanyNameInReports: true }],
    [reports.setReportSchedule, { enabled: true, day: 1, time_zone: 'UTC' }],
    [reports.uploadTemplate, { file: new File(['Hello'], 'letter.txt') }],
    ...[reports.previewReport, reports.sendReport].map((call) => [call, { month }]),
    [reports.setCommentary, { month, text: '', version: 0 }],
    [reports.sendTestReport, { month, ...recipient }],
  ];
}

/** A webhook's receiver on loopback. It answers with `status`. */
export async function startReceiver() {
  const receiver = { requests: [], status: 200 };
  const server = await listen(({ url, headers }, response, text) => {
    receiver.requests.push({ url, headers, text, event: JSON.parse(text) });
    response.writeHead(receiver.status, { Location: '/moved' }).end('what the receiver knows');
  });
  return Object.assign(receiver, server);
}

/** By the lines that the manual prints. */
export async function isSignedWith(secret, { headers, text }) {
  const script = `${snippetsOf('notifications', 'js')[0]}\nreturn expected;`;
  return (
    headers['webhook-signature'] === (await runScript(script, { createHmac, secret, headers, rawBody: text }))
  );
}

/** The environment of a server whose clock shows this time at its start. */
export function clockAt(time) {
  const script = `const real=Date.now,shift=${time}-real();Date.now=()=>real()+shift`;
  return { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(script)}` };
}
