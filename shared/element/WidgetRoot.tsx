import { useStore } from '@nanostores/react';
import { atom } from 'nanostores';
import { useEffect, type ReactNode } from 'react';
import { MerlonError } from '../client/errors';
import { isTimeZone } from '../time/zone';
import { useMessages } from '../ui/catalogue';
import { browserTimeZone, type Theme } from '../ui/display';
import { useEvent } from '../ui/hooks';
import { kitMessages } from '../ui/messages';
import { $preferences, prefer } from '../ui/preferences';
import { readTimeRange } from '../search/state';
import { Failure } from '../ui/States';
import { Surface } from '../ui/Surface';
import { webAddress } from '../ui/text';
import { kebab } from '../ui/text';
import { emit } from './events';
import type { MerlonProvider, ProviderSettings } from './provider';
import { baseUrlOf, providerOf } from './surroundings';
import { TenantFrame } from './TenantFrame';
import { CompositionContext, RefreshContext, useCompositionFrom } from './use-composition';
import type { Widget } from './widget';

interface Props {
  widget: Widget;
  all: Widget[];
  host: Element;
  props: Record<string, unknown>;
}

const $noSettings = atom<ProviderSettings>({});
const THEMES: Theme[] = ['light', 'dark', 'auto'];

function isLocale(name: string): boolean {
  try {
    return Intl.getCanonicalLocales(name).length > 0;
  } catch {
    return false;
  }
}

/** Applies the provider's look, and explains a faulty set-up inside the widget, where the developer is looking. */
export function WidgetRoot(props: Props): ReactNode {
  const provider = providerOf(props.host);
  const settings = useStore(provider?.$settings ?? $noSettings);
  const preferences = useStore($preferences);
  const zones = [settings.pickedZone, settings.timeZone, preferences.timeZone];
  const setTimeZone = useEvent((timeZone: string) => {
    prefer({ timeZone });
    if (settings.timeZone) provider?.change({ pickedZone: timeZone });
  });
  return (
    <Surface
      theme={THEMES.find((theme) => theme === settings.theme) ?? 'light'}
      locale={[settings.locale, navigator.language].find((name) => name && isLocale(name)) ?? 'en'}
      timeZone={zones.find((zone) => zone && isTimeZone(zone)) ?? browserTimeZone()}
      setTimeZone={setTimeZone}
    >
      <Connection {...props} provider={provider} settings={settings} />
    </Surface>
  );
}

function Connection({
  provider,
  settings,
  ...rest
}: Props & { provider?: MerlonProvider; settings: ProviderSettings }): ReactNode {
  const t = useMessages(kitMessages);
  const org = (typeof rest.props.org === 'string' && rest.props.org) || settings.org;
  const baseUrl = baseUrlOf(settings);
  const usesTokens = Boolean(settings.tokenUrl ?? settings.hasGetToken);
  const composition = useCompositionFrom(rest.props);

  function findFault(): string | undefined {
    if (!provider) return t.noProvider({ tag: rest.host.localName });
    if (!webAddress(baseUrl)) return t.badBaseUrl({ value: baseUrl });
    if (!org) return t.noOrg;
    if (!usesTokens && new URL(baseUrl).origin !== location.origin) return t.noToken;
    for (const [name, kind] of Object.entries(rest.widget.props)) {
      const range = rest.props[name];
      if (kind === 'range' && typeof range === 'string' && range && !readTimeRange({ range })) {
        return t.badAttribute({ name: kebab(name), value: range });
      }
    }
    if (composition === 'hostActions') return t.badHostActions;
    if (typeof composition === 'string')
      return t.badAttribute({ name: composition, value: String(rest.props[composition]) });
    const { theme, locale, timeZone } = settings;
    if (theme && !THEMES.some((name) => name === theme))
      return t.badAttribute({ name: 'theme', value: theme });
    if (locale && !isLocale(locale)) return t.badAttribute({ name: 'locale', value: locale });
    return timeZone && !isTimeZone(timeZone)
      ? t.badAttribute({ name: 'time-zone', value: timeZone })
      : undefined;
  }

  const fault = findFault();
  useEffect(() => {
    if (fault) emit(rest.host, 'error', { kind: 'config', code: undefined, message: fault });
  }, [fault, rest.host]);

  if (fault || !provider || !org || typeof composition === 'string')
    return <Failure error={new MerlonError('config', fault ?? '')} isLarge />;
  const tokenHolder = usesTokens ? provider : undefined;
  // Nothing of one tenant or server may carry over to the next.
  return (
    <CompositionContext.Provider value={composition}>
      <RefreshContext.Provider value={Number(rest.props.refreshCount ?? 0)}>
        <TenantFrame
          key={`${baseUrl} ${org} ${usesTokens} ${settings.tokenUrl}`}
          {...rest}
          {...{ baseUrl, org, tokenHolder }}
        />
      </RefreshContext.Provider>
    </CompositionContext.Provider>
  );
}
