/** Simulates the vendor's cloud services for demo tenants. Each answer is worked out from the stored alerts. */
import { readAlert, type Alert } from '../../shared/api/alert';
import * as api from '../../shared/api/alert-details';
import { getAlert, searchAlerts } from '../../shared/api/alerts';
import type { Criteria } from '../../shared/api/search';
import { downloadBinaries } from '../../shared/api/binaries';
import { DAY, isoTime } from '../../shared/time/relative';
import { notFound } from '../errors';
import { answer, type Exchange, type Handler } from '../gateway/exchange';
import { Chance, hexOf } from './chance';

const PROTOCOLS: Record<string, string> = { 21: 'FTP', 80: 'HTTP', 443: 'TLS', 8080: 'HTTP' };

async function firstAlert(
  { tenant }: Exchange,
  criteria: Criteria | null | undefined,
): Promise<Alert | undefined> {
  const sort = [{ field: 'backend_timestamp', order: 'ASC' } as const];
  return (await tenant.call(searchAlerts, { body: { criteria, sort, rows: 1 } })).results.map(readAlert)[0];
}

async function networkAlert({ tenant }: Exchange, alertId: string): Promise<Alert> {
  const alert = readAlert(await tenant.call(getAlert, { params: { alertId } }));
  if (!alert.netconn_remote_ip) throw notFound('Traffic for this alert');
  return alert;
}

function protocolOf({ netconn_remote_port = '', netconn_local_port = '' }: Alert): string {
  return PROTOCOLS[netconn_remote_port] ?? PROTOCOLS[netconn_local_port] ?? 'TCP';
}

function replayOf(alert: Alert): api.ReplayStep[] {
  const isInbound = Number(alert.netconn_local_port) < Number(alert.netconn_remote_port);
  const [asks, answers] = isInbound ? (['INBOUND', 'OUTBOUND'] as const) : (['OUTBOUND', 'INBOUND'] as const);
  const host = isInbound ? alert.device_name : (alert.netconn_remote_domain ?? alert.netconn_remote_ip);
  const protocol = protocolOf(alert);
  return [
    { direction: asks, summary: `TCP connection to ${host}` },
    { direction: answers, summary: 'Connection accepted' },
    { direction: asks, summary: `${protocol} request matching “${alert.threat_name ?? alert.reason}”` },
    { direction: answers, summary: `${protocol} answer, then the connection closed` },
  ];
}

export const demoHandlers: Handler[] = [
  answer(api.getDetector, async (exchange) => {
    const alert = await firstAlert(exchange, { tms_rule_id: [exchange.params.ruleId] });
    if (!alert) throw notFound('The detector');
    return {
      detector_abstract: `Looks in ${protocolOf(alert)} traffic for the pattern “${alert.threat_name}”.`,
      detector_goal: `Raise an alert when this is seen: ${alert.reason?.toLowerCase()}.`,
      false_positives: 'Authorised scanners and security tests send the same traffic.',
      false_negatives: 'Traffic inside a tunnel that the sensor cannot read is missed.',
      threat_public_comment: null,
    };
  }),

  answer(api.searchContainers, async (exchange) => {
    const alert = await firstAlert(exchange, exchange.body.criteria);
    const workload = alert?.k8s_workload_name;
    if (!workload) return { results: [], num_found: 0 };
    const chance = new Chance(`containers ${workload}`);
    const results = [workload, 'mesh-proxy'].map((name) => ({
      name,
      image_name: `registry.example/${alert.k8s_namespace}/${name}:${chance.between(1, 4)}.${chance.between(0, 20)}`,
      image_digest: `sha256:${hexOf(`image ${name}`, 64)}`,
      start_time: isoTime(Date.parse(alert.backend_timestamp ?? '') - chance.between(1, 5) * DAY),
      privileged: false,
    }));
    return { results, num_found: results.length };
  }),

  answer(api.getNetworkDetails, async (exchange) => {
    const alert = await networkAlert(exchange, exchange.query.alert_id);
    const chance = new Chance(`traffic ${alert.id}`);
    return {
      application_protocol: protocolOf(alert),
      bytes_sent: chance.between(400, 90_000),
      bytes_received: chance.between(200, 20_000),
      duration_seconds: chance.between(1, 40),
      ja3: protocolOf(alert) === 'TLS' ? hexOf(`ja3 ${alert.process_sha256}`, 32) : undefined,
    };
  }),

  // The demo's files are only names and hashes.
  answer(downloadBinaries, ({ body }) => ({ found: [], not_found: body.sha256, error: [] })),

  answer(api.getNetworkReplay, async (exchange) => ({
    results: replayOf(await networkAlert(exchange, exchange.query.alert_id)),
  })),
];
