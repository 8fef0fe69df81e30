/** The rollup plugin that writes the console's page. */
import { readFileSync } from 'node:fs';

const FONT = 'node_modules/@fontsource-variable/inter';

/** @param {import('rollup').OutputBundle} bundle */
function entryOf(bundle) {
  const entry = Object.values(bundle).find((file) => file.type === 'chunk' && file.isEntry);
  if (!entry) throw new Error('The bundle has no entry.');
  return entry.fileName;
}

/** @returns {import('rollup').Plugin} */
export function consolePage() {
  return {
    name: 'console-page',
    generateBundle(_, bundle) {
      /** @type {(name: string, source: string | Uint8Array) => string} */
      const emit = (name, source) =>
        `/console/${this.getFileName(this.emitFile({ type: 'asset', name, source }))}`;
      const font = emit('inter.woff2', readFileSync(`${FONT}/files/inter-latin-wght-normal.woff2`));
      emit('inter-licence.txt', readFileSync(`${FONT}/LICENSE`));
      const source = readFileSync('console/index.html', 'utf8')
        .replace('%ICON%', emit('icon.svg', readFileSync('console/icon.svg')))
        .replace(
          '%STYLES%',
          emit('page.css', readFileSync('console/page.css', 'utf8').replace('%FONT%', font)),
        )
        .replace('%SCRIPT%', `/console/${entryOf(bundle)}`);
      this.emitFile({ type: 'asset', fileName: 'index.html', source });
    },
  };
}
