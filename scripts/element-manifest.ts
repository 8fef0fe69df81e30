/** `custom-elements.json`, in the Custom Elements Manifest format that editors and catalogues read. */
import { EVENT_NOTES, type ElementFacts, type PropFacts } from '../shared/element/describe';
import { color } from '../shared/ui/tokens';
import { kebab } from '../shared/ui/text';

type Prop = Pick<PropFacts, 'name' | 'attribute' | 'type' | 'note'>;

const MODULE = 'dist/widgets/merlon.js';

const PROVIDER_PROPS: Prop[] = [
  ...Object.entries({
    baseUrl: 'The Merlon server. By default, the one that served the script.',
    tokenUrl: 'Fetched for `{token, expires_at}`, and again near expiry.',
    org: 'The tenant.',
    theme: '`light`, `dark` or `auto`.',
    locale: 'For text, dates and numbers. `ja` gives model-translated Japanese, and any other English.',
    timeZone: 'An IANA name.',
  }).map(([name, note]) => ({ name, attribute: kebab(name), type: 'string', note })),
  {
    name: 'getToken',
    attribute: undefined,
    type: "ProviderProps['getToken']",
    note: 'In place of `token-url`.',
  },
];

function declaration(
  name: string,
  tagName: string,
  description: string,
  props: Prop[],
  methods: object[],
): object {
  return {
    kind: 'class',
    customElement: true,
    name: `${name}Element`,
    tagName,
    description,
    attributes: props
      .filter(({ attribute }) => attribute)
      .map(({ attribute, name: fieldName, type, note }) => ({
        name: attribute,
        fieldName,
        type: { text: type.replace(/ \| \w+\[\]$/, '') },
        description: note,
      })),
    members: [
      ...props.map((prop) => ({ kind: 'field', name: prop.name, type: { text: prop.type } })),
      ...methods,
    ],
  };
}

export function elementManifest(elements: ElementFacts[]): object {
  const cssProperties = [...Object.keys(color), 'font', 'fontMono', 'radius'].map((name) => ({
    name: `--merlon-${kebab(name)}`,
  }));
  const about = 'Holds what its widgets share: the server, the tokens, the tenant and the look.';
  const declarations = [
    { ...declaration('MerlonProvider', 'merlon-provider', about, PROVIDER_PROPS, []), cssProperties },
    ...elements.map(({ component, tag, summary, props, events }) => ({
      ...declaration(component, tag, summary, props, [{ kind: 'method', name: 'refresh' }]),
      events: events.map((name) => ({
        name: `merlon-${name}`,
        type: { text: `MerlonEventMap['merlon-${name}']` },
        description: EVENT_NOTES[name],
      })),
    })),
  ];
  const exports = [{ tag: 'merlon-provider', component: 'MerlonProvider' }, ...elements].map(
    ({ tag, component }) => ({
      kind: 'custom-element-definition',
      name: tag,
      declaration: { name: `${component}Element`, module: MODULE },
    }),
  );
  return {
    schemaVersion: '1.0.0',
    modules: [{ kind: 'javascript-module', path: MODULE, declarations, exports }],
  };
}
