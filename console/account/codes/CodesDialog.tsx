import { useState, type ReactNode } from 'react';
import { getCodeStatus } from '../../../shared/api/one-time-codes';
import { useMessages } from '../../../shared/ui/catalogue';
import { FormDialog } from '../../../shared/ui/Dialog';
import { SelectField } from '../../../shared/ui/Field';
import { useRequest } from '../../../shared/ui/request';
import { Loaded } from '../../../shared/ui/States';
import { useToast } from '../../../shared/ui/Toasts';
import { clientFor } from '../../session';
import { codeMessages } from './messages';
import { useCodeSteps, type CodeTask } from './use-code-steps';

export function CodesDialog({ onClose }: { onClose: () => void }): ReactNode {
  const t = useMessages(codeMessages);
  const toast = useToast();
  const status = useRequest([], (signal) => clientFor().call(getCodeStatus, {}, signal));
  const [chosen, setChosen] = useState<CodeTask>('renew');
  const task = status.data?.enabled ? chosen : 'replace';
  const step = useCodeSteps(task, () => {
    if (task === 'disable') toast({ text: t.turnedOff });
    onClose();
  });
  return (
    <FormDialog
      title={t.title}
      width={440}
      submitLabel={step.label}
      isValid={step.isValid}
      isDisabled={!status.data}
      fields={['password', 'code']}
      staysOpen
      onSubmit={step.run}
      onClose={onClose}
    >
      {step.name === 'password' && (
        <Loaded request={status}>
          {({ enabled, required, recovery_codes_left }) => (
            <>
              <p>{enabled ? t.on(recovery_codes_left) : t.off}</p>
              {enabled && (
                <SelectField
                  label={t.task}
                  hint={required ? t.required : undefined}
                  options={required ? ['renew', 'replace'] : ['renew', 'replace', 'disable']}
                  labelOf={(option) => t[option]}
                  value={chosen}
                  onChange={setChosen}
                />
              )}
            </>
          )}
        </Loaded>
      )}
      {step.fields}
    </FormDialog>
  );
}
