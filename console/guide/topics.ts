/** The manual's page for each widget whose page has another name than its own. */
const TOPICS: Record<string, string> = {
  'audit-log': 'access.md#audit-log',
  binary: 'investigating.md',
  connectors: 'access.md#api-keys',
  device: 'inventory.md',
  'device-actions': 'inventory.md#actions',
  entitlements: 'organisations.md',
  hash: 'reputation.md',
  import: 'importing.md',
  inbox: 'inventory.md',
  investigate: 'investigating.md',
  'mdr-hunts': 'mdr.md',
  'mdr-queue': 'mdr.md',
  'mdr-reporting': 'reports.md',
  'mdr-suppressions': 'mdr.md',
  'process-analysis': 'investigating.md',
  report: 'reports.md',
  roles: 'access.md#roles',
  sandbox: 'investigating.md',
  sso: 'single-sign-on.md',
  'support-orgs': 'organisations.md',
  tile: 'dashboard.md',
  triage: 'investigating.md',
  users: 'access.md#users',
};

export function topicOf(widget: string): string {
  return TOPICS[widget] ?? `${widget}.md`;
}
