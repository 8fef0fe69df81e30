/** Reads Sysmon's events as the vendor's kinds of event. Those with no such kind are kept as `other`. */
import { HOUR } from '../../../shared/time/relative';
import { detailsOf, type EventRow, type Subject } from '../../store/telemetry/event-row';
import { booleanOf, hashesOf, idOf, pathOf, timeOf, type Hashes } from '../members';
import { numberIn, rowOf, type WindowsEvent } from './windows-event';

type Reading = Partial<EventRow> & Pick<EventRow, 'event_type'>;

const OTHER_EVENTS = new Map([
  [4, 'The Sysmon service changed state'],
  [6, 'A driver was loaded'],
  [9, 'A drive was read directly'],
  [16, 'Sysmon’s configuration changed'],
  [17, 'A named pipe was created'],
  [18, 'A named pipe was connected to'],
  [19, 'A WMI event filter changed'],
  [20, 'A WMI event consumer changed'],
  [21, 'A WMI consumer was bound to a filter'],
  [24, 'The clipboard changed'],
  [25, 'A process’s image was tampered with'],
  [255, 'Sysmon reported an error'],
]);

const FILE_ACTIONS = new Map([
  [2, 'ACTION_FILE_SET_CREATION_TIME'],
  [11, 'ACTION_FILE_CREATE'],
  [15, 'ACTION_FILE_CREATE_STREAM'],
  [23, 'ACTION_FILE_DELETE'],
  [26, 'ACTION_FILE_DELETE'],
  [27, 'ACTION_FILE_CREATE'],
  [28, 'ACTION_FILE_DELETE'],
  [29, 'ACTION_FILE_CREATE'],
]);
const BLOCKING_EVENTS = [27, 28];

const REGISTRY_ACTIONS = new Map([
  ['CreateKey', 'ACTION_CREATE_KEY'],
  ['DeleteKey', 'ACTION_DELETE_KEY'],
  ['DeleteValue', 'ACTION_DELETE_VALUE'],
  ['SetValue', 'ACTION_WRITE_VALUE'],
  ['13', 'ACTION_WRITE_VALUE'],
  ['14', 'ACTION_RENAME_KEY'],
]);

/** `SHA1=…,MD5=…,IMPHASH=…`, in any subset. An import hash is as long as an MD5, but is not one. */
function hashesIn(event: WindowsEvent): Hashes {
  const text = event.get('Hashes') ?? event.get('Hash') ?? '';
  return hashesOf([...text.matchAll(/\b(?:SHA1|MD5|SHA256)=(\w+)/gi)].map(([, hash]) => hash));
}

function processIn(event: WindowsEvent, prefix = ''): Subject {
  const guid = idOf(event.get(`${prefix}ProcessGuid`)?.replace(/[{}]/g, ''), `${prefix}ProcessGuid`);
  return {
    guid: guid && /[^0-]/.test(guid) ? guid.toLowerCase() : undefined,
    pid: numberIn(event, `${prefix}ProcessId`),
    name: pathOf(event.get(`${prefix}Image`)?.replace('<unknown process>', '')),
    cmdline: event.get(`${prefix}CommandLine`),
    username: event.get(`${prefix}User`),
  };
}

function fileIn(event: WindowsEvent): Subject {
  const isSigned = booleanOf(event.get('Signed'));
  const isValid = event.get('SignatureStatus') === 'Valid';
  const flags = !isSigned ? ['NOT_SIGNED'] : isValid ? ['SIGNED', 'VERIFIED'] : ['SIGNED'];
  return {
    ...hashesIn(event),
    company_name: event.get('Company'),
    product_name: event.get('Product'),
    product_version: event.get('FileVersion'),
    file_description: event.get('Description'),
    original_filename: event.get('OriginalFileName'),
    publisher: event.get('Signature'),
    publisher_state:
      isSigned === undefined ? undefined : flags.map((flag) => `FILE_SIGNATURE_STATE_${flag}`).join(' | '),
  };
}

function creation(event: WindowsEvent): Reading {
  const integrity_level = event.get('IntegrityLevel')?.toUpperCase();
  return {
    event_type: 'childproc',
    event_action: 'ACTION_CREATE_PROCESS',
    process: processIn(event, 'Parent'),
    target: { ...processIn(event), ...fileIn(event), integrity_level },
    details: detailsOf({ childproc_working_directory: event.get('CurrentDirectory') }),
  };
}

function connection(event: WindowsEvent): Reading {
  const isInbound = booleanOf(event.get('Initiated')) === false;
  const [local, remote] = isInbound ? ['Destination', 'Source'] : ['Source', 'Destination'];
  const protocol = event.get('Protocol');
  return {
    event_type: 'netconn',
    event_action: 'ACTION_CONNECTION_CREATE',
    netconn_inbound: isInbound,
    netconn_protocol: protocol && `PROTO_${protocol.toUpperCase()}`,
    netconn_domain: event.get(`${remote}Hostname`),
    remote_ip: event.get(`${remote}Ip`),
    remote_port: numberIn(event, `${remote}Port`),
    local_ip: event.get(`${local}Ip`),
    local_port: numberIn(event, `${local}Port`),
  };
}

function intrusion(event: WindowsEvent): Reading {
  const access = numberIn(event, 'GrantedAccess');
  return {
    event_type: 'crossproc',
    event_action: event.id === 8 ? 'ACTION_CREATE_REMOTE_THREAD' : 'ACTION_OPEN_PROCESS_HANDLE',
    process: processIn(event, 'Source'),
    target: processIn(event, 'Target'),
    details: detailsOf({
      crossproc_access: access === undefined ? undefined : `0x${access.toString(16)}`,
      crossproc_call_trace: event.get('CallTrace'),
      crossproc_api: event.get('StartFunction'),
    }),
  };
}

function registryChange(event: WindowsEvent): Reading {
  return {
    event_type: 'regmod',
    // NXLog overwrites `EventType` with its own word.
    event_action:
      REGISTRY_ACTIONS.get(event.get('EventType') ?? '') ?? REGISTRY_ACTIONS.get(String(event.id)),
    target: { name: pathOf(event.get('TargetObject')) },
    details: detailsOf({ regmod_value: event.get('Details') ?? event.get('NewName') }),
  };
}

function readingOf(event: WindowsEvent): Reading {
  const { id } = event;
  if (id === 1) return creation(event);
  if (id === 3) return connection(event);
  if (id === 5) return { event_type: 'procend', process: { ...processIn(event), terminated: true } };
  if (id === 8 || id === 10) return intrusion(event);
  if (id >= 12 && id <= 14) return registryChange(event);
  if (id === 7) {
    const target = { name: pathOf(event.get('ImageLoaded')), ...fileIn(event) };
    return { event_type: 'modload', event_action: 'ACTION_LOAD_MODULE', target };
  }
  if (id === 22) {
    const details = detailsOf({ dns_answers: event.get('QueryResults') });
    return { event_type: 'dns', netconn_domain: event.get('QueryName'), details };
  }
  if (FILE_ACTIONS.has(id)) {
    return {
      event_type: 'filemod',
      event_action: FILE_ACTIONS.get(id),
      sensor_action: BLOCKING_EVENTS.includes(id) ? 'DENY' : undefined,
      target: { name: pathOf(event.get('TargetFilename')), ...hashesIn(event) },
    };
  }
  return {
    event_type: 'other',
    event_description: OTHER_EVENTS.get(id) ?? `Sysmon event ${id}`,
    details: detailsOf({ windows_event_data: { ...event.data, Message: undefined } }),
  };
}

export function sysmonEvent(event: WindowsEvent, zone: string): EventRow {
  const own = timeOf(event.get('UtcTime'), 'UtcTime') ?? event.time(zone).time;
  // Sysmon's clock for network events can be months out on a machine that sleeps. The log's own is then taken.
  const { loggedAt = own } = event;
  const time = event.id === 3 && Math.abs(loggedAt - own) > HOUR ? loggedAt : own;
  const reading = readingOf(event);
  return { ...rowOf(event, reading.event_type, time, [own]), process: processIn(event), ...reading };
}
