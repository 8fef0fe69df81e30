import type { ReactNode } from 'react';
import type { Alert } from '../../../shared/api/alert';
import { useMessages } from '../../../shared/ui/catalogue';
import { FactSection } from '../../../shared/ui/Panel';
import { CommandLine } from '../../../shared/ui/telemetry/CommandLine';
import { usePrevalence } from '../../../shared/ui/telemetry/Prevalence';
import { Chain } from './Chain';
import { panelMessages } from './messages';
import { pivot, pivots } from '../../../shared/ui/alert-pivots';

export function ProcessSections({ alert, isSettled }: { alert: Alert; isSettled: boolean }): ReactNode {
  const t = useMessages(panelMessages);
  const titles = { process: t.commandLine, parent: t.parentCommandLine, childproc: t.childCommandLine };
  const prevalence = usePrevalence(isSettled ? alert.process_sha256 : undefined);
  return (
    <>
      <Chain {...{ alert, isSettled }} />
      {(['process', 'parent', 'childproc'] as const).map((role) => (
        <CommandLine
          key={role}
          title={titles[role]}
          field={`${role}_cmdline`}
          value={alert[`${role}_cmdline`]}
          program={alert[`${role}_name`]}
        />
      ))}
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
          prevalence,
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
