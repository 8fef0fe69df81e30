import { ORG_HEADER, type Call } from '../api/call';
import type { ClientOptions } from './client';

export function headersOf(
  { org, locale, apiKey }: Omit<ClientOptions, 'baseUrl'>,
  call: Call,
  token: string | undefined,
): Record<string, string> {
  const headers: Record<string, string> = {};
  if (token) headers.Authorization = `Bearer ${token}`;
  if (apiKey) headers['X-Auth-Token'] = apiKey;
  if (locale) headers['Preferred-Locale'] = locale;
  if (org && call.scope === 'tenant' && !call.path.includes('{org')) headers[ORG_HEADER] = org;
  return headers;
}
