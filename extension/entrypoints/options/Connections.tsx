import { useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { useMessages } from '../../../shared/ui/catalogue';
import { Button, Pill } from '../../../shared/ui/controls';
import { FormDialog } from '../../../shared/ui/Dialog';
import { CheckField } from '../../../shared/ui/Field';
import { Muted, Row, Spacer, Stack, Strong } from '../../../shared/ui/layout';
import { Card } from '../../../shared/ui/page';
import { Section } from '../../../shared/ui/Panel';
import { useRequest } from '../../../shared/ui/request';
import { Loaded, Loading, Notice } from '../../../shared/ui/States';
import { visible } from '../../../shared/ui/text';
import { FaultNotice, Name } from '../../../widgets/hash/parts';
import { ask } from '../../ui/ask';
import type { Checked } from '../../worker/check';
import type { Connection } from '../../worker/connections';
import { ConnectionDialog } from './ConnectionDialog';
import { optionsMessages } from './messages';

export function Connections(): ReactNode {
  const t = useMessages(optionsMessages);
  const request = useRequest([], () => ask('connections'));
  const [dialog, setDialog] = useState<{ held?: Connection; isRemoving?: boolean }>();
  /** How often each has been tested. */
  const [tests, setTests] = useState<Record<string, number>>({});
  const test = (id: string): void => setTests({ ...tests, [id]: (tests[id] ?? 0) + 1 });
  const onClose = (): void => {
    setDialog(undefined);
    request.reload();
  };
  return (
    <Card as={Stack}>
      <Row>
        <Name>{t.connections}</Name>
        <Spacer />
        <Button $look="primary" onClick={() => setDialog({})}>
          {t.add}
        </Button>
      </Row>
      {request.data?.length === 0 && <Muted>{t.noConnections}</Muted>}
      <Loaded request={request}>
        {(connections) =>
          connections.map((held) => (
            <OneConnection
              key={held.id}
              connection={held}
              attempt={tests[held.id]}
              onTest={() => test(held.id)}
              onChanged={request.reload}
            >
              <Button onClick={() => setDialog({ held })}>{t.edit}</Button>
              <Button onClick={() => setDialog({ held, isRemoving: true })}>{t.remove}</Button>
            </OneConnection>
          ))
        }
      </Loaded>
      {dialog && !dialog.isRemoving && (
        <ConnectionDialog held={dialog.held} onSaved={test} onClose={onClose} />
      )}
      {dialog?.isRemoving && (
        <FormDialog
          title={t.removeTitle({ name: dialog.held?.name ?? '' })}
          submitLabel={t.removeSubmit}
          submitLook="danger"
          onSubmit={() => ask('removeConnection', dialog.held?.id ?? '')}
          onClose={onClose}
        >
          <p>{t.removeAbout}</p>
        </FormDialog>
      )}
    </Card>
  );
}

interface Props {
  connection: Connection;
  attempt: number | undefined;
  onTest: () => void;
  onChanged: () => void;
  children: ReactNode;
}

function OneConnection({
  connection: { id, name, kind, url, tenants },
  attempt,
  onTest,
  onChanged,
  children,
}: Props): ReactNode {
  const t = useMessages(optionsMessages);
  const { data, error, isLoading } = useRequest(
    attempt,
    attempt ? () => ask('testConnection', id).finally(onChanged) : undefined,
  );
  const outcomes = isLoading ? [] : (data ?? []);
  const sound = outcomes.filter(({ fault, missing }) => !fault && missing.length === 0);
  const [ticks, setTicks] = useState<Record<string, boolean>>({});
  function tick(org: string, isOn: boolean): void {
    setTicks({ ...ticks, [org]: isOn });
    void ask('setTenant', { id, org, isOn }).then(onChanged);
  }
  return (
    <Card as={Stack} role="group" aria-label={name}>
      <Row $wrap>
        <Stack $gap={0}>
          <Strong>{visible(name)}</Strong>
          <Muted>{url}</Muted>
        </Stack>
        <Pill>{t[kind]}</Pill>
        <Spacer />
        <Button onClick={onTest}>{t.test}</Button>
        {children}
      </Row>
      {kind === 'merlon' && (
        <Section title={t.tenants}>
          <Tenants>
            {tenants.map(({ org_key: org, name: label, isOn }) => (
              <CheckField
                key={org}
                label={visible(label)}
                value={ticks[org] ?? isOn}
                onChange={(value) => tick(org, value)}
              />
            ))}
          </Tenants>
        </Section>
      )}
      {isLoading && <Loading label={t.testing} />}
      {error && <FaultNotice fault={error} onRetry={onTest} />}
      {!isLoading && data?.length === 0 && <Notice tone="warning">{t.noTenants}</Notice>}
      {sound.length > 0 && (
        <Notice tone="good">
          {kind === 'vendor'
            ? `${t.works} ${t.banUntested}`
            : t.worksAndBans(sound.length, { name: sound[0]?.tenant ?? '' })}
        </Notice>
      )}
      {outcomes.map(
        (checked, index) => !sound.includes(checked) && <Shortfall key={index} {...{ checked, onTest }} />,
      )}
    </Card>
  );
}

function Shortfall({
  checked: { tenant, fault, missing },
  onTest,
}: {
  checked: Checked;
  onTest: () => void;
}): ReactNode {
  const t = useMessages(optionsMessages);
  if (fault)
    return <FaultNotice fault={{ ...fault, message: `${tenant}: ${fault.message}` }} onRetry={onTest} />;
  return (
    <Notice tone="warning">
      <Strong>{t.lacks({ tenant })}</Strong>
      <ul>
        {missing.map(({ ability, needs }) => (
          <li key={ability}>
            {t.needs({
              ability: t[ability],
              needs: needs === 'write' || needs === 'licence' ? t[needs] : needs.replace(':', ' '),
            })}
          </li>
        ))}
      </ul>
    </Notice>
  );
}

const Tenants = styled.div`
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(200px, 1fr));
`;
