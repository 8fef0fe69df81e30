/** Draws a note, formatted if it asks to be, and offers that to whoever writes one. No HTML is parsed. */
import { createElement, Fragment, useMemo, useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { formatOf, readFormat, type Block, type Style } from '../notes/format';
import { defineMessages, useMessages } from './catalogue';
import { Checkbox, Choice } from './controls';
import { Prose, Stack } from './layout';
import { visible } from './text';
import { color, font, line, radius } from './tokens';

const messages = defineMessages('note-text', {
  format: 'Show bold, code and lists as formatting',
  preview: 'Preview',
});

const STYLE_TAGS: Record<Style, string> = { BOLD: 'strong', ITALIC: 'em', CODE: 'code' };
const BLOCK_TAGS: Record<Block['type'], string> = {
  unstyled: 'p',
  'code-block': 'pre',
  'unordered-list-item': 'ul',
  'ordered-list-item': 'ol',
};

function lineOf({ runs }: Block): ReactNode {
  return runs.map(({ text, styles }, key) => (
    <Fragment key={key}>
      {styles.reduce<ReactNode>((inner, style) => createElement(STYLE_TAGS[style], {}, inner), visible(text))}
    </Fragment>
  ));
}

/** Neighbours of one type make one paragraph, list or listing. */
function partsOf(blocks: Block[]): ReactNode {
  const parts: { tag: string; lines: ReactNode[] }[] = [];
  for (const [key, block] of blocks.entries()) {
    const tag = BLOCK_TAGS[block.type];
    const part = parts.at(-1)?.tag === tag ? parts.at(-1) : undefined;
    const row = block.type.endsWith('item') ? (
      <li key={key}>{lineOf(block)}</li>
    ) : (
      <Fragment key={key}>
        {part && '\n'}
        {lineOf(block)}
      </Fragment>
    );
    if (part) part.lines.push(row);
    else parts.push({ tag, lines: [row] });
  }
  return parts.map(({ tag, lines }, key) => createElement(tag, { key }, lines));
}

export function NoteText({ text, format }: { text: string; format?: unknown }): ReactNode {
  const blocks = useMemo(() => readFormat(text, format), [text, format]);
  return blocks ? <Formatted $gap={4}>{partsOf(blocks)}</Formatted> : <Prose>{visible(text)}</Prose>;
}

/** The choice shows once the text has marks, and is off at first, since a command or a glob can look like them. */
export function useFormatting(text: string): { format: string | undefined; choice: ReactNode } {
  const t = useMessages(messages);
  const [isOn, setOn] = useState(false);
  const possible = formatOf(text);
  const format = isOn ? possible : undefined;
  const choice = possible && (
    <>
      <Choice>
        <Checkbox checked={isOn} onChange={() => setOn(!isOn)} />
        {t.format}
      </Choice>
      {format && (
        <Preview role="group" aria-label={t.preview}>
          <NoteText {...{ text, format }} />
        </Preview>
      )}
    </>
  );
  return { format, choice };
}

const Formatted = styled(Stack)`
  white-space: pre-wrap;
  overflow-wrap: anywhere;

  strong {
    font-weight: 600;
  }
  ul,
  ol {
    padding-left: 20px;
    list-style: revert;
  }
  code,
  pre {
    padding: 0 3px;
    border-radius: ${radius.control};
    background: ${color.sunken};
    font: 12px/18px ${font.mono};
    white-space: pre-wrap;
  }
  pre {
    padding: 6px 8px;
  }
`;

const Preview = styled.div`
  padding-left: 12px;
  border-left: ${line};
`;
