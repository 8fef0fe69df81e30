/**
 * Imports each icon from its own file. Through the library's index, every icon that any widget uses would count as a
 * dependency of the kit's chunk, and load before the first row.
 */
import { readFileSync } from 'node:fs';

const FOLDER = 'lucide-react/dist/esm';
const IMPORT = /import\s*\{([^}]*)\}\s*from\s*["']lucide-react["'];?/g;

/** @returns {Map<string, string>} */
function filesByName() {
  const index = readFileSync(`node_modules/${FOLDER}/lucide-react.mjs`, 'utf8');
  const lines = [...index.matchAll(/^export \{(.*)\} from '\.\/(icons\/.*)';$/gm)];
  return new Map(
    lines.flatMap(([, names = '', file = '']) =>
      (names.match(/\b[A-Z]\w*/g) ?? []).map((name) => [name, file]),
    ),
  );
}

/**
 * It must come after types are stripped.
 * @returns {import('rollup').Plugin}
 */
export function iconsOneByOne() {
  const files = filesByName();
  /** @type {(specifier: string) => string} */
  function importOf(specifier) {
    const [name = '', local = name] = specifier.split(/\s+as\s+/);
    if (!files.has(name)) throw new Error(`lucide-react has no icon ${name}.`);
    return `import ${local} from '${FOLDER}/${files.get(name)}';`;
  }
  return {
    name: 'icons-one-by-one',
    transform(source, id) {
      if (id.includes('node_modules') || !source.includes('lucide-react')) return null;
      const code = source.replace(IMPORT, (_, names) =>
        (String(names).match(/\w+(\s+as\s+\w+)?/g) ?? []).map(importOf).join(''),
      );
      return { code, map: null };
    },
  };
}
