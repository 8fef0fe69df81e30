import type { Token } from 'marked';
import { anchorOf, CONTENTS, linksIn, placeOf, readPage, textOf, type Place } from './pages';

const MAX_FOUND = 30;
const BEFORE = 40;
const EXCERPT_LENGTH = 140;

export interface Section extends Place {
  title: string;
  text: string;
}

function sectionsOf(page: string, tokens: Token[]): Section[] {
  const sections: Section[] = [];
  for (const token of tokens) {
    const [first, last, text] = [sections[0], sections.at(-1), textOf(token)];
    if (token.type === 'heading')
      sections.push({
        page,
        anchor: anchorOf(text),
        title: first ? `${first.title} › ${text}` : text,
        text: '',
      });
    else if (last) last.text += ` ${text.replace(/\s+/g, ' ')}`;
  }
  return sections;
}

/** Of every page that the contents name. */
export async function readSections(signal: AbortSignal): Promise<Section[]> {
  const links = linksIn(await readPage(CONTENTS, signal));
  const pages = new Set(links.flatMap((href) => placeOf(href, CONTENTS)?.page ?? []));
  const reads = [...pages].map(async (page) => sectionsOf(page, await readPage(page, signal)));
  return (await Promise.all(reads)).flat();
}

/** Those that hold every word, each with the text around the first. A word in the title counts for more. */
export function findSections(sections: Section[], typed: string): Section[] {
  const words = typed.toLowerCase().match(/\S+/g) ?? [];
  const countIn = (text: string): number => words.filter((word) => text.toLowerCase().includes(word)).length;
  return sections
    .filter(({ title, text }) => countIn(`${title} ${text}`) === words.length)
    .sort((a, b) => countIn(b.title) - countIn(a.title))
    .slice(0, MAX_FOUND)
    .map(({ text, ...section }) => {
      const start = text.lastIndexOf(' ', text.toLowerCase().indexOf(words[0] ?? '') - BEFORE) + 1;
      const excerpt = text.slice(start, start + EXCERPT_LENGTH);
      return { ...section, text: `${start > 1 ? '…' : ''}${excerpt}${text.endsWith(excerpt) ? '' : '…'}` };
    });
}
