import { useState } from 'react';
import * as api from '../../shared/api/dashboard';
import type { MerlonError } from '../../shared/client/errors';
import { useMessages } from '../../shared/ui/catalogue';
import { useRequest } from '../../shared/ui/request';
import { useTenant } from '../../shared/ui/tenant';
import { DEFAULT_FILTERS } from '../../shared/ui/tiles/filters';
import { dashboardMessages } from './messages';
import { standardTiles } from './tile-ids';

type Layout = api.DashboardLayout;

export interface LayoutShelf {
  /** Never empty: someone who has saved none has the standard one. */
  layouts: [Layout, ...Layout[]];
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
  if (!data && !error) return undefined;
  return {
    layouts: orStandard(saved ?? data),
    error: saved ? undefined : error,
    reload,
    maySave: can(api.saveVisitorLayouts),
    whyNotSave: whyNot(api.saveVisitorLayouts),
    async change(edit) {
      const body = { layouts: edit(orStandard(await read())) };
      const { layouts } = await (isEmbedded
        ? client.call(api.saveVisitorLayouts, { body })
        : client.call(api.saveLayouts, { params, body }));
      setSaved(layouts);
      emit('action', { action: 'save-layouts', names: layouts.map(({ name }) => name) });
    },
  };
}
