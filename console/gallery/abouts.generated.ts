// Written by `npm run generate`.
import type { About } from '../../shared/element/widget';

export const ABOUTS: Record<string, About> = {
  alerts: {
    summary: 'Search, triage and close alerts.',
  },
  binary: {
    summary: 'All that a tenant knows of one file.',
    props: {
      hash: 'A SHA-256, SHA-1 or MD5.',
    },
  },
  investigate: {
    summary: 'Search processes, observations, auth events and files.',
    props: {
      scope: '`processes`, `observations`, `auth_events`, `unified` or `files`.',
    },
  },
  'process-analysis': {
    summary: 'One process in its tree, with its events.',
    props: {
      processGuid: 'The process to start from.',
    },
  },
  triage: {
    summary: 'One alert and its evidence. Its notes and actions need `alerts` in the token too.',
    props: {
      alertId: 'The alert’s id.',
    },
  },
  incidents: {
    summary:
      'Alerts that belong together, with the reasons, a timeline and hand-over. With it in the token, an alert shows its incident.',
  },
  'threat-tracer': {
    summary:
      'Graphs of alerts, processes, files and addresses, grown by searches. With it in the token, any value can be added to a graph.',
    props: {
      graphId: 'The graph to open. Without it, the graphs are listed.',
    },
  },
  import: {
    summary: 'Import archives and event logs into a local tenant. It needs an administrator’s key.',
  },
  hash: {
    summary: 'The verdict on a hash, and where it was seen.',
    props: {
      hash: 'A SHA-256, SHA-1 or MD5.',
      orgs: 'Further tenants to ask, each with a token of its own.',
    },
  },
  sandbox: {
    summary:
      'Files that were run in the sandbox, and their reports. With it in the token, a file’s details show its verdict.',
  },
  reputation: {
    summary: 'Bans and approvals. With it in the token, alerts, trees and files offer Ban and Approve.',
  },
  recommendations: {
    summary: 'Proposed approvals and policy rules, to accept or reject.',
    props: {
      scope: '`new`, `accepted` or `rejected`.',
    },
  },
  watchlists: {
    summary:
      'Watchlists, reports and feeds. With it in the token, a search can become a report, and an alert can silence its own.',
    props: {
      scope: '`watchlists`, `reports` or `feeds`.',
    },
  },
  policies: {
    summary:
      'Policies, their rank and their editor. With it in the token, an alert shows the rule behind it.',
    props: {
      policyId: 'The policy to open. Without it, the list shows.',
      tab: 'The editor’s tab: `general`, `prevention`, `core`, `firewall`, `sensor`, `scan` or `data`.',
    },
  },
  'rule-groups': {
    summary: 'Rules that policies share, and what each policy does with them.',
    props: {
      groupId: 'The group to open. Without it or a policy, the list shows.',
      policyId: 'The policy whose groups to show.',
    },
  },
  forwarders: {
    summary: 'The forwarders that write alerts and events to cloud storage, with their filters and health.',
    props: {},
  },
  gateways: {
    summary: 'The sensor gateways, with their certificates, firmware upgrades and log jobs.',
    props: {},
  },
  'public-cloud': {
    summary:
      'The AWS, Azure and Google Cloud accounts whose machines are listed, and the ways to onboard more.',
    props: {},
  },
  'general-settings': {
    summary:
      'What counts as on site, the addresses that raise no intrusion alert, and the Windows compatibility key.',
    props: {},
  },
  'asset-groups': {
    summary:
      'Groups of devices, and the policies they give. With it in the token, the inventory adds to groups.',
    props: {
      groupId: 'The group to open. Without it, the list shows.',
    },
  },
  inventory: {
    summary: 'Devices, and machines without a sensor.',
    props: {
      view: '`all`, or the rest of an inventory address, such as `aws/not-enabled`.',
    },
  },
  device: {
    summary: 'One device. Its actions need `device-actions` in the token too.',
    props: {
      deviceId: 'The device’s id. It wins over the name.',
      deviceName: 'With or without its domain.',
    },
  },
  'device-actions': {
    summary: 'Act on devices. With it in the token, every widget that shows a device offers actions on it.',
    props: {
      deviceIds: 'Up to 100, with commas or spaces between.',
    },
  },
  sensors: {
    summary:
      'Update jobs, kits, company codes, invitations and automatic clean-up. It adds Maintenance beside devices.',
    props: {
      view: '`updates`, `install`, `invitations` or `settings`.',
      jobId: 'Follows the sensors of one update job.',
    },
  },
  'sensor-groups': {
    summary:
      'The ordered groups that give devices a policy and a sensor version, on a tenant without asset groups.',
    props: {},
  },
  'live-response': {
    summary:
      'A terminal on one device, with its files and processes. The token must name `live-response` in its actions.',
    props: {
      deviceId: 'Without it, the person chooses a device.',
    },
  },
  'live-query': {
    summary: 'Asks devices a question in SQL, once or on a schedule, and shows their answers.',
    props: {
      view: '`new`, `recommended`, `history`, `schedules` or `run`.',
      runId: 'The run to show or, in `new`, to copy.',
      scheduleId: 'The schedule to edit or, in `history`, whose runs to list.',
      recommendedId: 'The recommended query that `new` starts from.',
      deviceId: 'The device that `new` starts with.',
    },
  },
  inbox: {
    summary: 'Requests to devices, and how far each has come.',
  },
  'device-control': {
    summary:
      'USB drives, their approvals, and blocking by policy. With it in the token, a USB alert offers Approve.',
    props: {
      scope: '`inventory`, `approvals` or `blocking`.',
    },
  },
  vulnerabilities: {
    summary:
      'Vulnerabilities, and the products and devices that have them. With it in the token, a device shows its own.',
    props: {
      scope: '`cves`, `products`, `assets` or `cloud`.',
    },
  },
  compliance: {
    summary: 'Benchmark sets, their rules, and the results by device and by rule.',
    props: {
      scope: '`sets`, `devices`, `results` or `rules`. The last three may end in `/` and a set’s id.',
    },
  },
  dashboard: {
    summary: 'Tiles that each person arranges.',
  },
  tile: {
    summary: 'One tile of the dashboard.',
    props: {
      kind: 'Which tile, such as `alert-counts`, `alert-trend` or `endpoint-health`.',
      search: 'For the kind `search`: a saved search’s id or name.',
      query: 'Narrows the alerts that it counts.',
      minimumSeverity: 'From 1 to 10.',
    },
    example: {
      kind: 'alert-counts',
    },
  },
  mssp: {
    summary: 'An MSSP’s tenants: the overview, the customer table and a hash search over them.',
    props: {
      view: '`overview`, `customers` or `hash`.',
    },
  },
  'support-orgs': {
    summary:
      'A tenant’s own organisation record. In the console, the operator runs every organisation from it.',
    props: {},
  },
  entitlements: {
    summary: 'The products that a tenant is entitled to, and the features that they open.',
    props: {
      view: '`overview` or `catalogue`.',
    },
  },
  'mdr-queue': {
    summary: 'The managed-detection team’s alerts, across all of its customers.',
  },
  'mdr-suppressions': {
    summary: 'Rules that close the team’s expected alerts as they arrive.',
  },
  'mdr-hunts': {
    summary: 'Hunts for one indicator across the team’s customers.',
  },
  users: {
    summary: 'People and their access. It needs an administrator’s key.',
  },
  roles: {
    summary: 'Roles and their permissions. It needs an administrator’s key.',
  },
  sso: {
    summary: 'Single sign-on. It needs an administrator’s key.',
  },
  connectors: {
    summary: 'API keys and appliances. It needs an administrator’s key.',
  },
  'audit-log': {
    summary: 'Who changed what. It needs an administrator’s key.',
  },
  branding: {
    summary: 'The editor of a tenant’s brand. It needs an administrator’s key.',
  },
  report: {
    summary: 'A branded report for a period, against the one before, that prints alone.',
    props: {
      period:
        'A name such as `last-month` or `last-14-days`, a month such as `2026-03`, or two days joined by `..`.',
    },
  },
  'mdr-reporting': {
    summary: 'The monthly report by mail: its preview, commentary, recipients, template and delivery log.',
  },
  notifications: {
    summary:
      'Notification rules, announcements and the delivery log. It needs an administrator’s key. With it in the token, an alert shows who was told of it.',
    props: {
      view: '`centre` shows the signed-in person’s own notices, and so works only in the console.',
    },
  },
};
