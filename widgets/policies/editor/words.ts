import { useMessages, type Catalogue } from '../../../shared/ui/catalogue';
import { useLabel } from '../../../shared/ui/labels';
import { useReadable } from '../../../shared/ui/language';
import { ruleWords } from '../../../shared/ui/rule-words';
import { firewallMessages } from '../firewall/messages';
import { ruleMessages } from '../rules/messages';
import { editorMessages, settingWords, valueWords } from './messages';

type Body<C> = C extends Catalogue<infer Texts> ? Texts : never;

/** All that is needed to put a policy into words, outside a component. */
export interface Words {
  t: Body<typeof editorMessages>;
  rules: Body<typeof ruleMessages>;
  firewall: Body<typeof firewallMessages>;
  setting: (key: string) => { label: string; hint?: string };
  value: (value: string) => string;
}

export function useWords(): Words {
  const readable = useReadable();
  const [settings, label] = [useMessages(settingWords), useLabel()];
  const values = { ...useMessages(ruleWords), ...useMessages(valueWords) };
  return {
    t: useMessages(editorMessages),
    rules: useMessages(ruleMessages),
    firewall: useMessages(firewallMessages),
    setting(key) {
      const [name = readable(key), hint] = Object.hasOwn(settings, key)
        ? (settings[key]?.split(' — ') ?? [])
        : [];
      return { label: name, hint };
    },
    value: (value) => (Object.hasOwn(values, value) ? values[value] : undefined) ?? label(value),
  };
}
