/** The files that follow from each `widget.ts`: types, React exports, the manifest and the element reference. */
import { readdirSync } from 'node:fs';
import { AREAS } from '../console/areas';
import { ALL_CALLS } from '../shared/api/all-calls';
import {
  describeElement,
  EVENT_NOTES,
  pascal,
  type ElementFacts,
  type PropFacts,
} from '../shared/element/describe';
import type { About } from '../shared/element/widget';
import { WIDGETS } from '../widgets/all';
import { elementManifest } from './element-manifest';
import { code, table } from './markdown';

const NOTICE = '// Written by `npm run generate`.\n';

async function readAbouts(): Promise<Record<string, About>> {
  const abouts: Record<string, About> = {};
  for (const { name } of WIDGETS) {
    const { about } = (await import(`../widgets/${name}/widget`)) as { about?: About };
    if (about) abouts[name] = about;
  }
  return abouts;
}

/** What every list takes, and what every widget does. */
function sharedProps(elements: ElementFacts[]): { ofLists: PropFacts[]; ofAll: PropFacts[] } {
  const sharedBy = (isList: boolean): PropFacts[] =>
    elements.find((element) => element.isList === isList)?.props.filter(({ isShared }) => isShared) ?? [];
  const ofAll = sharedBy(false);
  return { ofAll, ofLists: sharedBy(true).filter(({ name }) => !ofAll.some((prop) => prop.name === name)) };
}

function ownProps({ props }: ElementFacts): PropFacts[] {
  return props.filter(({ isShared }) => !isShared);
}

function comment(text: string): string {
  return text && `/** ${text} */\n`;
}

function elementTypes(elements: ElementFacts[]): string {
  const members = (props: PropFacts[]): string =>
    props.map(({ name, type, note }) => `${comment(note)}${name}?: ${type};`).join('\n');
  const { ofAll, ofLists } = sharedProps(elements);
  const each = elements.map((element) => {
    const { name, component, summary, isList } = element;
    const own = members(ownProps(element));
    return `export type ${pascal(name)}Props = ${isList ? 'ListProps' : 'SharedProps'} ${own && `& {\n${own}\n}`};
      ${comment(summary)}export type ${component}Element = WidgetElement<'${name}', ${pascal(name)}Props>;`;
  });
  return `${NOTICE}import type { HideablePart, HostAction, ViewState, WidgetElement } from './element-types';

    export interface SharedProps {\n${members(ofAll)}\n}

    export interface ListProps extends SharedProps {\n${members(ofLists)}\n}

    ${each.join('\n\n')}

    export interface WidgetProps {\n${elements.map(({ name }) => `'${name}': ${pascal(name)}Props;`).join('\n')}\n}

    declare global {
      interface HTMLElementTagNameMap {
        ${elements.map(({ tag, component }) => `'${tag}': ${component}Element;`).join('\n')}
      }
    }`;
}

function reactExports(elements: ElementFacts[]): string {
  const each = elements.map(({ name, tag, component, summary, props }) => {
    const properties = JSON.stringify(props.filter(({ attribute }) => !attribute).map((prop) => prop.name));
    return `${comment(summary)}export const ${component}: WidgetComponent<'${name}'> = /* @__PURE__ */ componentFor('${tag}', ${properties});`;
  });
  return `${NOTICE}import { componentFor, type WidgetComponent } from './component';\n\n${each.join('\n\n')}`;
}

async function apiExports(): Promise<string> {
  const calls = new Set<unknown>(ALL_CALLS);
  const lines: string[] = [];
  for (const file of readdirSync('shared/api').filter((name) => /^[\w-]+\.ts$/.test(name))) {
    const family = file.replace('.ts', '');
    const exported = Object.values((await import(`../shared/api/${family}`)) as object);
    const name = pascal(family).replace(/^./, (letter) => letter.toLowerCase());
    if (exported.some((value) => calls.has(value)))
      lines.push(`export * as ${name} from '../shared/api/${family}';`);
  }
  return NOTICE + lines.sort().join('\n');
}

function pages(): string {
  const entries = AREAS.map(({ page, widget, props = {}, params, subject }) => {
    const named = { ...params, ...(subject && { [subject.property]: subject.params[0] }) };
    return `'${page}': ${JSON.stringify({ widget, props, params: named })},`;
  });
  return `// Written by \`npm run generate\` from the console's areas, which a widget may not import.

    interface Page {
      widget: string;
      props: Record<string, string>;
      /** Properties that come from a link, each with its name there. */
      params: Record<string, string>;
    }

    /** The element that shows each page. */
    export const PAGES: Record<string, Page> = {\n${entries.join('\n')}\n};`;
}

function elementReference(elements: ElementFacts[]): string {
  const propTable = (props: PropFacts[]): string =>
    table(
      ['Attribute', 'Property', 'Means'],
      props.map(({ attribute, name, note }) => [attribute ? code(attribute) : '', code(name), note]),
    );
  const { ofAll, ofLists } = sharedProps(elements);
  const each = elements.flatMap((element) => {
    const { tag, name, component, summary, isList, events } = element;
    return [
      `## ${code(`<${tag}>`)}`,
      `${summary} ${isList ? 'It is a [list](#every-list).' : ''} A token names it ${code(name)}, and React ${code(component)}.`.trim(),
      ownProps(element).length > 0 ? propTable(ownProps(element)) : '',
      `Events: ${events.map((event) => code(`merlon-${event}`)).join(', ')}.`,
    ];
  });
  return [
    '# Elements',
    'Written by `npm run generate` from each `widget.ts`. [Embedding](embedding.md) covers the provider, tokens and the events’ details.',
    '## Every widget',
    propTable(ofAll),
    'The method `refresh()` reads everything again as of now.',
    table(
      ['Event', 'When'],
      Object.entries(EVENT_NOTES).map(([name, note]) => [code(`merlon-${name}`), note]),
    ),
    '## Every list',
    propTable(ofLists),
    ...each,
  ].join('\n\n');
}

export async function elementFiles(): Promise<Record<string, string>> {
  const abouts = await readAbouts();
  const elements = WIDGETS.map((widget) => describeElement(widget, abouts[widget.name]));
  elements.sort((a, b) => (a.name < b.name ? -1 : 1));
  return {
    'console/gallery/abouts.generated.ts': `${NOTICE}import type { About } from '../../shared/element/widget';

      export const ABOUTS: Record<string, About> = ${JSON.stringify(abouts, null, 2)};`,
    'shared/element/pages.generated.ts': pages(),
    'package/api.generated.ts': await apiExports(),
    'package/elements.generated.ts': elementTypes(elements),
    'package/react.generated.ts': reactExports(elements),
    'custom-elements.json': JSON.stringify(elementManifest(elements)),
    'docs/elements.md': elementReference(elements),
  };
}
