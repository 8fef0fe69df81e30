/**
 * As published, ApexCharts writes labels as HTML, adds style elements, sets three globals and leaves a measuring SVG in
 * the page's body. These changes make it write text, obey a strict content security policy and leave the host page
 * alone. Merlon draws the legends and tooltips, so the library's own styles are not missed.
 * @type {[RegExp, string][]}
 */
const CHANGES = [
  [/\.innerHTML\b/g, '.textContent'],
  [/document\.createElement\("style"\)/g, 'document.createElement("template")'],
  [/textContent='@keyframes opaque(?:[^'\\]|\\.)*'/g, "textContent=''"],
  [/\bwindow\.(Apex|SVG|TreemapSquared)\b/g, '$1'],
  [/([\w$]+\.nodes\.svg)\.addTo\([\w$]+\)/g, '$&,queueMicrotask(()=>$1.node.remove())'],
];

export const APEXCHARTS_FILE = /apexcharts\.esm\.js$/;

/** @type {(source: string) => string} */
export function contained(source) {
  const changed = CHANGES.reduce((code, [pattern, replacement]) => {
    if (code.search(pattern) < 0) throw new Error(`ApexCharts no longer holds ${pattern}.`);
    return code.replace(pattern, replacement);
  }, source);
  return `var Apex, SVG, TreemapSquared;\n${changed}`;
}

/** @returns {import('rollup').Plugin} */
export function containedApexCharts() {
  return {
    name: 'contained-apexcharts',
    transform: (source, id) => (APEXCHARTS_FILE.test(id) ? { code: contained(source), map: null } : null),
  };
}
