import { readFileSync } from 'node:fs';
import type { Licence } from '../../shared/api/session';

/** The same two steps up from this source file and from the built server. */
const MIT = readFileSync(new URL('../../LICENSE', import.meta.url), 'utf8');

const NOTICE = [
  'Merlon is independent of the maker of Carbon Black Cloud. Your own agreement with that vendor covers the data and the API key of a linked tenant.',
  'Changes that you make are recorded under your name, and on a linked tenant they reach real devices and alerts.',
].join('\n\n');

/** Raise the version to ask everyone again. */
export const LICENCE: Licence = {
  version: 1,
  text: `${NOTICE}\n\n${MIT.replace(/(?<!\n)\n(?!\n)/g, ' ').trim()}`,
};
