import type { ReactNode, Ref } from 'react';
import { styled } from 'styled-components';
import type { PeriodReport } from '../../api/report';
import { BrandMark } from '../BrandMark';
import { useMessages } from '../catalogue';
import { Pill } from '../controls';
import { useDisplay } from '../display';
import { Muted, Row, Spacer, Stack, Strong } from '../layout';
import { Picture } from '../Picture';
import { useTenant } from '../tenant';
import { visible } from '../text';
import { useFormats } from '../Time';
import { color, line, radius } from '../tokens';
import { HEADLINES, SECTIONS, type SectionName } from '../../report/measures';
import { isPartial } from '../../report/words';
import { reportMessages } from './messages';
import { Figures, Section } from './Section';
import { Trend } from './Trend';
import { useWords } from './use-words';

interface Props {
  report: PeriodReport;
  isBusy: boolean;
  sheetRef?: Ref<HTMLElement>;
  /** For the monthly mail, which has a zone of its own and may leave the tenant's name out. */
  asMailed?: { company?: string; time_zone: string };
}

/** The report itself, the same on screen and on paper. */
export function Sheet({ report, isBusy, sheetRef, asMailed }: Props): ReactNode {
  const t = useMessages(reportMessages);
  const words = useWords();
  const { tenant } = useTenant();
  const { timeZone } = useDisplay();
  const { time } = useFormats();
  const name = asMailed ? asMailed.company : tenant.name;
  const { brand, current, previous, gaps } = report;
  return (
    <Paper ref={sheetRef} aria-label={t.heading} aria-busy={isBusy}>
      <Masthead $wrap $gap={16}>
        <Stack $gap={2}>
          {name && <Muted>{t.heading}</Muted>}
          <Name>{visible(name ?? t.heading)}</Name>
          <span>{t.against({ period: words.days(current), before: words.days(previous) })}</span>
        </Stack>
        <Spacer />
        {tenant.kind === 'demo' && <Pill>{t.demo}</Pill>}
        <BrandMark
          name={brand.name ?? t.product}
          fill={color.accent}
          logo={brand.logo && <Picture source={brand.logo} label="" height={32} />}
        />
      </Masthead>
      <Headlines>
        {HEADLINES.map((measure) => (
          <div key={measure.name}>
            <Muted as="dt">{t[measure.name]}</Muted>
            <Name as="dd">{words.value(measure, current)}</Name>
            <Muted as="dd">
              {[words.change(measure, report), t.wasBefore({ value: words.value(measure, previous) })]
                .filter(Boolean)
                .join(' · ')}
            </Muted>
          </div>
        ))}
      </Headlines>
      {current.alerts && <Trend steps={report.trend} />}
      <Sections>
        {(Object.keys(SECTIONS) as SectionName[]).map((name) => (
          <Figures key={name} {...{ name, report }} />
        ))}
      </Sections>
      <Section title={t.gaps} note={isPartial(report) ? t.partial : undefined}>
        <Gaps>
          {gaps.map((gap) => (
            <li key={gap.kind}>{words.gap(gap)}</li>
          ))}
        </Gaps>
        {gaps.length === 0 && <p>{t.noGaps}</p>}
      </Section>
      <Foot>
        {brand.name && <Strong>{brand.name}. </Strong>}
        {t.made({
          time: time(Date.parse(report.made_at), 'date'),
          zone: asMailed?.time_zone ?? timeZone,
        })}{' '}
        {brand.support_url && t.support({ address: brand.support_url.replace(/^mailto:/i, '') })}
      </Foot>
    </Paper>
  );
}

const Paper = styled.article`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 20px;
  max-width: 960px;
  padding: min(32px, 4%);
  border: ${line};
  border-radius: ${radius.card};
  background: ${color.surface};
  print-color-adjust: exact;

  &[aria-busy='true'] {
    filter: grayscale(1);
  }
  @media print {
    gap: 12px;
    max-width: none;
    padding: 0;
    border: 0;
    font-size: 11px;
    line-height: 15px;
  }
`;

const Masthead = styled(Row)`
  padding-bottom: 12px;
  border-bottom: 3px solid ${color.accent};
`;

const Name = styled.h2`
  font-size: 22px;
  font-weight: 600;
  line-height: 28px;
  overflow-wrap: anywhere;
`;

const Headlines = styled.dl`
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(140px, 1fr));
  gap: 12px;

  > div {
    padding: 8px 12px;
    border-radius: ${radius.control};
    background: ${color.sunken};
  }
`;

const Sections = styled.div`
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(320px, 100%), 1fr));
  gap: inherit;
  column-gap: 28px;
`;

const Gaps = styled.ul`
  padding-inline-start: 16px;
  list-style: disc;
`;

const Foot = styled.p`
  padding-top: 8px;
  border-top: ${line};
  color: ${color.muted};
  overflow-wrap: anywhere;
`;
