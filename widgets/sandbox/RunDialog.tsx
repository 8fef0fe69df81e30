import { useState, type ReactNode } from 'react';
import { requestSandbox } from '../../shared/api/sandbox';
import { asMerlonError, MerlonError } from '../../shared/client/errors';
import { useMessages } from '../../shared/ui/catalogue';
import { ChangeDialog, useChanged } from '../../shared/ui/changes';
import { TextField } from '../../shared/ui/Field';
import { Code, Prose } from '../../shared/ui/layout';
import { useTenant } from '../../shared/ui/tenant';
import { useFormats } from '../../shared/ui/Time';
import { sandboxMessages } from './messages';

export function RunDialog({
  sha256: given,
  onQueued,
}: {
  sha256?: string;
  onQueued?: (id: string) => void;
}): ReactNode {
  const t = useMessages(sandboxMessages);
  const { client, tenant } = useTenant();
  const { time } = useFormats();
  const changed = useChanged();
  const [typed, setTyped] = useState('');
  const sha256 = (given ?? typed).trim().toLowerCase();
  const isValid = /^[\da-f]{64}$/.test(sha256);

  function explained(error: MerlonError): MerlonError {
    const { kind, code, message, retryAt } = error;
    if (code === 'FILE_TOO_LARGE') return new MerlonError(kind, t.tooLarge({ message }));
    if (kind !== 'rate-limit') return error;
    return new MerlonError(
      kind,
      [t.rateLimited({ message }), retryAt && t.tryAt({ time: time(retryAt, 'clock') })]
        .filter(Boolean)
        .join(' '),
    );
  }

  async function run(): Promise<void> {
    const execution = await client.call(requestSandbox, { body: { sha256 } }).catch((error: unknown) => {
      throw explained(asMerlonError(error));
    });
    changed('run-in-sandbox', t.queued, { sha256 });
    if (execution?.id) onQueued?.(execution.id);
  }

  return (
    <ChangeDialog
      title={t.runTitle}
      submitLabel={t.run}
      width={600}
      isValid={isValid}
      hasEdits={typed !== ''}
      onSubmit={run}
    >
      {given ? (
        <Code>{sha256}</Code>
      ) : (
        <TextField label={t.sha256} problem={!isValid && t.badHash} value={typed} onChange={setTyped} />
      )}
      <Prose>{tenant.kind === 'demo' ? t.simulated : t.runEffect({ tenant: tenant.name })}</Prose>
    </ChangeDialog>
  );
}
