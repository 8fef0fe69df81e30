import { getBranding, saveBranding } from '../../shared/api/branding';
import type { Call } from '../../shared/api/call';
import { defineWidget, type About } from '../../shared/element/widget';

export const brandingWidget = defineWidget<object>({
  name: 'branding',
  props: {},
  events: ['ready', 'error', 'action'],
  load: async () => (await import('./Branding')).Branding,
  contributes: [],
});

export const about: About = { summary: 'The editor of a tenant’s brand. It needs an administrator’s key.' };

/** All that an embed token for this widget may call. */
export function calls(): Call[] {
  return [getBranding, saveBranding];
}
