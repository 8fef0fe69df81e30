import type { Call } from '../../shared/api/call';
import * as api from '../../shared/api/imports';
import { defineWidget, type About } from '../../shared/element/widget';

export const importWidget = defineWidget<object>({
  name: 'import',
  props: {},
  events: ['ready', 'error', 'action', 'navigate'],
  load: async () => (await import('./Import')).Import,
  contributes: [],
});

export const about: About = {
  summary: 'Import archives and event logs into a local tenant. It needs an administrator’s key.',
};

/** All that an embed token for this widget may call. */
export function calls(): Call[] {
  return [api.beginImport, api.sendImportPiece, api.getImport, api.storeImport, api.stopImport];
}
