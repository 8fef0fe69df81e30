import { ChevronDown, ChevronUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import type { Family } from '../../shared/processes/family';
import { useMessages } from '../../shared/ui/catalogue';
import { IconButton, Input } from '../../shared/ui/controls';
import { Muted, Row } from '../../shared/ui/layout';
import { analysisMessages } from './messages';

const SEARCHED = [
  'process_name',
  'process_cmdline',
  'process_username',
  'process_sha256',
  'process_md5',
] as const;

/** Among all that are loaded, whether drawn, folded or hidden. */
export function findProcesses(family: Family, typed: string): string[] {
  const text = typed.trim().toLowerCase();
  if (!text) return [];
  return [...family.members.values()]
    .filter(
      ({ process }) =>
        process.process_pid === text || SEARCHED.some((name) => process[name]?.toLowerCase().includes(text)),
    )
    .map(({ guid }) => guid);
}

interface Props {
  typed: string;
  matches: string[];
  selected: string;
  onType: (text: string) => void;
  onGo: (guid: string) => void;
}

export function TreeSearch({ typed, matches, selected, onType, onGo }: Props): ReactNode {
  const t = useMessages(analysisMessages);
  const index = matches.indexOf(selected);
  function go(step: 1 | -1): void {
    const next = matches.at(index < 0 ? Math.min(step, 0) : (index + step) % matches.length);
    if (next) onGo(next);
  }
  return (
    <Row $gap={4} role="search" aria-label={t.find}>
      <Box
        type="search"
        aria-label={t.find}
        placeholder={t.findHint}
        value={typed}
        onChange={(event) => onType(event.currentTarget.value)}
        onKeyDown={({ key, shiftKey }) => key === 'Enter' && go(shiftKey ? -1 : 1)}
      />
      <Count role="status">
        {typed.trim() &&
          (index < 0 ? t.matches(matches.length) : t.found({ at: index + 1, total: matches.length }))}
      </Count>
      {matches.length > 0 && (
        <>
          <IconButton aria-label={t.previous} title={t.previous} onClick={() => go(-1)}>
            <ChevronUp />
          </IconButton>
          <IconButton aria-label={t.next} title={t.next} onClick={() => go(1)}>
            <ChevronDown />
          </IconButton>
        </>
      )}
    </Row>
  );
}

const Box = styled(Input)`
  width: 250px;
  max-width: 40vw;
`;

const Count = styled(Muted)`
  padding-left: 4px;
  white-space: nowrap;
`;
