import type { ReactNode } from 'react';
import type { Organisation } from '../../shared/api/support-orgs';
import { asMerlonError } from '../../shared/client/errors';
import { ChangeDialog, useChanged } from '../../shared/ui/changes';
import { Prose } from '../../shared/ui/layout';

export interface OfOrg {
  org: Organisation;
}

interface ConfirmProps extends OfOrg {
  title: string;
  effect: string;
  submitLabel: string;
  isDanger?: boolean;
  send: () => Promise<unknown>;
  /** For the host page. */
  action: string;
  /** For the person. */
  done: string;
}

export function Confirm({
  org,
  title,
  effect,
  submitLabel,
  isDanger,
  send,
  action,
  done,
}: ConfirmProps): ReactNode {
  const announce = useChanged();
  return (
    <ChangeDialog
      title={title}
      submitLabel={submitLabel}
      submitLook={isDanger ? 'danger' : 'primary'}
      onSubmit={() => send().then(() => announce(action, done, { id: org.org_key }))}
    >
      <Prose>{effect}</Prose>
    </ChangeDialog>
  );
}

/** For reading what may not exist yet: the refusal with this code is no failure. */
export function nullWhen(code: string): (error: unknown) => null {
  return (error) => {
    if (asMerlonError(error).code !== code) throw error;
    return null;
  };
}
