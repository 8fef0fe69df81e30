import type { Label } from '../labels';
import type { FacetConfig } from '../search/config';
import { fileName, readable, visible } from '../text';
import type { TelemetryWords } from './messages';

/** How a telemetry field and its values are named, in facets, chips and groups. */
export function facetOf(field: string, t: TelemetryWords, label: Label): FacetConfig {
  const ofFile = (path: string): string => visible(fileName(path));
  const known: Record<string, [name: string, labelOf?: Label]> = {
    process_name: [t.process, ofFile],
    parent_name: [t.parent, ofFile],
    process_cmdline: [t.commandLine],
    process_effective_reputation: [t.reputation, label],
    process_username: [t.user],
    process_publisher: [t.signedBy],
    process_publisher_state: [t.signature, label],
    device_name: [t.device],
    device_os: [t.os, label],
    ttp: [t.behaviours, label],
    observation_type: [t.type, label],
    event_type: [t.type, label],
    sensor_action: [t.outcome, label],
    attack_tactic: [t.tactic, label],
    auth_event_action: [t.action, label],
    windows_event_id: [t.windowsEvent],
    auth_logon_type: [t.logonType, (type) => label(`logon_${type}`)],
    auth_username: [t.account],
    auth_domain_name: [t.domain],
    auth_remote_device: [t.fromDevice],
    netconn_domain: [t.domain],
    netconn_ipv4: [t.remoteAddress],
    netconn_port: [t.remotePort],
    filemod_action: [t.fileAction, label],
    regmod_action: [t.registryAction, label],
    childproc_name: [label('childproc'), ofFile],
    crossproc_name: [label('crossproc'), ofFile],
  };
  const [name = readable(field), labelOf] = known[field] ?? [];
  return { field, label: name, labelOf };
}
