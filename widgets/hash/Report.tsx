import { Ellipsis } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { isFault, type FileReport, type Whereabouts } from '../../shared/hashes/report';
import { isBad } from '../../shared/hashes/standing';
import {
  activityQueryForHash,
  alertQueryForHash,
  toBinary,
  toHash,
  toOverrides,
  toSearch,
} from '../../shared/search/destinations';
import { DAY, HOUR, MINUTE } from '../../shared/time/relative';
import { useMessages } from '../../shared/ui/catalogue';
import { useCopy } from '../../shared/ui/clipboard';
import { Button, Pill, type Tone } from '../../shared/ui/controls';
import { useDisplay } from '../../shared/ui/display';
import { nameIn, signerIn } from '../../shared/ui/hashes/describe';
import { verdictMessages } from '../../shared/ui/hashes/messages';
import { OverrideButton, OverrideItem } from '../../shared/ui/hashes/OverrideControls';
import { useLabel } from '../../shared/ui/labels';
import { Clipped, Spacer, Stack } from '../../shared/ui/layout';
import { Menu, MenuItem } from '../../shared/ui/Menu';
import { PageLink } from '../../shared/ui/PageLink';
import { FactSection, Section } from '../../shared/ui/Panel';
import { Slot } from '../../shared/ui/Slot';
import { Notice } from '../../shared/ui/States';
import { useTenant } from '../../shared/ui/tenant';
import { shortHash, visible } from '../../shared/ui/text';
import { Time } from '../../shared/ui/Time';
import { color, font, radius } from '../../shared/ui/tokens';
import { clause } from '../../shared/query/escape';
import { periodOf, sourceOf, summaryOf, waysOf, type Way } from './describe';
import { hashMessages } from './messages';
import { Ago, CardActions, CardBody, FaultNotice, LatestAlerts, Line, Name, ShortList, Small } from './parts';

const LISTED_DEVICES = 4;
const TONES: Partial<Record<Way, Tone>> = { ran: 'critical', blocked: 'good', loaded: 'critical' };

interface Props {
  report: FileReport;
  /** The other tenants' lines. */
  children: ReactNode;
  onRetry: () => void;
}

function inUnits(value: number, units: [size: number, unit: string][], locale: string): string {
  const [size, unit] = units.findLast(([least]) => value >= least) ?? units[0] ?? [1, 'byte'];
  return Math.floor(Math.max(value, 0) / size).toLocaleString(locale, { style: 'unit', unit });
}

/** What one tenant knows of the file. */
export function Report({ report, children, onRetry }: Props): ReactNode {
  const t = useMessages(hashMessages);
  const words = useMessages(verdictMessages);
  const label = useLabel();
  const copy = useCopy();
  const { locale } = useDisplay();
  const { verdict, metadata, whereabouts, alerts } = report;
  const { hash, sha256, fault } = verdict;
  const name = nameIn(report);
  const bytes = Number(metadata?.file_size);
  const size =
    bytes > 0 &&
    inUnits(
      bytes,
      [
        [1, 'byte'],
        [1e3, 'kilobyte'],
        [1e6, 'megabyte'],
      ],
      locale,
    );
  const lead = [verdict.isSeen && signerIn(report, words), size].filter(Boolean).map((part) => `${part} · `);
  const text = (value: string | undefined): string | undefined => value && visible(value);
  const at = (time: string | undefined): ReactNode => time && <Time value={time} />;
  return (
    <>
      <CardBody>
        <Stack $gap={0}>
          <Name>{name ? visible(name) : verdict.isSeen ? t.unnamed : shortHash(hash)}</Name>
          {(name ?? verdict.isSeen) && (
            <Small>
              {lead}
              <HashButton title={t.copyHash({ hash })} onClick={() => copy(hash)}>
                {shortHash(hash)}
              </HashButton>
            </Small>
          )}
          <Small>{sourceOf(verdict, t, label)}</Small>
        </Stack>
        {fault && <FaultNotice {...{ fault, onRetry }} />}
        {verdict.hasCloudFailed && <Notice tone="warning">{t.cloudFailed}</Notice>}
        {verdict.isSeen && <Tiles report={report} />}
        {children}
        {!isFault(alerts) && <LatestAlerts alerts={alerts} query={alertQueryForHash(sha256 ?? hash)} />}
        {isFault(alerts) && !fault && <FaultNotice fault={alerts} title={t.alertsFailed} onRetry={onRetry} />}
        {!isFault(whereabouts) && (
          <Devices whereabouts={whereabouts} hash={sha256 ?? hash} isBadFile={isBad(verdict.standing)} />
        )}
        {isFault(whereabouts) && !fault && (
          <FaultNotice fault={whereabouts} title={t.devicesFailed} onRetry={onRetry} />
        )}
        <FactSection
          title={t.details}
          facts={[
            [t.firstSeen, at(report.firstSeen)],
            [t.lastSeen, at(report.lastSeen)],
            [t.path, text(verdict.path)],
            [t.description, text(metadata?.file_description)],
            [t.company, text(metadata?.company_name)],
            [t.version, text(metadata?.file_version)],
            [t.issuer, text(report.signature?.issuer)],
            [t.sha256, sha256 !== hash && sha256],
            [t.md5, metadata?.md5 !== hash && text(metadata?.md5)],
          ]}
        />
        {verdict.isSeen !== undefined && <Small>{periodOf(report, t)}</Small>}
      </CardBody>
      <Actions report={report} />
    </>
  );
}

function Tiles({ report: { whereabouts, alerts, lastSeen } }: { report: FileReport }): ReactNode {
  const t = useMessages(hashMessages);
  const { locale } = useDisplay();
  const { now } = useTenant();
  const devices = isFault(whereabouts) ? undefined : whereabouts;
  const { open, total } = isFault(alerts) ? { open: undefined, total: undefined } : alerts;
  const age = now() - Date.parse(lastSeen ?? '');
  const tiles = [
    [
      devices && devices.total.toLocaleString(locale) + (devices.isCapped ? '+' : ''),
      t.tileDevices(devices?.total ?? 0),
    ],
    [
      (open ?? total)?.toLocaleString(locale),
      open === undefined ? t.tileAllAlerts(total ?? 0) : t.tileAlerts(open),
    ],
    [
      Number.isNaN(age)
        ? undefined
        : inUnits(
            age,
            [
              [MINUTE, 'minute'],
              [HOUR, 'hour'],
              [DAY, 'day'],
            ],
            locale,
          ),
      t.tileSince,
    ],
  ];
  return (
    <TileRow>
      {tiles.map(([figure, name]) => (
        <li key={name}>
          <strong>{figure ?? '—'}</strong> <Small>{name}</Small>
        </li>
      ))}
    </TileRow>
  );
}

function Devices({
  whereabouts: { devices, total, isCapped },
  hash,
  isBadFile,
}: {
  whereabouts: Whereabouts;
  hash: string;
  isBadFile: boolean;
}): ReactNode {
  const t = useMessages(hashMessages);
  if (total === 0) return null;
  const target = { ids: devices.map(({ device_id }) => Number(device_id)) };
  const lines = devices.map((device) => (
    <Line key={device.device_id}>
      <PageLink
        to={toSearch(`${clause('device_id', String(device.device_id))} AND (${activityQueryForHash(hash)})`)}
      >
        <Clipped>{visible(device.device_name)}</Clipped>
      </PageLink>
      <Spacer />
      {waysOf(device).map((way) => (
        <Pill key={way} $tone={isBadFile ? TONES[way] : undefined}>
          {t[way]}
        </Pill>
      ))}
      <Ago time={device.last_seen} />
    </Line>
  ));
  return (
    <Section title={t.devices} aside={<Slot name="device.buttons" props={{ target, hash }} />}>
      <ShortList lines={lines} shown={LISTED_DEVICES} more={t.moreDevices} />
      {total > devices.length && <Small>{t.unlisted(total - devices.length)}</Small>}
      {isCapped && <Small>{t.capped}</Small>}
    </Section>
  );
}

function Actions({ report }: { report: FileReport }): ReactNode {
  const t = useMessages(hashMessages);
  const words = useMessages(verdictMessages);
  const label = useLabel();
  const copy = useCopy();
  const { timeZone } = useDisplay();
  const { tenant, addressOf, navigate } = useTenant();
  const { sha256, override } = report.verdict;
  const hash = sha256 ?? report.verdict.hash;
  const link = addressOf(toHash(hash));
  return (
    <CardActions>
      <PageLink to={toSearch(activityQueryForHash(hash))} look="primary">
        {t.investigate}
      </PageLink>
      <Button
        onClick={() => copy(summaryOf(report, { t, words, label, timeZone, link, tenant: tenant.name }))}
      >
        {t.copySummary}
      </Button>
      <Spacer />
      {sha256 && override?.override_list !== 'BLACK_LIST' && (
        <OverrideButton hash={hash} list="BLACK_LIST" known={report} />
      )}
      <Menu trigger={<Ellipsis />} label={t.more} isIconOnly placement="top-end">
        <MenuItem onSelect={() => navigate(toBinary(hash))}>{t.openDetails}</MenuItem>
        {override && <MenuItem onSelect={() => navigate(toOverrides(hash))}>{t.openList}</MenuItem>}
        {sha256 && override?.override_list !== 'WHITE_LIST' && (
          <OverrideItem hash={hash} list="WHITE_LIST" known={report} />
        )}
      </Menu>
    </CardActions>
  );
}

const HashButton = styled.button`
  min-height: 24px;
  font-family: ${font.mono};

  &:hover {
    text-decoration: underline;
  }
`;

const TileRow = styled.ul`
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: 8px;

  li {
    padding: 6px 8px;
    border-radius: ${radius.control};
    background: ${color.sunken};
  }
  strong {
    display: block;
    font-size: 17px;
    font-weight: 600;
    line-height: 22px;
  }
`;
