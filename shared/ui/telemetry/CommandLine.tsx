import { useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { revealScript } from '../../api/alert-details';
import { encodedCommandOf, isPowerShell } from '../../scripts/encoded-command';
import { defineMessages, useMessages } from '../catalogue';
import { LinkButton } from '../controls';
import { Code, Muted, Stack } from '../layout';
import { Facts, Section } from '../Panel';
import { Loaded } from '../States';
import { useCall, useTenant } from '../tenant';
import { visible } from '../text';
import { color, font } from '../tokens';
import { ValueMenu } from '../ValueMenu';

const messages = defineMessages('command-line', {
  decoded: 'Decoded',
  deobfuscate: 'Deobfuscate',
  deobfuscated: 'Deobfuscated script',
  deobfuscateFailed: 'The script could not be deobfuscated',
  strings: 'Strings',
  identities: 'Identities',
});

interface Props {
  title: string;
  field: string | undefined;
  value: string | undefined;
  /** The path of the program that ran it. */
  program: string | undefined;
}

/** An encoded PowerShell command is shown decoded, and can be deobfuscated. */
export function CommandLine({ title, field, value, program }: Props): ReactNode {
  const t = useMessages(messages);
  const { can } = useTenant();
  const [isAsked, setAsked] = useState(false);
  const revealed = useCall(revealScript, isAsked && value ? { body: { input: value } } : undefined);
  if (!value) return null;
  const isScript = isPowerShell(`${program} ${value}`);
  const decoded = encodedCommandOf(value);
  const list = (texts: string[]): ReactNode =>
    texts.length > 0 && texts.map((text) => <Finding key={text}>{visible(text)}</Finding>);
  return (
    <Section
      title={title}
      aside={
        isScript &&
        can(revealScript) &&
        !isAsked && <LinkButton onClick={() => setAsked(true)}>{t.deobfuscate}</LinkButton>
      }
    >
      <Command tabIndex={undefined}>
        <ValueMenu field={field} value={value} isCode />
      </Command>
      {decoded && !revealed.data && (
        <>
          <Muted>{t.decoded}</Muted>
          <Code>{visible(decoded)}</Code>
        </>
      )}
      <Loaded request={revealed} failureTitle={t.deobfuscateFailed}>
        {({ deobfuscated_code, strings, identities }) => (
          <Stack $gap={4} role="group" aria-label={t.deobfuscated}>
            <Muted>{t.deobfuscated}</Muted>
            <Code>{visible(deobfuscated_code)}</Code>
            <Facts
              facts={[
                [t.strings, list(strings)],
                [t.identities, list(identities)],
              ]}
            />
          </Stack>
        )}
      </Loaded>
    </Section>
  );
}

const Command = styled(Code)`
  max-height: 86px;
  padding-block: 6px;

  > button {
    color: ${color.text};
    white-space: pre-wrap;
    word-break: break-all;
  }
`;

const Finding = styled.div`
  margin-bottom: 2px;
  font: 12px/18px ${font.mono};
`;
