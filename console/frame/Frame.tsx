import { useStore } from '@nanostores/react';
import { useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { propKindsOf } from '../../shared/element/composition';
import { isJapanese } from '../../shared/translations/locale';
import { browserTimeZone } from '../../shared/ui/display';
import { Surface } from '../../shared/ui/Surface';
import { kebab } from '../../shared/ui/text';
import { WIDGETS } from '../../widgets/all';
import { elementOf, onEveryEvent } from '../elements';
import { FRAME_PATH } from './address';
import { ParentTokens } from './ParentTokens';
import { PopupTokens } from './PopupTokens';
import { TokenDesk } from './token-desk';
import { tellParent, useMessagesFrom } from './use-messages-from';

const PROVIDER_ATTRIBUTES = ['org', 'theme', 'locale', 'time-zone'];

/** `/embed/<widget>`: one element that fills an iframe. It never uses the session cookie. */
export function Frame(): ReactNode {
  const [desk] = useState(() => new TokenDesk());
  const element = useRef<HTMLElement & { refresh: () => void }>(null);
  const [wish] = useStore(desk.$waiting);
  const params = new URLSearchParams(location.search);
  const language = isJapanese(params.get('locale') ?? navigator.language) ? 'ja' : 'en';
  const name = location.pathname.slice(FRAME_PATH.length);
  const widget = WIDGETS.find((candidate) => candidate.name === name);
  // The tenant is the address's, since its list of origins is what allowed the frame.
  const props = Object.keys(widget ? propKindsOf(widget) : {}).filter((prop) => prop !== 'org');

  useLayoutEffect(() => onEveryEvent(document, ({ type, detail }) => tellParent({ type, detail })), []);

  useLayoutEffect(() => void (document.documentElement.lang = language), [language]);

  useMessagesFrom(window.parent, ({ type, ...given }) => {
    if (type === 'merlon-refresh') element.current?.refresh();
    if (type !== 'merlon-set' || !element.current) return;
    for (const prop of props.filter((known) => known in given))
      Reflect.set(element.current, prop, given[prop]);
  });

  const attributes = (names: string[]): object =>
    Object.fromEntries([...params].filter(([key]) => names.includes(key)));
  const theme = (['dark', 'auto'] as const).find((known) => known === params.get('theme')) ?? 'light';
  const Tokens = params.get('sign-in') === 'popup' || window.parent === window ? PopupTokens : ParentTokens;
  // Someone who has signed out leaves nothing on show.
  const opacity = wish && Tokens === PopupTokens ? 0 : 1;
  const [Provider, Widget] = [elementOf('provider'), elementOf(name)];
  return (
    <Surface theme={theme} locale={language} timeZone={browserTimeZone()} setTimeZone={() => undefined}>
      <Provider {...attributes(PROVIDER_ATTRIBUTES)} getToken={desk.getToken}>
        <Widget ref={element} style={{ height: '100%', opacity }} {...attributes(props.map(kebab))} />
      </Provider>
      {wish && <Tokens key={wish.org} desk={desk} org={wish.org} widget={name} />}
    </Surface>
  );
}
