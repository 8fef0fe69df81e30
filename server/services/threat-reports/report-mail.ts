/** The report as a mail. Mail programs have no grid and no style sheets, so it is tables with inline styles. */
import type { MonthlyIssue } from '../../../shared/api/threat-reports';
import { pictureOf } from '../../../shared/brand/images';
import { COLORS } from '../../../shared/brand/palette';
import { HEADLINES, SECTIONS, type SectionName } from '../../../shared/report/measures';
import { reportText } from '../../../shared/report/text';
import { isPartial, wordsOf, type Words } from '../../../shared/report/words';
import { exactTime, wallClock } from '../../../shared/time/zone';
import { escaped } from '../branding/letters';
import type { Mail } from '../mail';

export const LOCALE = 'en-GB';
const CHART_HEIGHT = 64;
const [MUTED, BORDER, SUNKEN] = [COLORS.muted[0], COLORS.border[0], COLORS.sunken[0]];

const t = reportText(
  (phrase) => (values) =>
    phrase.replace(/\{(\w+)\}/g, (_, name: string) => values[name]?.toLocaleString(LOCALE) ?? ''),
);

/** Each part of the mail, for programs that show HTML and for those that do not. */
interface Part {
  html: string;
  text: string;
}

function prose(text: string, style = ''): Part {
  return { text, html: `<p style="margin:8px 0;${style}">${escaped(text).replaceAll('\n', '<br>')}</p>` };
}

function aside(text: string | undefined): Part[] {
  return text ? [prose(text, `color:${MUTED};font-size:12px`)] : [];
}

function table(rows: string[], style = ''): string {
  return `<table width="100%" cellspacing="0" cellpadding="0" style="font:inherit;${style}">${rows.map((row) => `<tr>${row}</tr>`).join('')}</table>`;
}

function figures([headings = [], ...rows]: string[][]): Part {
  const cells = (tag: string, row: string[]): string =>
    row
      .map((cell, index) => {
        const place = index === 0 ? 'align="left"' : 'align="right" width="18%"';
        return `<${tag} ${place} style="padding:4px 0;border-bottom:1px solid ${BORDER}">${escaped(cell)}</${tag}>`;
      })
      .join('');
  return {
    html: table([cells('th', headings), ...rows.map((row) => cells('td', row))]),
    text: rows
      .map(
        ([name, now, before, change]) =>
          `${name}: ${now} (${t.wasBefore({ value: before ?? '' })}, ${change})`,
      )
      .join('\n'),
  };
}

function headlines({ report }: MonthlyIssue, words: Words): Part {
  const cells = HEADLINES.map((measure) => {
    const [name, value, change] = [
      t[measure.name],
      words.value(measure, report.current),
      words.change(measure, report),
    ];
    return `<td width="25%" valign="top" style="padding:8px;border:2px solid white;background:${SUNKEN}"><div style="color:${MUTED};font-size:12px">${escaped(name)}</div><b style="font-size:20px">${escaped(value)}</b><div style="color:${MUTED};font-size:12px">${escaped(change ?? '')}</div></td>`;
  });
  return { html: table([cells.join('')], 'margin-top:12px'), text: '' };
}

function trend({ report }: MonthlyIssue, words: Words): Part[] {
  const highest = Math.max(...report.trend.map(({ total = 0 }) => total));
  const peak = report.trend.find(({ total }) => total === highest);
  const bar = (count: number, color: string): string =>
    count > 0
      ? `<div style="height:${Math.ceil((CHART_HEIGHT * count) / highest)}px;font-size:0;background:${color}"></div>`
      : '';
  const cells = report.trend.map(({ total, severe = 0 }) =>
    total === undefined
      ? `<td style="background:${SUNKEN}"></td>`
      : `<td valign="bottom" height="${CHART_HEIGHT}" style="padding:0 1px">${bar(severe, COLORS.critical[0])}${bar(total - severe, COLORS.chart[0])}</td>`,
  );
  const legend = `Red: ${t.severe.toLowerCase()}. Blue: ${t.others.toLowerCase()}. Grey: ${t.unknown.toLowerCase()}.`;
  return [
    { html: table([cells.join('')], `table-layout:fixed;border-bottom:1px solid ${BORDER}`), text: '' },
    ...aside(legend).map(({ html }) => ({ html, text: '' })),
    ...aside(peak && t.trendSummary({ count: highest, days: words.days(peak) })),
  ];
}

export function reportMail(
  issue: MonthlyIssue,
  { accent, link }: { accent: string; link: URL },
): Omit<Mail, 'to'> {
  const { subject, letter, commentary, company, time_zone, report } = issue;
  const { brand, current, previous, gaps } = report;
  const words = wordsOf(t, LOCALE, (time) => exactTime(time - (time % 1000), time_zone));
  const heading = (text: string): Part => ({
    html: `<h3 style="margin:20px 0 4px;color:${accent};font-size:15px">${escaped(text)}</h3>`,
    text: text.toUpperCase(),
  });
  const logo = pictureOf(brand.logo ?? '');
  const mark = logo ? '<img src="cid:logo" alt="" height="32" style="vertical-align:middle"> ' : '';
  const title = [t.heading, company].filter(Boolean).join(': ');
  const made = t.made({
    time: wallClock(Date.parse(report.made_at), time_zone).slice(0, 10),
    zone: time_zone,
  });
  const support = brand.support_url && t.support({ address: brand.support_url.replace(/^mailto:/i, '') });

  const parts: Part[] = [
    {
      html: `<h2 style="padding-bottom:12px;border-bottom:3px solid ${accent}">${mark}${escaped(brand.name ?? t.product)}</h2>`,
      text: '',
    },
    prose(letter),
    ...(commentary.text ? [heading(t.commentary), prose(commentary.text)] : []),
    { html: `<h2 style="margin:24px 0 0;font-size:20px">${escaped(title)}</h2>`, text: title },
    prose(t.against({ period: words.days(current), before: words.days(previous) })),
    headlines(issue, words),
    ...(current.alerts ? [heading(t.trend), ...trend(issue, words)] : []),
    ...(Object.keys(SECTIONS) as SectionName[]).flatMap((name) => [
      heading(t[name]),
      figures([
        [t.measure, t.thisPeriod, t.before, t.change],
        ...SECTIONS[name].map((measure) => [
          t[measure.name],
          words.value(measure, current),
          words.value(measure, previous),
          words.change(measure, report) ?? '–',
        ]),
      ]),
      ...aside(words.note(name, report)),
    ]),
    heading(t.gaps),
    prose(gaps.map(words.gap).join('\n') || t.noGaps),
    ...aside(isPartial(report) ? t.partial : undefined),
    {
      html: `<p><a href="${escaped(link.href)}" style="color:${accent}">${t.openIt}</a></p>`,
      text: `${t.openIt}: ${link.href}`,
    },
    ...aside([made, support].filter(Boolean).join(' ')),
  ];
  return {
    subject,
    sender: brand.name,
    text: parts.flatMap(({ text }) => text || []).join('\n\n'),
    html: `<div style="font:14px/20px sans-serif;max-width:640px">${parts.map(({ html }) => html).join('\n')}</div>`,
    attachments: logo && [{ cid: 'logo', contentType: logo.type, content: Buffer.from(logo.bytes) }],
  };
}
