import aliasPlugin from '@rollup/plugin-alias';
import commonjsPlugin from '@rollup/plugin-commonjs';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import replacePlugin from '@rollup/plugin-replace';
import { rmSync } from 'node:fs';
import esbuild, { minify } from 'rollup-plugin-esbuild';
import { consolePage, widgetLoader } from './scripts/rollup-outputs.mjs';

rmSync('dist', { recursive: true, force: true });

const PREACT = [
  { find: 'react-dom/client', replacement: '@preact/compat/client' },
  { find: 'react/jsx-runtime', replacement: '@preact/compat/jsx-runtime' },
  { find: /^react(-dom)?$/, replacement: '@preact/compat' },
];

/** @type {import('rollup').RollupOptions} */
const common = {
  // Only the entry that defines the elements is imported for its effect.
  treeshake: {
    moduleSideEffects: (id) =>
      !/[\\/](shared|widgets)[\\/]/.test(id) || id.includes('node_modules') || id.endsWith('elements.ts'),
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
    commonjsPlugin(),
    esbuild({ target: 'es2022', jsx: 'automatic' }),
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
    output: { ...hashedChunks, dir: 'dist/console' },
  },
  {
    ...common,
    input: 'widgets/elements.ts',
    preserveEntrySignatures: false,
    plugins: [aliasPlugin({ entries: PREACT }), ...browserPlugins(), widgetLoader()],
    output: { ...hashedChunks, dir: 'dist/widgets' },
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
