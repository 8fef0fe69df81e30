import { useState, type ReactNode } from 'react';
import { addPersonalKey, listPersonalKeys, revokePersonalKey } from '../../shared/api/personal-keys';
import { defineMessages, fill, useMessages } from '../../shared/ui/catalogue';
import { Button, Pill } from '../../shared/ui/controls';
import { CopyBox } from '../../shared/ui/CopyBox';
import { FormDialog } from '../../shared/ui/Dialog';
import { CheckField, TextField } from '../../shared/ui/Field';
import { Clipped, Muted, Row, Spacer, Stack } from '../../shared/ui/layout';
import { kitMessages } from '../../shared/ui/messages';
import { useAction, useRequest } from '../../shared/ui/request';
import { Failure, Loaded, Notice } from '../../shared/ui/States';
import { visible } from '../../shared/ui/text';
import { Time } from '../../shared/ui/Time';
import { clientFor } from '../session';

const messages = defineMessages('personal-keys', {
  title: 'Keys for the browser extension',
  about: fill(
    'Give the extension the address {address} and a key. A key can only look things up and, if you allow it, ban and approve. It never does more than you may.',
  ),
  download: fill('Download for {browser}'),
  list: 'Your keys',
  none: 'You have no keys.',
  read: 'Looks up',
  write: 'Also bans',
  revoke: 'Revoke',
  revokeOne: fill('Revoke {name}'),
  confirm: 'Revoke for good',
  name: 'Name of a new key',
  nameHint: 'Such as the computer that it is for.',
  mayBan: 'It may ban and approve files',
  submit: 'Make a key',
  once: 'Copy it now. It is not shown again.',
  key: 'New key',
});

export function KeysDialog({ onClose }: { onClose: () => void }): ReactNode {
  const t = useMessages(messages);
  const kit = useMessages(kitMessages);
  const keys = useRequest([], (signal) => clientFor().call(listPersonalKeys, {}, signal));
  const revoking = useAction();
  const [name, setName] = useState('');
  const [mayBan, setMayBan] = useState(false);
  const [token, setToken] = useState<string>();
  const [doomed, setDoomed] = useState<string>();

  async function submit(): Promise<void> {
    const made = await clientFor().call(addPersonalKey, {
      body: { name: name.trim(), access: mayBan ? 'write' : 'read' },
    });
    setToken(made.token);
    setName('');
    keys.reload();
  }

  async function revoke(keyId: string): Promise<void> {
    await clientFor().call(revokePersonalKey, { params: { keyId } });
    setToken(undefined);
    keys.reload();
  }

  return (
    <FormDialog
      title={t.title}
      width={540}
      submitLabel={t.submit}
      isValid={name.trim() !== ''}
      fields={['name']}
      staysOpen
      onSubmit={submit}
      onClose={onClose}
    >
      <p>{t.about({ address: location.origin })}</p>
      <Row $gap={16}>
        {['Chrome', 'Firefox'].map((browser) => (
          <a key={browser} href={`/extension/merlon-${browser.toLowerCase()}.zip`} download>
            {t.download({ browser })}
          </a>
        ))}
      </Row>
      <Loaded request={keys}>
        {({ results }) => (
          <Stack as="ul" $gap={4} aria-label={t.list}>
            {results.length === 0 && <Muted as="li">{t.none}</Muted>}
            {results.map((key) => (
              <Row as="li" key={key.id}>
                <Clipped>{visible(key.name)}</Clipped>
                <Pill>{t[key.access]}</Pill>
                <Spacer />
                <Muted style={{ flex: 'none' }}>
                  <Time value={key.create_time} isRelative />
                </Muted>
                {doomed === key.id ? (
                  <Button $look="danger" onClick={() => revoking.run(() => revoke(key.id))}>
                    {t.confirm}
                  </Button>
                ) : (
                  <Button aria-label={t.revokeOne({ name: key.name })} onClick={() => setDoomed(key.id)}>
                    {t.revoke}
                  </Button>
                )}
              </Row>
            ))}
          </Stack>
        )}
      </Loaded>
      {revoking.error && <Failure error={revoking.error} />}
      {token && (
        <Notice tone="good">
          <Stack $gap={8}>
            {t.once}
            <CopyBox label={t.key} value={token} />
          </Stack>
        </Notice>
      )}
      <TextField
        label={t.name}
        name="name"
        hint={t.nameHint}
        maxLength={100}
        problem={!name.trim() && kit.required}
        value={name}
        onChange={setName}
      />
      <CheckField label={t.mayBan} value={mayBan} onChange={setMayBan} />
    </FormDialog>
  );
}
