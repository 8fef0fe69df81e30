import { Printer } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { getReport } from '../../shared/api/report';
import { faultOf, readPeriod } from '../../shared/time/periods';
import { wallClock } from '../../shared/time/zone';
import { useMessages } from '../../shared/ui/catalogue';
import { Button } from '../../shared/ui/controls';
import { useDisplay } from '../../shared/ui/display';
import { Forbidden } from '../../shared/ui/Forbidden';
import { useWidth } from '../../shared/ui/hooks';
import { Stack } from '../../shared/ui/layout';
import { NARROW_WIDTH, ScrollingPage } from '../../shared/ui/page';
import { PageTitle } from '../../shared/ui/PageTitle';
import { Failure, Loading, Notice } from '../../shared/ui/States';
import { useCall, useTenant } from '../../shared/ui/tenant';
import { reportMessages } from '../../shared/ui/report/messages';
import { PeriodFields } from './PeriodFields';
import { Sheet } from '../../shared/ui/report/Sheet';
import { usePrinting } from './use-printing';

export interface ReportProps {
  period?: string;
  /** Its `scope` is the period. */
  state?: { scope?: unknown };
}

export function Report({ period: given, state }: ReportProps): ReactNode {
  const t = useMessages(reportMessages);
  const { tenant, can, now, emit } = useTenant();
  const { timeZone } = useDisplay();
  const root = useRef<HTMLDivElement>(null);
  const sheet = useRef<HTMLElement>(null);
  const isNarrow = useWidth(root) < NARROW_WIDTH;
  const [chosen, setChosen] = useState<{ text: string; given: unknown; state: unknown }>();
  const asked = (typeof state?.scope === 'string' && state.scope) || given || 'last-month';
  // What the person chose holds until the host gives something new.
  const text = chosen && chosen.given === given && chosen.state === state ? chosen.text : asked;
  const today = wallClock(now(), timeZone).slice(0, 10);
  const period = readPeriod(text, today);
  const fault = faultOf(period);
  const { data, error, isLoading, reload } = useCall(
    getReport,
    fault ? undefined : { query: { ...period, time_zone: timeZone } },
  );
  const print = usePrinting(sheet, t.fileName({ tenant: tenant.name, ...period }));
  const isDrawn = data !== undefined;
  useEffect(() => void (isDrawn && emit('ready', {})), [isDrawn, emit]);

  function choose(next: string): void {
    setChosen({ text: next, given, state });
    // A day that is half typed is no step in the history.
    if (!faultOf(readPeriod(next, today))) emit('state', { scope: next });
  }

  if (!can(getReport)) return <Forbidden />;
  return (
    <ScrollingPage ref={root} $isNarrow={isNarrow}>
      <Stack part="header">
        <PageTitle title={t.title} isNarrow={isNarrow}>
          <Button $look="primary" disabled={!data || isLoading} onClick={print}>
            <Printer />
            {t.print}
          </Button>
        </PageTitle>
        <PeriodFields {...{ text, period }} onChange={choose} />
      </Stack>
      {fault && <Notice tone="critical">{t[fault]}</Notice>}
      {error && <Failure error={error} onRetry={reload} />}
      {!data && isLoading && <Loading />}
      {data && <Sheet sheetRef={sheet} report={data} isBusy={isLoading} />}
    </ScrollingPage>
  );
}
