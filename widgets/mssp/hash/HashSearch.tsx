import { useState, type ReactNode, type SyntheticEvent } from 'react';
import { styled } from 'styled-components';
import type { TenantSummary } from '../../../shared/api/tenants';
import { hashIn } from '../../../shared/hashes/indicators';
import { useMessages } from '../../../shared/ui/catalogue';
import { Button, Checkbox, Choice } from '../../../shared/ui/controls';
import { CheckField, FormContext, TextField } from '../../../shared/ui/Field';
import { Clipped, Row, Stack } from '../../../shared/ui/layout';
import { Card } from '../../../shared/ui/page';
import { Loaded } from '../../../shared/ui/States';
import { visible } from '../../../shared/ui/text';
import { useReady } from '../../../shared/ui/use-subject';
import { hashSearchMessages } from '../messages';
import { useTenants } from '../use-tenants';
import { ViewPage, type ViewProps } from '../ViewPage';
import { Findings } from './Findings';

interface Asked {
  hash: string;
  tenants: TenantSummary[];
  at: number;
}

export function HashSearch({ tabs, search }: ViewProps): ReactNode {
  const t = useMessages(hashSearchMessages);
  const request = useTenants();
  const [typed, setTyped] = useState(String(search.query ?? ''));
  const [skipped, setSkipped] = useState<string[]>([]);
  const [wasTried, setTried] = useState(false);
  const [asked, setAsked] = useState<Asked>();
  useReady(request.data !== undefined);
  const all = request.data?.results ?? [];
  const tenants = all.filter(({ org_key }) => !skipped.includes(org_key));
  const hash = hashIn(typed.trim());

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    setTried(true);
    if (hash && tenants.length > 0) setAsked({ hash, tenants, at: event.timeStamp });
  }
  const toggle = (key: string): void =>
    setSkipped(skipped.includes(key) ? skipped.filter((other) => other !== key) : [...skipped, key]);

  return (
    <ViewPage tabs={tabs}>
      <Card>
        <Stack as="form" noValidate onSubmit={submit}>
          <FormContext.Provider value={{ wasTried }}>
            <TextField label={t.hash} problem={!hash && t.notAHash} value={typed} onChange={setTyped} />
            <Loaded request={request}>
              {() => (
                <div role="group" aria-label={t.where}>
                  <CheckField
                    label={t.all}
                    problem={tenants.length === 0 && t.noneChosen}
                    value={skipped.length === 0}
                    onChange={(isAll) => setSkipped(isAll ? [] : all.map(({ org_key }) => org_key))}
                  />
                  <Choices>
                    {all.map(({ org_key, name }) => (
                      <Choice key={org_key}>
                        <Checkbox checked={!skipped.includes(org_key)} onChange={() => toggle(org_key)} />
                        <Clipped>{visible(name)}</Clipped>
                      </Choice>
                    ))}
                  </Choices>
                </div>
              )}
            </Loaded>
          </FormContext.Provider>
          <Row>
            <Button type="submit" $look="primary" disabled={!request.data}>
              {t.search}
            </Button>
          </Row>
        </Stack>
      </Card>
      {asked && <Findings key={asked.at} hash={asked.hash} tenants={asked.tenants} />}
    </ViewPage>
  );
}

const Choices = styled.div`
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(200px, 1fr));
  gap: 0 12px;
  max-height: 156px;
  padding-left: 22px;
  overflow: auto;
`;
