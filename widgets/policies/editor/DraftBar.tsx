import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { updatePolicy } from '../../../shared/api/policies';
import { ChangeList } from '../../../shared/ui/ChangeReview';
import { ChangeDialog, Opener } from '../../../shared/ui/changes';
import { Button } from '../../../shared/ui/controls';
import { Muted, Row, Strong } from '../../../shared/ui/layout';
import { useTenant } from '../../../shared/ui/tenant';
import { color, line } from '../../../shared/ui/tokens';
import { describeChanges } from './describe';
import { SaveDialog } from './SaveDialog';
import { sectionsOf } from './sections';
import { problemOf } from './setting';
import { Problem } from './SettingRow';
import type { Draft } from './use-draft';
import { useWords } from './words';

/** Stays under the editor while any section is being edited. */
export function DraftBar({ edits }: { edits: Draft }): ReactNode {
  const words = useWords();
  const { t } = words;
  const { show } = useTenant();
  const { base, draft } = edits;
  const changes = describeChanges(base, draft, words);
  const faulty = Object.values(sectionsOf(draft, words))
    .flat()
    .find((setting) => problemOf(setting, base, draft));
  const problem = faulty && t.fixFirst({ name: faulty.label });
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
