import type { Call } from '../../shared/api/call';
import * as api from '../../shared/api/compliance';
import { defineWidget, type About } from '../../shared/element/widget';
import type { ComplianceProps } from './Compliance';

export const complianceWidget = defineWidget<ComplianceProps>({
  name: 'compliance',
  props: { query: 'string', scope: 'string', state: 'property' },
  events: ['ready', 'error', 'select', 'state', 'action', 'navigate'],
  load: async () => (await import('./Compliance')).Compliance,
  contributes: [],
});

export const about: About = {
  summary: 'Benchmark sets, their rules, and the results by device and by rule.',
  props: { scope: '`sets`, `devices`, `results` or `rules`. The last three may end in `/` and a set’s id.' },
};

/** All that an embed token for this widget may call. */
export function calls(): Call[] {
  return [
    api.searchBenchmarkSets,
    api.cloneBenchmarkSet,
    api.actOnBenchmarkSet,
    api.listSections,
    api.searchBenchmarkRules,
    api.getBenchmarkRule,
    api.switchBenchmarkRules,
    api.searchDeviceResults,
    api.searchRuleResults,
    api.searchRulesOnDevice,
    api.searchDevicesOnRule,
    api.actOnAssessedDevices,
    api.listBundleUpdates,
    api.diffBundle,
    api.acknowledgeBundle,
    api.getScanSettings,
    api.setScanSettings,
    api.summarizeCompliance,
    api.exportDeviceResults,
    api.exportRuleResults,
  ];
}
