import { useState, type ReactNode, type SyntheticEvent } from 'react';
import { styled } from 'styled-components';
import { Button } from '../../shared/ui/controls';
import { FormContext } from '../../shared/ui/Field';
import { Stack, Title } from '../../shared/ui/layout';
import { useAction } from '../../shared/ui/request';
import { Failure } from '../../shared/ui/States';
import { color, line, radius } from '../../shared/ui/tokens';
import { Logo } from '../Logo';
import { SupportLink } from '../SupportLink';
import { Greeting } from './Greeting';
import { LanguageButton } from './LanguageButton';

interface Props {
  title: string;
  width?: number;
  /** Without it, the page only informs. */
  submit?: { label: string; isValid: boolean; failureTitle?: string; run: () => Promise<unknown> };
  footer?: ReactNode;
  children: ReactNode;
}

/** A page that is one form, shown before the console opens. */
export function FormPage({ title, width = 360, submit, footer, children }: Props): ReactNode {
  const { run, isBusy, error } = useAction();
  const [wasTried, setTried] = useState(false);

  function onSubmit(event: SyntheticEvent): void {
    event.preventDefault();
    setTried(true);
    if (submit?.isValid) run(submit.run);
  }

  return (
    <Page>
      <Logo fill={color.accent} />
      <Greeting />
      <Card as="form" $gap={16} noValidate style={{ maxWidth: width }} onSubmit={onSubmit}>
        <Title>{title}</Title>
        <FormContext.Provider value={{ wasTried }}>{children}</FormContext.Provider>
        {error && <Failure error={error} title={submit?.failureTitle} />}
        {submit && (
          <Button type="submit" $look="primary" aria-busy={isBusy}>
            {submit.label}
          </Button>
        )}
        {footer}
      </Card>
      <SupportLink />
      <LanguageButton />
    </Page>
  );
}

const Page = styled.main`
  display: flex;
  flex-direction: column;
  align-items: center;
  justify-content: safe center;
  gap: 20px;
  height: 100%;
  padding: 16px;
  overflow: auto;
`;

const Card = styled(Stack)`
  width: 100%;
  padding: 24px;
  border: ${line};
  border-radius: ${radius.card};
  background: ${color.surface};
`;
