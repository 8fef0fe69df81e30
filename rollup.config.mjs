import aliasPlugin from '@rollup/plugin-alias';
import commonjsPlugin from '@rollup/plugin-commonjs';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import replacePlugin from '@rollup/plugin-replace';
import { rmSync } from 'node:fs';
import esbuild, { minify } from 'rollup-plugin-esbuild';
import { PREACT } from './scripts/preact.mjs';
import { containedApexCharts } from './scripts/rollup-apexcharts.mjs';
import { containedForceGraph } from './scripts/rollup-force-graph.mjs';
import { iconsOneByOne } from './scripts/rollup-icons.mjs';
import { compiledEarly, filledLoader, listedFiles } from './scripts/rollup-loader.mjs';
import { consolePage } from './scripts/rollup-console-page.mjs';

rmSync('dist', { recursive: true, force: true });

/** Nearly every widget uses these. As chunks of their own they compress badly, and each is a request. */
const KIT = [
  ...['Forbidden', 'PageTitle', 'Severity', 'Time', 'ValueMenu', 'ValuePill'].map(
    (name) => `shared/ui/${name}.tsx`,
  ),
  ...['api/alerts', 'client/poll', 'query/escape', 'ui/focus', 'ui/lazy', 'ui/page', 'ui/tab-storage'].map(
    (name) => `shared/${name}.ts`,
  ),
  ...['arrow-down', 'arrow-left', 'arrow-up', 'chevron-right', 'download', 'refresh-cw', 'search-x'].map(
    (name) => `lucide-react/dist/esm/icons/${name}.mjs`,
  ),
];

/** A browser fetches six files at a time, so a search page comes in no more than that. */
const QUERY = ['alert-fields', 'fields', 'parse'].map((name) => `shared/query/${name}.ts`);
const SEARCH = ['SearchPage.tsx', 'alert-timeline.ts', 'use-search-store.ts'].map(
  (name) => `shared/ui/search/${name}`,
);

const ALERT_LIST = ['Pending.tsx', 'columns.tsx', 'messages.ts', 'store.ts'].map(
  (name) => `widgets/alerts/${name}`,
);

const manualChunks = { parts: KIT, query: QUERY, search: SEARCH, 'alert-list': ALERT_LIST };

/** @type {import('rollup').RollupOptions} */
const common = {
  // Only the entries that define the elements are imported for their effect.
  treeshake: {
    moduleSideEffects: (id) =>
      !/[\\/](shared|widgets)[\\/]/.test(id) ||
      id.includes('node_modules') ||
      /(elements|loader)\.ts$/.test(id),
  },
  onLog(level, log, handler) {
    if (log.code === 'MODULE_LEVEL_DIRECTIVE' || log.ids?.every((id) => id.includes('node_modules'))) return;
    handler(level === 'warn' && log.code === 'UNRESOLVED_IMPORT' ? 'error' : level, log);
  },
};

/** @returns {import('rollup').InputPluginOption[]} */
function browserPlugins() {
  return [
    replacePlugin({ preventAssignment: true, 'process.env.NODE_ENV': '"production"' }),
    nodeResolve({ browser: true, extensions: ['.mjs', '.js', '.ts', '.tsx'] }),
    containedApexCharts(),
    containedForceGraph(),
    commonjsPlugin(),
    esbuild({ target: 'es2022', jsx: 'automatic', loaders: { '.json': 'json' } }),
    iconsOneByOne(),
    minify({ target: 'es2022', legalComments: 'eof' }),
  ];
}

/** @type {import('rollup').OutputOptions} */
const hashedChunks = {
  format: 'es',
  entryFileNames: 'chunks/[name]-[hash].js',
  chunkFileNames: 'chunks/[name]-[hash].js',
  assetFileNames: 'static/[name]-[hash][extname]',
};

/** @type {import('rollup').RollupOptions[]} */
export default [
  {
    ...common,
    input: 'console/main.tsx',
    preserveEntrySignatures: false,
    plugins: [...browserPlugins(), consolePage()],
    output: { ...hashedChunks, dir: 'dist/console', manualChunks },
  },
  {
    ...common,
    input: 'widgets/kit.ts',
    preserveEntrySignatures: 'allow-extension',
    plugins: [
      aliasPlugin({ entries: PREACT }),
      ...browserPlugins(),
      listedFiles(),
      compiledEarly(['kit', 'parts', 'search']),
    ],
    output: { ...hashedChunks, dir: 'dist/widgets', manualChunks },
  },
  {
    ...common,
    input: 'widgets/loader.ts',
    plugins: [filledLoader(), ...browserPlugins()],
    output: { file: 'dist/widgets/merlon.js', format: 'es' },
  },
  {
    ...common,
    input: 'shared/hashes/index.ts',
    plugins: [nodeResolve({ extensions: ['.js', '.ts'] }), esbuild({ target: 'es2022' })],
    output: { file: 'dist/hashes.js', format: 'es' },
  },
  {
    ...common,
    input: 'server/demo/live-query/query-worker.ts',
    external: ['node:worker_threads', 'sql.js'],
    plugins: [nodeResolve({ extensions: ['.ts'] }), esbuild({ target: 'node20' })],
    output: { file: 'dist/server/query-worker.js', format: 'es' },
  },
  {
    ...common,
    input: 'server/ingest/windows/evtx-worker.mjs',
    external: ['node:vm', 'node:worker_threads', 'winevtx'],
    output: { file: 'dist/server/evtx-worker.mjs', format: 'es' },
  },
  {
    ...common,
    input: 'server/cli/merlon.ts',
    external: /^[\w@][^\\]*$/,
    plugins: [
      nodeResolve({ extensions: ['.ts'] }),
      esbuild({ target: 'node20', loaders: { '.json': 'json' } }),
    ],
    output: { file: 'dist/server/merlon.js', format: 'es', banner: '#!/usr/bin/env node' },
  },
];
