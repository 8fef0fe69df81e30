import type { MerlonProvider, ProviderSettings } from './provider';

/** The nearest provider, looking out through any shadow roots of the host page's own. */
export function providerOf(element: Element): MerlonProvider | undefined {
  const provider = element.closest('merlon-provider');
  if (provider) return '$settings' in provider ? (provider as MerlonProvider) : undefined;
  const root = element.getRootNode();
  return root instanceof ShadowRoot ? providerOf(root.host) : undefined;
}

/** Unless the provider names one, it is the server that this script came from. */
export function baseUrlOf({ baseUrl }: ProviderSettings): string {
  return (baseUrl ?? new URL(import.meta.url).origin).replace(/\/+$/, '');
}
