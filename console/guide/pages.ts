/** The manual's pages, as the server gives them. */
import { lexer, type Token, type Tokens } from 'marked';
import { MerlonError } from '../../shared/client/errors';

export const GUIDE_PATH = '/console/guide/';
export const CONTENTS = 'README';

/** A page, and perhaps one of its headings. */
export interface Place {
  page: string;
  anchor?: string;
}

export async function readPage(page: string, signal: AbortSignal): Promise<Token[]> {
  const response = await fetch(`${GUIDE_PATH}${page}.md`, { signal }).catch(() => undefined);
  if (!response?.ok) throw new MerlonError('network', `No answer came from ${location.origin}.`);
  return lexer(await response.text());
}

/** Where a link within the manual leads. */
export function placeOf(href: string, from: string): Place | undefined {
  const [link, page = from, anchor] = /^(?:([\w-]+)\.md)?(?:#(.+))?$/.exec(href) ?? [];
  return link ? { page, anchor } : undefined;
}

/** As GitHub makes them, so that one link works in both places. */
export function anchorOf(heading: string): string {
  return heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N}_ -]/gu, '')
    .replaceAll(' ', '-');
}

function partsOf(token: Token): Token[] | undefined {
  if (token.type === 'list') return (token as Tokens.List).items;
  if (token.type !== 'table') return 'tokens' in token ? token.tokens : undefined;
  return (token as Tokens.Table).rows.flat().map(({ tokens }) => ({ type: 'paragraph', raw: '', tokens }));
}

export function textOf(token: Token): string {
  const between = token.type === 'list' || token.type === 'table' ? ' ' : '';
  return partsOf(token)?.map(textOf).join(between) ?? ('text' in token ? String(token.text) : '');
}

export function linksIn(tokens: Token[]): string[] {
  return tokens.flatMap((token) =>
    token.type === 'link' ? (token as Tokens.Link).href : linksIn(partsOf(token) ?? []),
  );
}
