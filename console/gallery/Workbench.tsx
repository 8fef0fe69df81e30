import { useStore } from '@nanostores/react';
import { useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import type { Alert } from '../../shared/api/alert';
import type { TenantSummary } from '../../shared/api/tenants';
import type { ElementFacts } from '../../shared/element/describe';
import type { Theme } from '../../shared/ui/display';
import { useSettled } from '../../shared/ui/hooks';
import { Stack } from '../../shared/ui/layout';
import { Card } from '../../shared/ui/page';
import { $preferences } from '../../shared/ui/preferences';
import { color, line } from '../../shared/ui/tokens';
import { Instructions } from './Instructions';
import { Preview } from './Preview';
import { Settings } from './Settings';
import { firstChoices, setupOf, type Choices } from './setup';

/** The preview follows typing only once it pauses, so that half a query is never searched for. */
const TYPING_PAUSE = 400;

interface Props {
  tenant: TenantSummary;
  element: ElementFacts;
  all: ElementFacts[];
  /** An alert of the tenant, which the examples are about. */
  alert: Alert | undefined;
  isWide: boolean;
}

/** One widget with its settings, events and snippets. Each widget's settings are kept while others are tried. */
export function Workbench({ tenant, element, all, alert, isWide }: Props): ReactNode {
  const [theme, setTheme] = useState<Theme>(useStore($preferences).theme ?? 'auto');
  const [edited, setEdited] = useState<Record<string, Choices>>({});
  const settled = useSettled(edited, TYPING_PAUSE);
  const choicesIn = (kept: typeof edited): Choices => kept[element.name] ?? firstChoices(element, alert);
  const choices = choicesIn(edited);
  const settings = (
    <Settings
      {...{ element, all, choices }}
      onChange={(change) => setEdited({ ...edited, [element.name]: { ...choices, ...change } })}
    />
  );
  return (
    <>
      <Main as="main" $gap={16}>
        <Preview
          key={element.name}
          tenant={tenant}
          setup={setupOf(element, tenant.org_key, theme, choicesIn(settled))}
          onTheme={setTheme}
        />
        {!isWide && <Card>{settings}</Card>}
        <Instructions tenant={tenant} setup={setupOf(element, tenant.org_key, theme, choices)} />
      </Main>
      {isWide && <Side>{settings}</Side>}
    </>
  );
}

const Main = styled(Stack)`
  flex: 1;
  grid-auto-rows: max-content;
  min-width: 0;
  padding: 12px 16px 24px;
  overflow: hidden auto;
`;

const Side = styled.div`
  flex: none;
  width: 300px;
  padding: 16px;
  overflow: hidden auto;
  border-left: ${line};
  background: ${color.surface};
`;
