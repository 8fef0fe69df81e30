import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Muted, Strong } from './layout';
import { NoteText } from './NoteText';
import { visible } from './text';
import { Time } from './Time';
import { color, line } from './tokens';

interface Props {
  headline: string;
  time: string;
  author?: string;
  text?: string;
  format?: unknown;
}

/** One step of a history, for an `ol`. */
export function TimelineEntry({ headline, time, author, text, format }: Props): ReactNode {
  return (
    <Item>
      <Strong>{headline}</Strong>
      <Muted as="p">
        <Time value={time} />
        {author && ` · ${visible(author)}`}
      </Muted>
      {text && <NoteText {...{ text, format }} />}
    </Item>
  );
}

const Item = styled.li`
  position: relative;
  margin-left: 4px;
  padding: 0 0 16px 16px;
  border-left: ${line};
  overflow-wrap: anywhere;

  &:last-child {
    border-color: transparent;
  }
  &::before {
    content: '';
    position: absolute;
    inset: 6px auto auto -5px;
    width: 9px;
    height: 9px;
    border-radius: 50%;
    background: ${color.borderStrong};
  }
`;
