/** The events that an alert was raised on. */
import { listOf, type WireAlert } from '../../shared/api/alert';
import { SECOND } from '../../shared/time/relative';
import type { Occurrence } from './alert-record';
import type { Recorder } from './event-record';
import { BROWSER, LSASS } from './lineage';
import { loadLibraries } from './routines';

const SHARED_FILES = ['budget-2026.xlsx', 'rota.docx', 'suppliers.xlsx', 'audit-notes.docx', 'scan-0042.pdf'];
const SHARES = ['finance', 'hr', 'wards', 'estates'];

export function recordAlertEvents(recorder: Recorder, occurrence: Occurrence, alert: WireAlert): void {
  const { chain, detection } = occurrence;
  if (!chain || chain.process.isBlocked) return;
  const { process, child } = chain;
  const { machine } = recorder;
  const time = Date.parse(String(alert.last_event_timestamp));
  const signs = `${listOf(alert.ttps).join()} ${detection.attack?.join()}`;
  // The sensor's analytics name their alert in the events behind it, which makes those its observations.
  const evidence = alert.type === 'CB_ANALYTICS' ? { alert_id: alert.id, event_origin: 'NGAV' } : {};
  const outcome = { ...evidence, sensor_action: detection.blocked ? 'ACTION_DENY' : 'ACTION_ALLOW' };
  const isWindows = machine.device.os === 'WINDOWS';

  if (process.start > time - 100 * SECOND) loadLibraries(recorder, process, 2);
  const [, domain] =
    /https?:\/\/([\w.-]+)/.exec(`${process.commandLine} ${decoded(process.commandLine)}`) ?? [];
  if (detection.connection) {
    const ports = { local_port: alert.netconn_local_port, remote_port: alert.netconn_remote_port };
    recorder.connect(process, time, detection.connection, { ...outcome, ...ports });
  } else if (domain) {
    const address = domain.includes('invoices') ? '203.0.113.66' : `203.0.113.${10 + (domain.length % 30)}`;
    recorder.connect(process, process.start + SECOND, { domain, address, port: 443 }, outcome);
  }
  if (child && !child.program.publisher && !child.path.startsWith('/usr/')) {
    recorder.write(process, child.start - SECOND, child.program, evidence);
  }
  if (!isWindows) return;
  if (/RAM_SCRAPING|READ_SECURITY_DATA|DUMP_PROCESS|T1003/.test(signs)) {
    recorder.open(process, time, machine.running(LSASS, time), 'ACTION_OPEN_PROCESS_HANDLE', outcome);
  }
  if (/INJECT_CODE|T1055/.test(signs)) {
    recorder.open(process, time, machine.running(BROWSER, time), 'ACTION_CREATE_REMOTE_THREAD', outcome);
  }
  if (/PERSIST|MODIFY_SERVICE|TA0003/.test(signs)) {
    recorder.setKey(
      process,
      time,
      'machine\\software\\microsoft\\windows\\currentversion\\run\\updater',
      outcome,
    );
  }
  if (signs.includes('DATA_TO_ENCRYPTION')) {
    const files = SHARES.flatMap((share) =>
      SHARED_FILES.map((name) => `d:\\shares\\${share}\\${name}.locked`),
    );
    for (const [index, file] of files.entries()) {
      recorder.write(
        process,
        time - (files.length - 1 - index) * 150,
        file,
        index === files.length - 1 ? outcome : {},
      );
    }
  }
}

/** The script inside `-enc`, with its pieces of text joined. */
function decoded(commandLine: string): string {
  const [, encoded = ''] = /-enc\w* (\S+)/i.exec(commandLine) ?? [];
  return Buffer.from(encoded, 'base64').toString('utf16le').replaceAll("'+'", '');
}
