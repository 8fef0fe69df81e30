/** Puts processes and events into a few words. */
import type { Activity } from '../../api/activity';
import type { Label } from '../labels';
import { fileName, visible } from '../text';
import type { TelemetryWords } from './messages';

export function processNameOf({ process_name }: Activity, t: TelemetryWords): string {
  return process_name ? visible(fileName(process_name)) : t.unknownProcess;
}

export function isBlocked({ sensor_action = '' }: Activity): boolean {
  return /DENY|BLOCK|TERMINATE/.test(sensor_action);
}

export function accountOf({ auth_domain_name, auth_username }: Activity): string | undefined {
  return auth_username && [auth_domain_name, auth_username].filter(Boolean).join('\\');
}

export function peerOf({
  netconn_domain,
  netconn_ipv4,
  netconn_port,
  netconn_inbound,
}: Activity): string | undefined {
  const host = netconn_domain ?? netconn_ipv4;
  // The port that an inbound connection came from says nothing.
  if (!host || !netconn_port || netconn_inbound === 'true') return host;
  return `${host.includes(':') ? `[${host}]` : host}:${netconn_port}`;
}

function isInjection({ crossproc_action = '', event_action = '' }: Activity): boolean {
  return /THREAD|INJECT/.test(crossproc_action + event_action);
}

/** The vendor wraps the names in its descriptions in tags of its own. */
export function descriptionOf({ observation_description, event_description }: Activity): string | undefined {
  return (observation_description ?? event_description)
    ?.replace(/<\/?(share|link|accent)\b[^<>]*>/g, '')
    .trim();
}

export interface Deed {
  verb: string;
  /** What it was done to, as the record spells it. */
  object: string | undefined;
}

export function deedOf(event: Activity, t: TelemetryWords, label: Label): Deed {
  const deed = (verb: string, object?: string): Deed => ({ verb, object });
  const action = event.filemod_action ?? event.regmod_action ?? event.event_action ?? '';
  const isDeletion = action.includes('DELETE');
  if (event.auth_event_action) return deed(label(event.auth_event_action), accountOf(event));
  switch (event.event_type) {
    case 'childproc':
      return deed(t.did_childproc, event.childproc_cmdline ?? event.childproc_name);
    case 'crossproc':
    case 'apicall': {
      const verb = isInjection(event) ? t.did_injected : t.did_crossproc;
      return deed(
        event.crossproc_target === 'false' ? t.did_targeted : verb,
        event.crossproc_name ?? event.crossproc_api,
      );
    }
    case 'filemod':
      return deed(isDeletion ? t.did_deleted : t.did_filemod, event.filemod_name);
    case 'regmod':
      return deed(isDeletion ? t.did_deleted : t.did_regmod, event.regmod_name);
    case 'modload':
      return deed(t.did_modload, event.modload_name);
    case 'scriptload':
    case 'fileless_scriptload':
      return deed(t.did_scriptload, event.scriptload_name ?? event.fileless_scriptload_cmdline);
    case 'netconn':
      return deed(event.netconn_inbound === 'true' ? t.did_inbound : t.did_outbound, peerOf(event));
    case 'dns':
      return deed(t.did_dns, event.netconn_domain);
    case 'procend':
    case 'procstart':
      return deed(t[`did_${event.event_type}`]);
    default:
      return deed(descriptionOf(event) ?? label(event.event_type ?? event.observation_type ?? 'other'));
  }
}

/** An observation's own words, or else what was done. */
export function eventTitleOf(event: Activity, t: TelemetryWords, label: Label): string {
  const { verb, object } = deedOf(event, t, label);
  return visible(descriptionOf(event) || `${verb} ${object ?? ''}`.trim());
}

export function eventIdOf(event: Activity): string {
  return event.observation_id ?? event.event_id ?? event.event_guid ?? JSON.stringify(event.wire);
}
