import { useContext, useRef, useState, type ReactNode, type SyntheticEvent } from 'react';
import { styled } from 'styled-components';
import * as api from '../../shared/api/branding';
import { overridden, tokensOf } from '../../shared/brand/look';
import { BrandContext } from '../../shared/ui/brand';
import { useMessages } from '../../shared/ui/catalogue';
import { Button } from '../../shared/ui/controls';
import { FormContext } from '../../shared/ui/Field';
import { Forbidden } from '../../shared/ui/Forbidden';
import { useUnsavedWarning, useWidth } from '../../shared/ui/hooks';
import { Muted, Row } from '../../shared/ui/layout';
import { NARROW_WIDTH, ScrollingPage, WIDTH_FOR_PANEL_BESIDE } from '../../shared/ui/page';
import { PageTitle } from '../../shared/ui/PageTitle';
import { useAction } from '../../shared/ui/request';
import { Failure, Loading, Notice } from '../../shared/ui/States';
import { useCall, useTenant } from '../../shared/ui/tenant';
import { useToast } from '../../shared/ui/Toasts';
import { useReady } from '../../shared/ui/use-subject';
import { BrandFields } from './BrandFields';
import { faultsOf, settingsOf, withoutFaults } from './draft';
import { brandingMessages } from './messages';
import { Preview } from './Preview';

export function Branding(): ReactNode {
  const { can } = useTenant();
  const { data, error, reload } = useCall(api.getBranding, {});
  if (!can(api.getBranding)) return <Forbidden />;
  if (error) return <Failure error={error} onRetry={reload} isLarge />;
  return data ? <Editor loaded={data} /> : <Loading isLarge />;
}

function Editor({ loaded }: { loaded: api.Branding }): ReactNode {
  const t = useMessages(brandingMessages);
  const { client, tenant, can, whyNot, emit } = useTenant();
  const wear = useContext(BrandContext);
  const toast = useToast();
  const root = useRef<HTMLDivElement>(null);
  const width = useWidth(root);
  const [stored, setStored] = useState(loaded);
  const [draft, setDraft] = useState(stored.settings);
  const [typedHosts, setTypedHosts] = useState(stored.hosts.join('\n'));
  const [wasTried, setTried] = useState(false);
  const [starts, setStarts] = useState(0);
  const { run, isBusy, error } = useAction();
  const { inherited } = stored;
  const settings = settingsOf(draft);
  const hosts = typedHosts.split(/[\s,]+/).filter(Boolean);
  const hasNewHosts = hosts.join() !== stored.hosts.join();
  const hasEdits = hasNewHosts || JSON.stringify(settings) !== JSON.stringify(settingsOf(stored.settings));
  const isValid = faultsOf(settings).length === 0;
  const mayEdit = stored.may_edit && can(api.saveBranding);
  const obstacle = whyNot(api.saveBranding);
  const isOvertaken = error?.code === 'CHANGED_MEANWHILE';
  useUnsavedWarning(hasEdits);
  useReady(true);

  function show(branding: api.Branding): void {
    setStored(branding);
    setDraft(branding.settings);
    setTypedHosts(branding.hosts.join('\n'));
    setTried(false);
    setStarts((count) => count + 1);
  }

  async function save(): Promise<void> {
    const { version } = isOvertaken ? await client.call(api.getBranding, {}) : stored;
    const body = { settings, version, hosts: hasNewHosts ? hosts : undefined };
    const saved = await client.call(api.saveBranding, { body });
    show(saved);
    const whole = overridden(saved.inherited, saved.settings);
    wear?.({ name: whole.name, tokens: tokensOf(whole) });
    emit('action', { action: 'save-brand' });
    toast({ text: t.saved });
  }

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    setTried(true);
    if (isValid && hasEdits) run(save);
  }

  return (
    <ScrollingPage ref={root} tabIndex={mayEdit ? undefined : 0} $isNarrow={width < NARROW_WIDTH}>
      <Form noValidate onSubmit={submit}>
        <div part="header">
          <PageTitle title={t.title} isNarrow={width < NARROW_WIDTH}>
            {mayEdit && (
              <Row $wrap>
                <Button
                  $look="quiet"
                  disabled={Object.keys(settings).length === 0}
                  onClick={() => setDraft({})}
                >
                  {t.clear}
                </Button>
                <Button disabled={!hasEdits} onClick={() => show(stored)}>
                  {t.discard}
                </Button>
                <Button
                  type="submit"
                  $look="primary"
                  aria-busy={isBusy}
                  title={obstacle}
                  disabled={!hasEdits || Boolean(obstacle)}
                >
                  {isOvertaken ? t.saveAnyway : t.save}
                </Button>
              </Row>
            )}
          </PageTitle>
        </div>
        {inherited && !stored.may_edit ? (
          <Notice>{t.keptByManager}</Notice>
        ) : (
          <Muted as="p">{inherited ? t.overrideReach({ name: tenant.name }) : t.ownReach}</Muted>
        )}
        {wasTried && !isValid && <Notice tone="critical">{t.checkFields}</Notice>}
        {wasTried && error && <Failure error={error} title={t.notSaved} />}
        <Columns $isWide={width >= WIDTH_FOR_PANEL_BESIDE}>
          <FormContext.Provider value={{ wasTried, error }}>
            <BrandFields
              {...{ draft, inherited, typedHosts, starts }}
              isDisabled={!mayEdit}
              onChange={(change) => setDraft((before) => ({ ...before, ...change }))}
              onHosts={setTypedHosts}
            />
          </FormContext.Provider>
          <Preview settings={overridden(inherited, withoutFaults(settings))} />
        </Columns>
      </Form>
    </ScrollingPage>
  );
}

const Form = styled.form`
  display: contents;
`;

const Columns = styled.div<{ $isWide: boolean }>`
  display: grid;
  grid-template-columns: ${({ $isWide }) => ($isWide ? 'minmax(0, 1fr) minmax(0, 1fr)' : 'minmax(0, 1fr)')};
  align-items: start;
  gap: 16px;
  max-width: 1200px;
`;
