import { useEffect, type ReactNode } from 'react';
import { navigate } from 'wouter/use-browser-location';
import { findSwitchable } from '../../shared/api/mssp';
import type { TenantSummary } from '../../shared/api/tenants';
import { clause } from '../../shared/query/escape';
import { defineMessages, fill, useMessages } from '../../shared/ui/catalogue';
import { Dialog } from '../../shared/ui/Dialog';
import { matching, Picker, type Pickable } from '../../shared/ui/Picker';
import { consoleAddress, type Destination } from '../../shared/search/address';
import { hashIn } from '../../shared/hashes/indicators';
import { toBinary, toHash, toProcessTree, toSearch } from '../../shared/search/destinations';
import { ALL_TIME } from '../../shared/search/state';
import { useRequest } from '../../shared/ui/request';
import { shortHash } from '../../shared/ui/text';
import type { Area } from '../areas';
import { consoleMessages } from '../messages';
import { clientFor, reloadTenants } from '../session';
import { PaletteVerdict } from './PaletteVerdict';

const messages = defineMessages('palette', {
  title: 'Go to',
  page: 'Page',

  search: 'Search',
  alert: fill('Open alert {text}'),
  lookUp: fill('Look up {text} in every tenant'),
  hash: fill('Alerts with the hash {text}'),
  device: fill('Alerts on the device {text}'),
  openDevice: fill('Open the device {text}'),
  file: fill('Details of the file {text}'),
  tree: fill('The tree of the process {text}'),
  processes: fill('Processes that mention {text}'),
  anything: fill('Alerts that mention {text}'),
});

function tenantItems(tenants: TenantSummary[], pick: (tenant: TenantSummary) => void): Pickable[] {
  return tenants.map((tenant) => ({
    key: tenant.org_key,
    label: tenant.name,
    hint: tenant.org_key,
    pick: () => pick(tenant),
  }));
}

interface TenantPickerProps {
  tenants: TenantSummary[];
  onPick: (tenant: TenantSummary) => void;
  onDone: () => void;
}

export function TenantPicker({ tenants, onPick, onDone }: TenantPickerProps): ReactNode {
  // A tenant may have been linked, delegated or granted since the console started.
  const current = useRequest([], (signal) => clientFor().call(findSwitchable, { query: {} }, signal)).data;
  const isOutOfDate =
    current &&
    (current.numHits !== tenants.length ||
      current.organizations.some(({ org_key }) => !tenants.some((known) => known.org_key === org_key)));
  useEffect(() => {
    if (isOutOfDate) reloadTenants();
  }, [isOutOfDate]);
  const items = tenantItems(tenants, (tenant) => {
    onDone();
    onPick(tenant);
  });
  return (
    <Picker label={useMessages(consoleMessages).findTenant} itemsFor={(typed) => matching(items, typed)} />
  );
}

interface Props {
  tenants: TenantSummary[];
  tenant: TenantSummary | undefined;
  areas: Area[];
  onSwitch: (tenant: TenantSummary) => void;
  onClose: () => void;
}

export function Palette({ tenants, tenant, areas, onSwitch, onClose }: Props): ReactNode {
  const t = useMessages(messages);
  const words = useMessages(consoleMessages);
  const go = (page: string, state?: object): void =>
    navigate(consoleAddress({ page, state }, tenant?.org_key ?? ''));

  function elsewhere(
    label: string,
    destination: Destination,
    area: 'investigate' | 'inventory' = 'investigate',
  ): Pickable[] {
    const pick = (): void => navigate(consoleAddress(destination, tenant?.org_key ?? ''));
    return areas.some(({ page }) => page === area) ? [{ key: label, label, hint: words[area], pick }] : [];
  }

  function searches(text: string): Pickable[] {
    if (!text || !areas.some(({ page }) => page === 'alerts')) return [];
    const item = (label: string, query: string, open?: string): Pickable => {
      return {
        key: query,
        label,
        hint: t.search,
        pick: () => go('alerts', { query, open, time_range: ALL_TIME }),
      };
    };
    if (/^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i.test(text))
      // Sysmon's process GUIDs look the same.
      return [
        item(t.alert({ text }), clause('id', text), text.toLowerCase()),
        ...elsewhere(t.tree({ text }), toProcessTree(text.toLowerCase())),
      ];
    if (/^[^-\s]+(-[\da-f]{8}){3}-[\da-f]+$/i.test(text))
      return elsewhere(t.tree({ text }), toProcessTree(text));
    const hash = hashIn(text);
    if (hash) {
      const short = { text: shortHash(hash) };
      // Alerts carry no SHA-1.
      const alerts = hash.length === 40 ? [] : [item(t.hash(short), hash)];
      return [
        ...alerts,
        ...elsewhere(t.file(short), toBinary(hash)),
        ...elsewhere(t.lookUp(short), toHash(hash)),
      ];
    }
    return [
      item(t.device({ text }), clause('device_name', text)),
      ...elsewhere(t.openDevice({ text }), { page: 'device', params: { name: text } }, 'inventory'),
      item(t.anything({ text }), clause(undefined, text)),
      ...elsewhere(t.processes({ text }), toSearch(clause(undefined, text))),
    ];
  }

  function itemsFor(typed: string): Pickable[] {
    const pages = areas.map(({ page, label }) => ({
      key: `/${page}`,
      label: words[label],
      hint: t.page,
      pick: () => go(page),
    }));
    const others = tenantItems(
      tenants.filter((other) => other !== tenant),
      onSwitch,
    );
    return [...matching([...pages, ...others], typed.trim()), ...searches(typed.trim())].map((item) => ({
      ...item,
      pick() {
        onClose();
        item.pick();
      },
    }));
  }

  return (
    <Dialog title={t.title} width={560} onClose={onClose}>
      <Picker
        label={words.palette}
        itemsFor={itemsFor}
        noteFor={(typed) => {
          const hash = hashIn(typed.trim());
          return hash && tenant && <PaletteVerdict {...{ hash, tenant }} />;
        }}
      />
    </Dialog>
  );
}
