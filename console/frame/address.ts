/** What `/embed/<widget>` and its sign-in popup read from their addresses. */
import { EMBED_ACTIONS } from '../../shared/api/embed';
import type { TokenScope } from '../../shared/api/frames';

export const FRAME_PATH = '/embed/';
export const POPUP_PATH = '/embed-sign-in';

function listIn(params: URLSearchParams, name: string): string[] {
  return params.get(name)?.match(/[^\s,]+/g) ?? [];
}

/** What a person who signs in by the popup is asked to allow. */
export function scopeFrom(widget: string, params: URLSearchParams): TokenScope {
  const isReadOnly = params.has('read-only') && params.get('read-only') !== 'false';
  const deviceIds = listIn(params, 'only-devices').map(Number);
  return {
    widgets: [...new Set([widget, ...listIn(params, 'widgets')])],
    access: isReadOnly ? 'read' : 'write',
    actions: isReadOnly ? [] : EMBED_ACTIONS.filter((action) => listIn(params, 'actions').includes(action)),
    device_ids: deviceIds.length > 0 ? deviceIds : undefined,
  };
}

/** The parameters that `scopeFrom` reads, apart from `read-only`, which is also the widget's own attribute. */
export function scopeParams({ widgets, actions = [], device_ids = [] }: TokenScope): [string, string][] {
  const lists = { widgets: widgets.slice(1), actions, 'only-devices': device_ids };
  return Object.entries(lists).flatMap(([name, list]) => (list.length > 0 ? [[name, list.join()]] : []));
}
