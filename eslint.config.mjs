import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

const TESTS = ['test/**', '**/*.test.ts', '*.config.ts', 'eslint.config.mjs', 'web-test-runner.config.mjs'];

/** Imports point one way. Each entry names a folder and the folders that it may not reach. */
function forbid(files, folders, message) {
  const patterns = [{ regex: `^(\\.\\./)+(${folders.join('|')})(/|$)`, message }];
  return { files, ignores: TESTS, rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

const BEYOND_SERVER = ['console', 'extension', 'widgets', 'shared/ui', 'shared/element'];

export default defineConfig(
  { ignores: ['dist', 'merlon-data', 'test-results', 'screenshots', '.wxt'] },
  js.configs.recommended,
  tseslint.configs.recommendedTypeChecked,
  {
    languageOptions: {
      parserOptions: { projectService: true },
      globals: { ...globals.browser, ...globals.node },
    },
    rules: { eqeqeq: 'error' },
  },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: TESTS,
    rules: { '@typescript-eslint/explicit-module-boundary-types': 'error' },
  },
  { files: ['{console,extension,package,shared,widgets}/**'], ...reactHooks.configs.flat.recommended },
  {
    files: ['{console,extension,shared,widgets}/**'],
    ignores: [...TESTS, 'shared/ui/tokens.ts'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: 'TemplateElement[value.raw=/#[0-9a-fA-F]{3,8}\\b|rgba?\\(|\\drem\\b/]',
          message: 'Take colours from tokens, and use px: rem follows the host page.',
        },
        { selector: 'JSXAttribute[name.name="dangerouslySetInnerHTML"]', message: 'Text stays text.' },
      ],
    },
  },
  forbid(['shared/**'], ['console', 'extension', 'server', 'widgets'], 'shared imports only shared.'),
  forbid(
    ['shared/{api,client,hashes,processes,query,scripts,search,time}/**'],
    ['console', 'extension', 'server', 'widgets', 'ui', 'element'],
    'The server uses this, so it needs no DOM.',
  ),
  forbid(['console/**'], ['extension', 'server'], 'The console uses widgets and shared.'),
  forbid(
    ['package/**'],
    ['console', 'extension', 'server'],
    'A host that bundles the package gets no server code.',
  ),
  forbid(['extension/**'], ['console', 'server'], 'The extension uses widgets and shared.'),
  forbid(['widgets/*/*'], ['(?!shared/)[\\w-]+'], 'Widgets never import each other. Use a slot.'),
  forbid(['widgets/*/*/*'], ['\\.\\./(?!shared/)[\\w-]+'], 'Widgets never import each other. Use a slot.'),
  forbid(['server/**'], BEYOND_SERVER, 'The server uses only the parts of shared that need no DOM.'),
  forbid(
    ['server/{gateway,ingest,linked,local,services,store}/**'],
    [...BEYOND_SERVER, 'demo'],
    'Simulation stays in server/demo, and the server needs no DOM.',
  ),
  { files: [...TESTS, '**/*.mjs'], extends: [tseslint.configs.disableTypeChecked] },
  { files: ['test/elements/**'], languageOptions: { globals: globals.mocha } },
);
