import { CornerDownRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import type { Alert, ProcessRole } from '../../../shared/api/alert';
import { revealScript } from '../../../shared/api/alert-details';
import { encodedCommandOf, isPowerShell } from '../../../shared/scripts/encoded-command';
import { useMessages } from '../../../shared/ui/catalogue';
import { LinkButton, Pill } from '../../../shared/ui/controls';
import { Code, Muted, Row, Spacer, Stack } from '../../../shared/ui/layout';
import { Facts, FactSection, Section } from '../../../shared/ui/Panel';
import { Loaded } from '../../../shared/ui/States';
import { useCall, useTenant } from '../../../shared/ui/tenant';
import { fileName, visible } from '../../../shared/ui/text';
import { color, font } from '../../../shared/ui/tokens';
import { ValueMenu } from '../../../shared/ui/ValueMenu';
import { ValuePill } from '../ValuePill';
import { panelMessages } from './messages';
import { pivot, pivots } from './pivots';

const ROLES: ProcessRole[] = ['parent', 'process', 'childproc'];

export function ProcessSections({ alert }: { alert: Alert }): ReactNode {
  const t = useMessages(panelMessages);
  const titles = { process: t.commandLine, parent: t.parentCommandLine, childproc: t.childCommandLine };
  return (
    <>
      <Chain alert={alert} />
      {(['process', 'parent', 'childproc'] as const).map((role) => {
        const value = alert[`${role}_cmdline`];
        const isScript = isPowerShell(`${alert[`${role}_name`]} ${value}`);
        return (
          value && (
            <CommandLine key={role} title={titles[role]} field={`${role}_cmdline`} {...{ value, isScript }} />
          )
        );
      })}
      <FactSection
        title={t.file}
        facts={[
          [t.path, pivot(alert, 'process_name')],
          [t.sha256, pivot(alert, 'process_sha256')],
          [t.md5, pivot(alert, 'process_md5')],
          [t.signedBy, pivots('process_publisher', alert.process_publisher)],
          [t.issuer, pivots('process_issuer', alert.process_issuer)],
          [t.runAs, pivot(alert, 'process_username')],
          [t.pid, pivot(alert, 'process_pid')],
        ]}
      />
      <FactSection
        title={t.blockedFile}
        facts={[
          [t.path, pivot(alert, 'blocked_name')],
          [t.sha256, pivot(alert, 'blocked_sha256')],
        ]}
      />
    </>
  );
}

function Chain({ alert }: { alert: Alert }): ReactNode {
  const t = useMessages(panelMessages);
  const links = ROLES.flatMap((role) => {
    const path = alert[`${role}_name`];
    return path
      ? { role, path, reputation: alert[`${role}_effective_reputation`] ?? alert[`${role}_reputation`] }
      : [];
  });
  if (links.length === 0) return null;
  return (
    <Section title={t.chain}>
      <ol>
        {links.map(({ role, path, reputation }, depth) => (
          <Link
            as="li"
            key={role}
            $gap={4}
            style={{ paddingLeft: Math.max(depth - 1, 0) * 20 }}
            $isSubject={role === 'process'}
          >
            {depth > 0 && <CornerDownRight />}
            <ValueMenu field={`${role}_name`} value={path} isCode>
              {visible(fileName(path))}
            </ValueMenu>
            <Spacer />
            {role === 'process' && links.length > 1 && <Pill $tone="accent">{t.thisAlert}</Pill>}
            <ValuePill value={reputation} />
          </Link>
        ))}
      </ol>
    </Section>
  );
}

interface CommandLineProps {
  title: string;
  field: string;
  value: string;
  isScript: boolean;
}

function CommandLine({ title, field, value, isScript }: CommandLineProps): ReactNode {
  const t = useMessages(panelMessages);
  const { can } = useTenant();
  const [isAsked, setAsked] = useState(false);
  const revealed = useCall(revealScript, isAsked ? { body: { input: value } } : undefined);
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

const Link = styled(Row)<{ $isSubject: boolean }>`
  min-height: 26px;

  > svg {
    width: 14px;
    color: ${color.muted};
  }
  > button {
    color: ${color.text};
    font-weight: ${({ $isSubject }) => ($isSubject ? 700 : 400)};
  }
`;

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
