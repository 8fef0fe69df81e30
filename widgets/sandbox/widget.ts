import type { Call } from '../../shared/api/call';
import * as api from '../../shared/api/sandbox';
import { defineWidget, type About } from '../../shared/element/widget';
import type { SandboxProps } from './Sandbox';

export const sandboxWidget = defineWidget<SandboxProps>({
  name: 'sandbox',
  props: { query: 'string', state: 'property' },
  events: ['ready', 'error', 'select', 'state', 'action', 'navigate'],
  load: async () => (await import('./Sandbox')).Sandbox,
  contributes: [
    {
      slot: 'file.cards',
      permission: 'ubs.org.sandbox:READ',
      load: async () => (await import('./FileCard')).FileCard,
    },
  ],
});

export const about: About = {
  summary:
    'Files that were run in the sandbox, and their reports. With it in the token, a file’s details show its verdict.',
};

/** All that an embed token for this widget may call. */
export function calls(): Call[] {
  return [api.getSandboxVerdict, api.getSandboxReport, api.requestSandbox, api.listSandboxExecutions];
}
