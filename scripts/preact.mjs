/** The embed bundle and the extension run the React source on Preact, which is far smaller. */
export const PREACT = [
  { find: 'react-dom/client', replacement: '@preact/compat/client' },
  { find: 'react/jsx-runtime', replacement: '@preact/compat/jsx-runtime' },
  { find: /^react(-dom)?$/, replacement: '@preact/compat' },
];
