import { resolve } from 'node:path';
import { defineConfig } from 'wxt';
import { PREACT } from './scripts/preact.mjs';
import translated from './shared/translations/ja/browser.ja.json';

/** What the browser itself shows: the description, the shortcut and the context menu. */
const JAPANESE = Object.entries(translated.browser).map(([key, [, message]]) => [key, { message }] as const);

const ANY_SITE = ['http://*/*', 'https://*/*'];

export default defineConfig({
  srcDir: 'extension',
  publicDir: 'extension/public',
  outDir: 'dist/extension',
  outDirTemplate: '{{browser}}',
  manifestVersion: 3,
  imports: false,
  hooks: {
    'build:publicAssets': (_, files) =>
      void files.push(
        {
          absoluteSrc: resolve('node_modules/@fontsource-variable/inter/LICENSE'),
          relativeDest: 'inter-licence.txt',
        },
        { contents: JSON.stringify(Object.fromEntries(JAPANESE)), relativeDest: '_locales/ja/messages.json' },
      ),
  },
  zip: { artifactTemplate: 'merlon-{{browser}}.zip', zipSources: false },
  vite: () => ({
    resolve: { alias: PREACT },
    build: {
      modulePreload: false,
      rollupOptions: {
        onLog: (level, log, handler) => void (log.code !== 'MODULE_LEVEL_DIRECTIVE' && handler(level, log)),
      },
    },
  }),
  manifest: ({ browser }) => ({
    name: 'Merlon',
    description: '__MSG_description__',
    default_locale: 'en',
    permissions: ['activeTab', 'contextMenus', 'scripting', 'storage'],
    optional_host_permissions: ANY_SITE,
    web_accessible_resources: [{ resources: ['card.html'], matches: ANY_SITE }],
    options_ui: { page: 'options.html', open_in_tab: true },
    commands: {
      'look-up': {
        description: '__MSG_shortcut__',
        suggested_key: { default: 'Alt+Shift+M' },
      },
    },
    ...(browser === 'firefox'
      ? {
          browser_specific_settings: {
            gecko: {
              id: '{6f1d2b0e-53c7-4a58-9b0c-8d3e7a41c2f9}',
              strict_min_version: '140.0',
              data_collection_permissions: { required: ['websiteContent'] },
            },
          },
        }
      : { minimum_chrome_version: '120' }),
  }),
});
