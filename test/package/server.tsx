export { api, createClient, MerlonError, mintEmbedToken } from 'merlon/client';
import { renderToString } from 'react-dom/server';
import { App } from './App.js';

export function render(baseUrl: string, org: string): string {
  return renderToString(<App baseUrl={baseUrl} org={org} />);
}
