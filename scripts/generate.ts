/** Writes the files that follow from the declarations. With `--check`, it only says whether they are up to date. */
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { ALL_CALLS } from '../shared/api/all-calls';
import { callId, type Call } from '../shared/api/call';
import { ROLE_NAMES, ROLES } from '../shared/api/permissions';
import { shapeOf } from '../shared/element/composition';
import { ALERT_FIELDS } from '../shared/query/alert-fields';
import type { FieldCatalogue } from '../shared/query/fields';
import { DEVICE_FIELDS, RESOURCE_FIELDS } from '../shared/query/fleet-fields';
import * as telemetry from '../shared/query/telemetry-fields';
import { WIDGETS } from '../widgets/all';
import { elementFiles } from './element-files';
import { code, table } from './markdown';
import { whatWorks } from './what-works';

async function widgetCalls(): Promise<string> {
  const scopes: Record<string, string[]> = {};
  for (const { name } of WIDGETS) {
    const { calls } = (await import(`../widgets/${name}/widget`)) as { calls: () => Call[] };
    scopes[name] = calls().map(callId);
  }
  return `// Written by \`npm run generate\` from each widget.ts, which the server may not import.

    /** The calls that an embed token may make for each widget. */
    export const WIDGET_CALLS: Record<string, string[]> = ${JSON.stringify(scopes, null, 2)};`;
}

function shapes(): string {
  return `// Written by \`npm run generate\` from each widget.ts, which the loader is too small to hold.
    import type { Shape } from '../shared/element/widget';

    export const SHAPES: Shape[] = ${JSON.stringify(WIDGETS.map(shapeOf))};`;
}

function reference(): string {
  const calls = ALL_CALLS.toSorted((a, b) => (a.path + a.method < b.path + b.method ? -1 : 1)).map((call) => {
    return [code(callId(call)), call.scope, call.access, call.permission ? code(call.permission) : ''];
  });
  const roles = ROLES.admin.map((name) => [
    code(name),
    ...ROLE_NAMES.map((role) => (ROLES[role].includes(name) ? 'yes' : '')),
  ]);
  const byKind = (fields: FieldCatalogue, ...listed: FieldCatalogue[]): string => {
    const fresh = [...fields].filter(([name]) => !listed.some((other) => other.has(name)));
    const lines = [...new Set(fresh.map(([, kind]) => kind))].map((kind) => {
      const names = fresh.filter(([, other]) => other === kind).map(([name]) => code(name));
      return `- **${kind}:** ${names.sort().join(', ')}`;
    });
    return lines.join('\n');
  };
  return [
    '# Reference',
    'Written by `npm run generate` from the declarations in `shared/`.',
    '## Roles',
    table(['Permission', ...ROLE_NAMES], roles),
    '## Alert fields',
    '[Searching](searching.md) says how each kind is matched.',
    byKind(ALERT_FIELDS),
    '## Device fields',
    'On a linked tenant, the vendor decides which of these it searches.',
    byKind(DEVICE_FIELDS),
    '### Machines without a sensor',
    byKind(RESOURCE_FIELDS),
    '## Telemetry fields',
    '### The process and its device',
    'In every search of Investigate.',
    byKind(telemetry.CONTEXT),
    '### What a process did',
    'In every search but auth events, and in the events of one process.',
    byKind(telemetry.ACTIONS),
    '### Processes and binary files only',
    byKind(telemetry.PROCESS_FIELDS, telemetry.CONTEXT, telemetry.ACTIONS),
    '### Observations and all events',
    byKind(telemetry.OBSERVATION_FIELDS, telemetry.CONTEXT, telemetry.ACTIONS),
    '### Auth events and all events',
    byKind(telemetry.AUTH_FIELDS, telemetry.CONTEXT),
    '## Calls',
    '[What works where](what-works.md) says who answers each call on each kind of tenant.',
    table(['Call', 'Scope', 'Access', 'Permission'], calls),
  ].join('\n\n');
}

const FILES = {
  'shared/api/widget-calls.generated.ts': await widgetCalls(),
  'widgets/shapes.generated.ts': shapes(),
  'docs/reference.md': reference(),
  'docs/what-works.md': await whatWorks(),
  ...(await elementFiles()),
};

for (const [filepath, source] of Object.entries(FILES)) {
  const text = await format(source, { ...(await resolveConfig(filepath)), filepath });
  if (!process.argv.includes('--check')) {
    writeFileSync(filepath, text);
  } else if (!existsSync(filepath) || readFileSync(filepath, 'utf8') !== text) {
    console.error(`${filepath} is out of date. Run: npm run generate`);
    process.exitCode = 1;
  }
}
