import type { ReactNode } from 'react';
import { NAMED_PERIODS, type Period } from '../../shared/time/periods';
import { useMessages } from '../../shared/ui/catalogue';
import { SelectField, TextField } from '../../shared/ui/Field';
import { Row } from '../../shared/ui/layout';
import { reportMessages } from '../../shared/ui/report/messages';

const OPTIONS = [...NAMED_PERIODS, 'custom'] as const;

interface Props {
  text: string;
  period: Period;
  onChange: (text: string) => void;
}

export function PeriodFields({ text, period: { from, to }, onChange }: Props): ReactNode {
  const t = useMessages(reportMessages);
  return (
    <Row $wrap>
      <SelectField
        label={t.period}
        options={OPTIONS}
        labelOf={(option) => t[option]}
        value={NAMED_PERIODS.find((name) => name === text) ?? 'custom'}
        onChange={(option) => onChange(option === 'custom' ? `${from}..${to}` : option)}
      />
      <TextField
        label={t.from}
        type="date"
        max="2999-12-31"
        value={from}
        onChange={(day) => onChange(`${day}..${to}`)}
      />
      <TextField
        label={t.to}
        type="date"
        max="2999-12-31"
        value={to}
        onChange={(day) => onChange(`${from}..${day}`)}
      />
    </Row>
  );
}
