import { StrictMode } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { App } from './App.js';

const root = document.querySelector('main')!;
hydrateRoot(
  root,
  <StrictMode>
    <App baseUrl={root.dataset.server!} org={root.dataset.org!} />
  </StrictMode>,
);
