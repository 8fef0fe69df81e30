import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Muted } from '../../../shared/ui/layout';
import type { Help } from './text';

/** Unlike a device's listings, it wraps. Where two columns do not fit, each meaning goes under its command. */
export function HelpList({ rows, notes }: Help): ReactNode {
  const width = `${Math.max(0, ...rows.map(([usage]) => usage.length))}ch`;
  return (
    <>
      {rows.map(([usage, meaning]) => (
        <Line key={usage}>
          <span style={{ width }}>{usage}</span> <Meaning>{meaning}</Meaning>
        </Line>
      ))}
      {notes.map((note) => (
        <Note key={note}>{note}</Note>
      ))}
    </>
  );
}

const Line = styled.div`
  display: flex;
  flex-wrap: wrap;
`;

const Meaning = styled(Muted)`
  flex: 1 24ch;
  padding-inline-start: 2ch;
`;

const Note = styled.p`
  overflow-wrap: anywhere;
`;
