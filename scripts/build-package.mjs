/** Builds `merlon/react` and `merlon/client`, and the declarations of every export. */
import { build } from 'esbuild';
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { APEXCHARTS_FILE, contained } from './rollup-apexcharts.mjs';
import { containedGraph, FORCE_GRAPH_FILE } from './rollup-force-graph.mjs';

const TYPES = 'dist/types';
const HOSTS_OWN = /^react(-dom)?(\/|$)/;

/**
 * Leaves React to the host. Some libraries `require` it, which an ES module cannot do, so they get a module that imports it.
 * @type {import('esbuild').Plugin}
 */
const hostReact = {
  name: 'host-react',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: HOSTS_OWN }, ({ path, kind }) =>
      kind === 'require-call' ? { path, namespace: 'required' } : { path, external: true },
    );
    onLoad({ filter: /./, namespace: 'required' }, ({ path }) => ({ contents: `export * from '${path}';` }));
  },
};

/** @type {import('esbuild').Plugin} */
const containedCharts = {
  name: 'contained-apexcharts',
  setup: ({ onLoad }) =>
    onLoad({ filter: APEXCHARTS_FILE }, ({ path }) => ({ contents: contained(readFileSync(path, 'utf8')) })),
};

/** @type {import('esbuild').Plugin} */
const containedCanvas = {
  name: 'contained-force-graph',
  setup: ({ onLoad }) =>
    onLoad({ filter: FORCE_GRAPH_FILE }, ({ path }) => ({
      contents: containedGraph(readFileSync(path, 'utf8')),
    })),
};

/** @type {import('esbuild').BuildOptions} */
const common = { bundle: true, format: 'esm', target: 'es2022', outdir: 'dist/package', logLevel: 'error' };

await build({ ...common, entryPoints: ['package/client.ts'] });
await build({
  ...common,
  entryPoints: ['package/react.ts'],
  alias: { 'merlon:runtime': './widgets/elements.ts' },
  banner: { js: "'use client';" },
  define: { 'process.env.NODE_ENV': '"production"' },
  chunkNames: 'chunks/[name]-[hash]',
  splitting: true,
  minify: true,
  legalComments: 'eof',
  plugins: [hostReact, containedCharts, containedCanvas],
});

const compiler = ['node_modules/typescript/bin/tsc', '--project', 'tsconfig.package.json'];
if (spawnSync(process.execPath, compiler, { stdio: 'inherit' }).status !== 0) process.exit(1);

// The source leaves extensions off its imports, and a host on Node's own module resolution needs them.
for (const name of readdirSync(TYPES, { recursive: true, encoding: 'utf8' })) {
  if (!name.endsWith('.d.ts')) continue;
  const file = join(TYPES, name);
  writeFileSync(
    file,
    readFileSync(file, 'utf8').replace(/(from |import ?\(?)(['"])(\.[^'"]+)\2/g, "$1'$3.js'"),
  );
}
