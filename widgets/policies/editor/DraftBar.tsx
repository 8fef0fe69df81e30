import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { updatePolicy } from '../../../shared/api/policies';
import { ChangeList } from '../../../shared/ui/ChangeReview';
import { ChangeDialog, Opener } from '../../../shared/ui/changes';
import { Button, LinkButton } from '../../../shared/ui/controls';
import { Problem } from '../../../shared/ui/Field';
import { Muted, Row, Strong } from '../../../shared/ui/layout';
import { useTenant } from '../../../shared/ui/tenant';
import { color, line } from '../../../shared/ui/tokens';
import { describeChanges } from './describe';
import { SaveDialog } from './SaveDialog';
import { SECTIONS_OF_TAB, sectionsOf } from './sections';
import { problemOf } from './setting';
import type { Draft } from './use-draft';
import { useWords } from './words';

interface Props {
  edits: Draft;
  tab: string;
  onTab: (tab: string) => void;
}

const TABS = Object.keys(SECTIONS_OF_TAB) as (keyof typeof SECTIONS_OF_TAB)[];

/** Stays under the editor while any section is being edited. */
export function DraftBar({ edits, tab, onTab }: Props): ReactNode {
  const words = useWords();
  const { t } = words;
  const { show } = useTenant();
  const { base, draft } = edits;
  const changes = describeChanges(base, draft, words);
  const sections = sectionsOf(draft, words);
  const faulty = TABS.flatMap((place) =>
    SECTIONS_OF_TAB[place].flatMap((id) => sections[id]).map((setting) => ({ place, setting })),
  ).find(({ setting }) => problemOf(setting, base, draft));
  const problem = faulty && t.fixFirst({ name: faulty.setting.label });
  const question = (
    <ChangeDialog
      title={t.discardTitle}
      width={640}
      submitLabel={t.discardSubmit}
      submitLook="danger"
      onSubmit={() => Promise.resolve(edits.discard())}
    >
      <ChangeList label={t.yourChanges} changes={changes} />
    </ChangeDialog>
  );
  return (
    <Bar $wrap role="region" aria-label={t.draftBar}>
      <span role="status">
        {changes.length > 0 ? <Strong>{t.unsaved(changes.length)}</Strong> : <Muted>{t.noChanges}</Muted>}
      </span>
      {problem && <Problem>{problem}</Problem>}
      {faulty && faulty.place !== tab && (
        <LinkButton onClick={() => onTab(faulty.place)}>{t.openTab({ tab: t[faulty.place] })}</LinkButton>
      )}
      <Row style={{ marginInlineStart: 'auto' }}>
        {changes.length > 0 ? (
          <Button onClick={() => show(question)}>{t.discard}</Button>
        ) : (
          <Button onClick={edits.discard}>{t.stopEditing}</Button>
        )}
        <Opener
          call={updatePolicy}
          look="primary"
          whyNot={problem ?? (changes.length === 0 && t.noChanges)}
          dialog={<SaveDialog edits={edits} />}
        >
          {t.reviewAndSave}
        </Opener>
      </Row>
    </Bar>
  );
}

const Bar = styled(Row)`
  padding: 10px 16px;
  border-top: ${line};
  background: ${color.surface};
`;
