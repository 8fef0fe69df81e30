import { stringify } from 'csv-stringify/sync';
import { readActivity, type WireActivity } from '../../../shared/api/activity';
import { listOf, textOf } from '../../../shared/api/alert';
import { exportEvents, type EventExportBody, type SearchType } from '../../../shared/api/investigate';
import { MAX_SEARCH_DEPTH } from '../../../shared/api/search';
import { answer, type Handler } from '../../gateway/exchange';
import { TelemetrySearch } from '../../store/telemetry/search';
import { eventsOf } from './process-calls';
import { scopeOf } from './scope';

const PROCESS = `device_id device_name process_guid process_name process_pid process_cmdline process_username
  process_sha256 process_md5 process_effective_reputation parent_guid parent_name`;
const ACTION = `event_type event_action event_description childproc_name childproc_cmdline childproc_sha256
  crossproc_name filemod_name filemod_sha256 modload_name modload_sha256 regmod_name regmod_value scriptload_name
  netconn_domain netconn_ipv4 netconn_port netconn_local_ipv4 netconn_local_port netconn_inbound sensor_action
  alert_id ttp`;
const LOGON = `windows_event_id auth_event_action auth_username auth_domain_name auth_logon_type auth_remote_device
  auth_remote_ipv4 auth_failure_status`;

const COLUMNS: Record<EventExportBody['api_resource'] | 'FILES', string> = {
  PROCESSES: `device_timestamp process_start_time ${PROCESS} parent_cmdline process_publisher process_placeholder
    childproc_count crossproc_count filemod_count modload_count netconn_count regmod_count alert_id ttp`,
  FILES: `process_sha256 process_md5 process_name process_publisher process_effective_reputation process_count
    device_count device_timestamp`,
  OBSERVATIONS: `device_timestamp observation_id observation_type ${PROCESS} ${ACTION} attack_tactic`,
  AUTH_EVENTS: `device_timestamp event_id ${LOGON} device_id device_name process_name`,
  UNIFIED: `device_timestamp event_id ${PROCESS} ${ACTION} ${LOGON}`,
  PROCESS_EVENTS: `event_timestamp event_guid process_guid ${ACTION}`,
};

const ROWS_AT_ONCE = 1000;

/** The tidy form has one spelling for each member, and dotted addresses. Lists are written whole. */
function cellsOf(wire: WireActivity, columns: string[]): string[] {
  const tidy: Record<string, unknown> = { ...readActivity(wire) };
  return columns.map((column) => {
    return Array.isArray(wire[column]) ? listOf(wire[column]).join(', ') : (textOf(tidy[column]) ?? '');
  });
}

export const eventExportHandlers: Handler[] = [
  answer(exportEvents, async (exchange) => {
    const { core, tenant, body } = exchange;
    const { api_resource: resource, query } = body;
    const scope = scopeOf(exchange);
    const search =
      resource === 'PROCESS_EVENTS'
        ? eventsOf(scope, body.process_guid ?? '', query)
        : new TelemetrySearch(scope, resource.toLowerCase() as SearchType, query);
    const columns = COLUMNS[query.collapse_field?.length ? 'FILES' : resource].split(/\s+/);
    const total = Math.min(await search.count(), query.rows ?? MAX_SEARCH_DEPTH);
    const job = await core.localJobs.startFile(
      tenant.key,
      'event_export',
      total,
      async function* (onProgress) {
        yield stringify([columns]);
        // One query, so that an import meanwhile cannot move a row from one part of the file to another.
        const rows = await search.rows({ start: 0, rows: total });
        for (let start = 0; start < rows.length; start += ROWS_AT_ONCE) {
          const some = rows.slice(start, start + ROWS_AT_ONCE).map((row) => cellsOf(row, columns));
          yield stringify(some, { quoted: true, quoted_empty: true });
          onProgress(start + some.length);
        }
      },
    );
    return { ...job, hasFile: undefined };
  }),
];
