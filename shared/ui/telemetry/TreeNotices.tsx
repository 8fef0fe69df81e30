import type { ReactNode } from 'react';
import type { Family } from '../../processes/family';
import { defineMessages, fill, useMessages } from '../catalogue';
import { LinkButton } from '../controls';
import { useReadable } from '../language';
import { kitMessages } from '../messages';
import { Failure, Notice } from '../States';

const messages = defineMessages('tree-notices', {
  failed: 'Part of the tree could not be loaded',
  timedOut: 'The search for the tree took too long, so parts of it may be missing.',
  missingData: fill('The source says that some of this tree’s data is missing ({reasons}).'),
});

/** What went wrong while the tree was loaded, each kind of thing once. */
export function TreeNotices({ family }: { family: Family }): ReactNode {
  const readable = useReadable();
  const t = useMessages(messages);
  const kit = useMessages(kitMessages);
  const unsettled = [...family.outcomes].filter(
    ([, outcome]) => outcome === 'timed-out' || typeof outcome === 'object',
  );
  const error = unsettled.map(([, outcome]) => outcome).find((outcome) => typeof outcome === 'object');
  function retry(): void {
    for (const [guid] of unsettled) void family.ask(guid);
  }
  return (
    <>
      {error && <Failure error={error} title={t.failed} onRetry={retry} />}
      {!error && unsettled.length > 0 && (
        <Notice tone="warning">
          {t.timedOut} <LinkButton onClick={retry}>{kit.retry}</LinkButton>
        </Notice>
      )}
      {family.exceptions.size > 0 && (
        <Notice tone="warning">
          {t.missingData({ reasons: [...family.exceptions].map(readable).join(', ') })}
        </Notice>
      )}
    </>
  );
}
