import { WORKFLOW_STATUSES } from '../../shared/api/alert';
import type { FacetConfig } from '../../shared/ui/search/config';
import { fileName, shortHash, visible } from '../../shared/ui/text';
import type { Label } from '../../shared/ui/labels';
import type { AlertWords } from './messages';

export function alertFacets(t: AlertWords, labelOf: Label): FacetConfig[] {
  return [
    { field: 'workflow_status', label: t.status, labelOf, fixed: [...WORKFLOW_STATUSES] },
    { field: 'severity', label: t.severity, isNumeric: true },
    { field: 'type', label: t.type, labelOf },
    { field: 'run_state', label: t.outcome, labelOf },
    { field: 'process_name', label: t.process, labelOf: (path) => visible(fileName(path)) },
    { field: 'device_name', label: t.device },
    { field: 'device_policy', label: t.policy },
    { field: 'tags', label: t.tags },
    { field: 'determination_value', label: t.determination, labelOf },
    { field: 'process_effective_reputation', label: t.reputation, labelOf },
    { field: 'attack_tactic', label: t.tactic, labelOf },
    { field: 'watchlists_name', label: t.watchlist, feature: 'ENTERPRISE_EDR' },
    { field: 'k8s_workload_name', label: t.workload, feature: 'CONTAINERS' },
    { field: 'vendor_name', label: t.usbVendor, feature: 'ENDPOINT_STANDARD' },
    { field: 'threat_id', label: t.threat, labelOf: (id) => visible(shortHash(id)), isHidden: true },
    { field: 'device_id', label: t.deviceId, isHidden: true },
  ];
}
