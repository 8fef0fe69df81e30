import { useMemo, useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import type { Family } from '../../shared/processes/family';
import { isAlerted, outlineOf, type OutlineNode } from '../../shared/processes/outline';
import { useMessages } from '../../shared/ui/catalogue';
import { Button } from '../../shared/ui/controls';
import { TreeCanvas } from '../../shared/ui/graph/TreeCanvas';
import { Muted, Row, Spacer } from '../../shared/ui/layout';
import { PageTitle } from '../../shared/ui/PageTitle';
import { Notice } from '../../shared/ui/States';
import { useProcessFace } from '../../shared/ui/telemetry/faces';
import { member } from '../../shared/ui/telemetry/Member';
import { TreeNotices } from '../../shared/ui/telemetry/TreeNotices';
import { useChoices } from '../../shared/ui/telemetry/use-choices';
import { LoadAll } from './LoadAll';
import { analysisMessages } from './messages';
import { findProcesses, TreeSearch } from './TreeSearch';

interface Props {
  family: Family;
  version: number;
  /** The process that the page was opened on. */
  focus: string;
  isSubjectMissing: boolean;
  selected: string;
  onSelect: (guid: string) => void;
}

function isFlagged(node: OutlineNode): boolean {
  return node.kind === 'process' && isAlerted(node.relative);
}

export function ProcessTree({
  family,
  version,
  focus,
  isSubjectMissing,
  selected,
  onSelect,
}: Props): ReactNode {
  const t = useMessages(analysisMessages);
  const [typed, setTyped] = useState('');
  const [isPaused, setPaused] = useState(false);
  const faceOf = useProcessFace(family);
  const { choices, cursor, select, toggle, reveal, refold } = useChoices({
    family,
    focus,
    selected,
    onSelect,
  });

  /* eslint-disable react-hooks/exhaustive-deps -- the family changes in place, and `version` says when */
  const root = useMemo(() => {
    const top = family.lineOf(focus).at(-1);
    return top && outlineOf(family, top, choices);
  }, [family, version, focus, choices]);
  const matches = useMemo(() => findProcesses(family, typed), [family, version, typed]);
  /* eslint-enable react-hooks/exhaustive-deps */
  const matching = useMemo(() => new Set(matches), [matches]);
  const subject = family.members.get(focus)?.process;

  return (
    <Box>
      <PageTitle title={t.title} isNarrow aside={subject && member(subject, 'device_name')} />
      <Row $wrap>
        <TreeSearch {...{ typed, matches, selected }} onType={setTyped} onGo={reveal} />
        <Spacer />
        <Muted>{t.loaded(family.members.size)}</Muted>
        {choices.unfolded.size > 0 && <Button onClick={refold}>{t.refold}</Button>}
        <LoadAll {...{ family, selected }} onPaused={setPaused} />
      </Row>
      {isSubjectMissing && <Notice tone="warning">{t.subjectMissing}</Notice>}
      {isPaused && <Notice>{t.loadedSome}</Notice>}
      <TreeNotices family={family} />
      {root && (
        <TreeCanvas
          label={t.title}
          currentId={cursor}
          matches={matching}
          {...{ root, faceOf, isFlagged }}
          onSelect={select}
          onToggle={toggle}
        />
      )}
    </Box>
  );
}

const Box = styled.div`
  display: flex;
  flex-direction: column;
  gap: 8px;
  height: 100%;
  padding: 12px 16px 8px;
`;
