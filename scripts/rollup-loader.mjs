/** Tells `merlon.js` the names of the files that the widgets' build has just made, so that it can fetch them all at once. */
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const DECLARATION = /widgets[\\/]([\w-]+)[\\/]widget\.ts$/;
const COMPONENT = /^ {2}load: .*import\('(.+)'\)/m;

/** The others name only their own file, which keeps the loader small. */
const LISTED_WHOLE = ['alerts'];

let lists = '';

/** @type {(files: string[]) => string} */
const importing = (files) => `() => [${files.map((file) => `import('./${file}')`).join()}]`;

/** @returns {import('rollup').Plugin} */
export function listedFiles() {
  return {
    name: 'listed-files',
    generateBundle(_, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      const kit = chunks
        .filter(({ isEntry }) => isEntry)
        .flatMap((entry) => [entry.fileName, ...entry.imports]);
      const widgets = [...this.getModuleIds()].flatMap((id) => {
        const [, name] = DECLARATION.exec(id) ?? [];
        if (!name) return [];
        const component = join(dirname(id), `${COMPONENT.exec(readFileSync(id, 'utf8'))?.[1]}.tsx`);
        const chunk = chunks.find(({ moduleIds }) => moduleIds.includes(component));
        if (!chunk) return this.error(`The component of the widget ${name} was not found.`);
        const files = [chunk.fileName, ...(LISTED_WHOLE.includes(name) ? chunk.imports : [])];
        return `'${name}': ${importing(files.filter((file) => !kit.includes(file)))}`;
      });
      lists = `const KIT_FILES = ${importing(kit)};\nconst WIDGET_FILES = {${widgets.sort().join()}};\n`;
    },
  };
}

/**
 * Has Chromium compile these chunks whole while they arrive, and not function by function on the main thread.
 * @type {(names: string[]) => import('rollup').Plugin}
 */
export const compiledEarly = (names) => ({
  name: 'compiled-early',
  renderChunk: {
    order: 'post',
    handler: (code, { name }) => (names.includes(name) ? `//# allFunctionsCalledOnLoad\n${code}` : null),
  },
});

/** @returns {import('rollup').Plugin} */
export function filledLoader() {
  return {
    name: 'filled-loader',
    resolveDynamicImport: (specifier) => ({ id: String(specifier), external: 'absolute' }),
    transform(code, id) {
      return this.getModuleInfo(id)?.isEntry ? lists + code.replace(/^declare const .*$/gm, '') : null;
    },
  };
}
