/**
 * As published, force-graph adds a style element to the host page, clears its holder through `innerHTML`, and writes
 * tooltips as HTML. These changes make it obey a strict content security policy and leave the host page alone. Merlon
 * paints the labels as text, so the tooltip and its sanitiser are not missed.
 * @type {[RegExp, string][]}
 */
const CHANGES = [
  [/^import Tooltip from 'float-tooltip';$/m, 'class Tooltip { content() {} }'],
  [/^styleInject\(\w+\);$/m, ''],
  [/\.innerHTML\b/g, '.textContent'],
];

export const FORCE_GRAPH_FILE = /force-graph\.mjs$/;

/** @type {(source: string) => string} */
export function containedGraph(source) {
  return CHANGES.reduce((code, [pattern, replacement]) => {
    if (code.search(pattern) < 0) throw new Error(`force-graph no longer holds ${pattern}.`);
    return code.replace(pattern, replacement);
  }, source);
}

/** @returns {import('rollup').Plugin} */
export function containedForceGraph() {
  return {
    name: 'contained-force-graph',
    transform: (source, id) =>
      FORCE_GRAPH_FILE.test(id) ? { code: containedGraph(source), map: null } : null,
  };
}
