import type { ReactNode } from 'react';
import { getSandboxReport, REPORT_LISTS } from '../../shared/api/sandbox';
import { useMessages } from '../../shared/ui/catalogue';
import { JsonView } from '../../shared/ui/JsonView';
import { Code, Muted, Prose, Row } from '../../shared/ui/layout';
import { Facts, Section } from '../../shared/ui/Panel';
import { Severity } from '../../shared/ui/Severity';
import { Loaded, Notice } from '../../shared/ui/States';
import { useCall } from '../../shared/ui/tenant';
import { visible } from '../../shared/ui/text';
import { sandboxMessages } from './messages';

export function Report({ sha256 }: { sha256: string }): ReactNode {
  const t = useMessages(sandboxMessages);
  return (
    <Loaded request={useCall(getSandboxReport, { params: { sha256 } })} failureTitle={t.reportFailed}>
      {(report) => {
        const { findings, environment } = report;
        // A report that cannot be read must not pass for one that found nothing.
        if (!Array.isArray(findings) || findings.some(({ description }) => typeof description !== 'string')) {
          return (
            <>
              <Notice>{t.unknownReport}</Notice>
              <JsonView value={report} />
            </>
          );
        }
        const lists = REPORT_LISTS.filter((name) => report[name]?.length);
        return (
          <>
            <Section title={t.findings}>
              {findings.length === 0 && <Muted>{t.noFindings}</Muted>}
              {findings.map(({ description, severity, technique }) => (
                <Row key={description}>
                  <Severity value={severity} />
                  <Prose>
                    {visible(description)} <Muted>{visible(technique ?? '')}</Muted>
                  </Prose>
                </Row>
              ))}
            </Section>
            {lists.map((name) => (
              <Section key={name} title={t[name]}>
                <Code>{visible([report[name]].flat().join('\n'))}</Code>
              </Section>
            ))}
            <Facts facts={[[t.environment, visible(environment ?? '')]]} />
          </>
        );
      }}
    </Loaded>
  );
}
