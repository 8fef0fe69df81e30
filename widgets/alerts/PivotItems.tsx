/** What this area adds to the value menus of devices and hashes, in whichever widget they appear. */
import { useContext, type ReactNode } from 'react';
import { alertQueryForHash } from '../../shared/search/destinations';
import { useMessages } from '../../shared/ui/catalogue';
import { MenuItem } from '../../shared/ui/Menu';
import { ALL_TIME, type SearchState } from '../../shared/search/state';
import { useTenant } from '../../shared/ui/tenant';
import { alertMessages } from './messages';
import { AlertsContext } from './store';

function ShowAlerts({ label, search }: { label: string; search: Partial<SearchState> }): ReactNode {
  const here = useContext(AlertsContext);
  const { navigate } = useTenant();
  const state = { query: '', criteria: {}, exclusions: {}, time_range: ALL_TIME, ...search };
  return (
    <MenuItem onSelect={() => (here ? here.search.drillDown(state) : navigate({ page: 'alerts', state }))}>
      {label}
    </MenuItem>
  );
}

export function DeviceAlertsItem({ deviceId }: { deviceId: string }): ReactNode {
  return (
    <ShowAlerts
      label={useMessages(alertMessages).deviceAlerts}
      search={{ criteria: { device_id: [deviceId] } }}
    />
  );
}

export function HashAlertsItem({ hash }: { hash: string }): ReactNode {
  const query = alertQueryForHash(hash);
  return <ShowAlerts label={useMessages(alertMessages).hashAlerts} search={{ query }} />;
}
