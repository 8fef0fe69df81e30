import { useState, type ReactNode } from 'react';
import * as api from '../../../shared/api/one-time-codes';
import { useMessages } from '../../../shared/ui/catalogue';
import { CopyBox } from '../../../shared/ui/CopyBox';
import { TextField } from '../../../shared/ui/Field';
import { kitMessages } from '../../../shared/ui/messages';
import { Notice } from '../../../shared/ui/States';
import { clientFor } from '../../session';
import { codeMessages } from './messages';
import { QrCode } from './QrCode';

export type CodeTask = 'replace' | 'renew' | 'disable';

interface Step {
  name: 'password' | 'scan' | 'keep';
  label: string;
  isValid: boolean;
  fields: ReactNode;
  run: () => Promise<unknown>;
}

/** The password, then the app's first code, then the recovery codes. A task leaves out the steps that it has no use for. */
export function useCodeSteps(task: CodeTask, onDone: () => unknown): Step {
  const t = useMessages(codeMessages);
  const kit = useMessages(kitMessages);
  const [password, setPassword] = useState('');
  const [begun, setBegun] = useState<{ secret: string; uri: string }>();
  const [code, setCode] = useState('');
  const [made, setMade] = useState<{ recovery_codes: string[] }>();
  const finish = async (): Promise<unknown> => await onDone();

  if (made) {
    const fields = (
      <>
        <Notice tone="warning">{t.keep}</Notice>
        <CopyBox label={t.recoveryCodes} value={made.recovery_codes.join('\n')} />
      </>
    );
    return { name: 'keep', label: t.kept, isValid: true, fields, run: finish };
  }

  if (begun) {
    const isValid = /^\d{6}$/.test(code.replace(/\s/g, ''));
    const fields = (
      <>
        <p>{t.scan}</p>
        <QrCode text={begun.uri} label={t.picture} />
        <CopyBox label={t.key} value={begun.secret} />
        <TextField
          label={t.code}
          name="code"
          autoComplete="one-time-code"
          autoFocus
          problem={!isValid && t.sixDigits}
          value={code}
          onChange={setCode}
        />
      </>
    );
    const run = async (): Promise<void> =>
      setMade(await clientFor().call(api.confirmCodes, { body: { code } }));
    return { name: 'scan', label: t.confirm, isValid, fields, run };
  }

  async function run(): Promise<unknown> {
    const input = { body: { password } };
    if (task === 'replace') return setBegun(await clientFor().call(api.beginCodes, input));
    if (task === 'renew') return setMade(await clientFor().call(api.renewRecoveryCodes, input));
    return clientFor().call(api.turnOffCodes, input).then(finish);
  }
  const fields = (
    <TextField
      label={t.password}
      name="password"
      type="password"
      autoComplete="current-password"
      problem={!password && kit.required}
      value={password}
      onChange={setPassword}
    />
  );
  return { name: 'password', label: t.next, isValid: password !== '', fields, run };
}
