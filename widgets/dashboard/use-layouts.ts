import { useState } from 'react';
import * as api from '../../shared/api/dashboard';
import { getPublishedLayout } from '../../shared/api/published-layouts';
import type { MerlonError } from '../../shared/client/errors';
import { useMessages } from '../../shared/ui/catalogue';
import { useRequest } from '../../shared/ui/request';
import { useTenant } from '../../shared/ui/tenant';
import { DEFAULT_FILTERS } from '../../shared/ui/tiles/filters';
import { dashboardMessages } from './messages';
import { standardTiles } from './tile-ids';

type Layout = api.DashboardLayout;

export interface LayoutShelf {
  /** Never empty: someone who has saved none has their MSSP's, or the standard one. */
  layouts: [Layout, ...Layout[]];
  /** The MSSP's. It is among `layouts` unless the person has one of their own by that name. */
  published: Layout | undefined;
  /** Why the saved ones are missing. */
  error: MerlonError | undefined;
  reload: () => void;
  maySave: boolean;
  whyNotSave: string | undefined;
  /** Applies a change to the layouts as they are stored now, so that another tab's work is not undone. */
  change: (edit: (layouts: Layout[]) => Layout[]) => Promise<void>;
}

/** Puts a layout in place of the one with that name, and makes it the one that opens first. */
export function withLayout(layouts: Layout[], name: string, layout: Layout): Layout[] {
  const rest = layouts.map((other) => ({ ...other, active: false }));
  const at = rest.findIndex((other) => other.name === name);
  return rest.toSpliced(at < 0 ? rest.length : at, 1, { ...layout, active: true });
}

/** Changes a part of one layout, and leaves the rest of it as it is stored. */
export function withPart(layouts: Layout[], shown: Layout, part: Partial<Layout['layout']>): Layout[] {
  const latest = layouts.find(({ name }) => name === shown.name) ?? shown;
  return withLayout(layouts, shown.name, { ...latest, layout: { ...latest.layout, ...part } });
}

/** Gives nothing until they have loaded or failed to. */
export function useLayouts(): LayoutShelf | undefined {
  const t = useMessages(dashboardMessages);
  const tenant = useTenant();
  const { client, isEmbedded, actor, can, whyNot, emit } = tenant;
  const params = { loginId: actor.id.replace('user:', '') };
  const [saved, setSaved] = useState<Layout[]>();

  async function read(signal?: AbortSignal): Promise<Layout[]> {
    const { layouts } = await (isEmbedded
      ? client.call(api.getVisitorLayouts, {}, signal)
      : client.call(api.getLayouts, { params }, signal));
    return layouts;
  }

  function orStandard([first, ...rest]: Layout[] = []): LayoutShelf['layouts'] {
    const layout = { dashboardVersion: 1, filters: DEFAULT_FILTERS, items: standardTiles(tenant) } as const;
    return [first ?? { name: t.defaultName, active: true, layout }, ...rest];
  }

  const { data, error, reload } = useRequest([], read);
  const given = useRequest([], (signal) => client.call(getPublishedLayout, {}, signal));
  const [hasLoaded, setLoaded] = useState(false);
  if (!hasLoaded && (data ?? error) && !given.isLoading) setLoaded(true);
  if (!hasLoaded || (!data && !error)) return undefined;

  const own = saved ?? data ?? [];
  const published = given.data?.layout && { ...given.data.layout, active: !own.some(({ active }) => active) };
  const isListed = published && !own.some(({ name }) => name.toLowerCase() === published.name.toLowerCase());
  return {
    layouts: orStandard(isListed ? [published, ...own] : own),
    published,
    error: (saved ? undefined : error) ?? given.error,
    reload() {
      reload();
      given.reload();
    },
    maySave: can(api.saveVisitorLayouts),
    whyNotSave: whyNot(api.saveVisitorLayouts),
    async change(edit) {
      const stored = await read();
      // The published one is stored only once it is changed, so that until then it follows the MSSP's changes.
      const body = { layouts: edit(published ? stored : orStandard(stored)) };
      const { layouts } = await (isEmbedded
        ? client.call(api.saveVisitorLayouts, { body })
        : client.call(api.saveLayouts, { params, body }));
      setSaved(layouts);
      emit('action', { action: 'save-layouts', names: layouts.map(({ name }) => name) });
    },
  };
}
