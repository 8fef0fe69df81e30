/** A report in words, for the card and for a ticket. */
import type { DeviceSighting } from '../../shared/api/binaries';
import { ALERT_DAYS } from '../../shared/hashes/inquiry';
import { isFault, type FileReport } from '../../shared/hashes/report';
import type { Verdict } from '../../shared/hashes/standing';
import { exactTime } from '../../shared/time/zone';
import { nameIn, prevalenceIn, signerIn, standingInWords } from '../../shared/ui/hashes/describe';
import type { VerdictWords } from '../../shared/ui/hashes/messages';
import type { Label } from '../../shared/ui/labels';
import { visible } from '../../shared/ui/text';
import type { HashWords } from './messages';

const DEVICES_IN_SUMMARY = 25;

export type Way = 'ran' | 'blocked' | 'loaded' | 'written' | 'named';

/** That a file was written matters only where nothing more happened. */
export function waysOf(device: DeviceSighting): Way[] {
  const ways = (['ran', 'blocked', 'loaded'] as const).filter((way) => device[way]);
  return ways.length > 0 ? ways : [device.written ? 'written' : 'named'];
}

export function sourceOf(
  { standing, source, override, reputation = '' }: Verdict,
  t: HashWords,
  label: Label,
): string {
  if (source === 'cloud' || source === 'telemetry')
    return t[`source_${source}`]({ reputation: label(reputation) });
  if (!override) return standing === 'unseen' || standing === 'unrated' ? t[standing] : '';
  const listed = override.created_by ? t.listed({ name: override.created_by }) : t.listedByNobody;
  return `${listed} ${visible(override.description ?? '')}`.trim();
}

export function periodOf({ days }: Pick<FileReport, 'days'>, t: HashWords): string {
  return days ? t.period({ days, alertDays: ALERT_DAYS }) : t.allTime;
}

interface Wording {
  t: HashWords;
  words: VerdictWords;
  label: Label;
  timeZone: string;
  tenant: string;
  link: string;
}

export function summaryOf(report: FileReport, { t, words, label, timeZone, tenant, link }: Wording): string {
  const { verdict, whereabouts, alerts } = report;
  const at = (time: string | undefined): string | undefined => time && exactTime(Date.parse(time), timeZone);
  const devices = isFault(whereabouts) ? [] : whereabouts.devices.slice(0, DEVICES_IN_SUMMARY);
  const counted = isFault(alerts)
    ? words.unchecked
    : alerts.open === undefined || alerts.total === 0
      ? String(alerts.total)
      : t.openAlerts({ total: alerts.total, open: alerts.open });
  const line = (name: string, value: string | undefined): string[] =>
    value ? [t.line({ name, value: value.replace(/\s+/g, ' ') })] : [];
  return [
    ...line(words.file, nameIn(report)),
    ...line(t.hash, verdict.hash === verdict.sha256 ? undefined : verdict.hash),
    ...line(t.sha256, verdict.sha256),
    ...line(t.tenant, tenant),
    ...line(
      t.verdict,
      `${standingInWords(verdict, words, label)}. ${sourceOf(verdict, t, label)} ${verdict.fault?.message ?? ''}`.trim(),
    ),
    ...line(words.signer, report.signature && signerIn(report, words)),
    ...line(t.alertCount, counted),
    ...line(t.firstSeen, at(report.firstSeen)),
    ...line(t.lastSeen, at(report.lastSeen)),
    ...line(words.seenOn, prevalenceIn(report, words)),
    ...devices.flatMap((device) =>
      line(
        `- ${device.device_name}`,
        waysOf(device)
          .map((way) => t[way])
          .join(', '),
      ),
    ),
    periodOf(report, t),
    link,
  ].join('\n');
}
