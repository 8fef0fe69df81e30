import type { Call } from '../../shared/api/call';
import { listPolicies } from '../../shared/api/policies';
import * as api from '../../shared/api/sensor-groups';
import { filterKits } from '../../shared/api/sensor-kits';
import { defineWidget, type About } from '../../shared/element/widget';
import type { ListProps } from '../../shared/ui/search/ListPage';

export const sensorGroupsWidget = defineWidget<ListProps>({
  name: 'sensor-groups',
  props: { query: 'string', state: 'property' },
  events: ['ready', 'error', 'select', 'state', 'action', 'navigate'],
  load: async () => (await import('./SensorGroups')).SensorGroups,
  contributes: [],
});

export const about: About = {
  summary:
    'The ordered groups that give devices a policy and a sensor version, on a tenant without asset groups.',
  props: {},
};

/** All that an embed token for this widget may call. */
export function calls(): Call[] {
  return [
    api.listSensorGroups,
    api.listOsVersions,
    api.addSensorGroup,
    api.updateSensorGroup,
    api.deleteSensorGroup,
    api.moveSensorGroup,
    api.processSensorGroups,
    filterKits,
    listPolicies,
  ];
}
