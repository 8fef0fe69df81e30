/** The hand-over summary. It is plain text, so that it pastes into any ticket and nothing in it can act. */
import { outcomeOf, type Alert } from '../../../shared/api/alert';
import type { IncidentSummary } from '../../../shared/api/incidents';
import { exactTime } from '../../../shared/time/zone';
import { useMessages } from '../../../shared/ui/catalogue';
import { useDisplay } from '../../../shared/ui/display';
import { useLabel } from '../../../shared/ui/labels';
import { saveFile } from '../../../shared/ui/save-file';
import { useTenant } from '../../../shared/ui/tenant';
import { visible } from '../../../shared/ui/text';
import { useWords } from '../describe';
import { detailMessages, incidentMessages } from '../messages';
import { indicatorsOf } from './indicators';

/** An item's further lines are indented, so that no text can pass for a heading or for another item. */
function section(heading: string, items: string[]): string {
  const lines = items.map((item) => `- ${visible(item).replace(/\r\n|\r|\n/g, '\n    ')}`);
  return items.length > 0 ? [heading.replace(/\s+/g, ' '), ...lines].join('\n') : '';
}

export function useExport(): (incident: IncidentSummary) => void {
  const t = useMessages(incidentMessages);
  const details = useMessages(detailMessages);
  const [words, label] = [useWords(), useLabel()];
  const { tenant, now } = useTenant();
  const { timeZone } = useDisplay();
  const at = (time: string | number): string => exactTime(new Date(time).setMilliseconds(0), timeZone);

  function alertLines(alert: Alert): string {
    const outcome = outcomeOf(alert);
    const facts = [
      `${t.severity} ${alert.severity ?? '?'}`,
      alert.device_name,
      outcome && label(outcome),
      alert.id,
    ];
    const when = alert.backend_timestamp ? at(alert.backend_timestamp) : '';
    return [`${when} ${alert.reason ?? ''}`, facts.filter(Boolean).join(' · '), alert.process_cmdline]
      .filter(Boolean)
      .join('\n');
  }

  function actionsOf({ history, alerts }: IncidentSummary): string[] {
    const own = history.map((entry) => ({ ...entry, text: words.deed(entry) }));
    const onAlerts = alerts.flatMap(
      ({ workflow: { status, change_timestamp: time, changed_by }, reason = '' }) =>
        status !== 'OPEN' && time
          ? [{ time, actor: changed_by, text: details.alertTriaged({ reason, status: label(status) }) }]
          : [],
    );
    return [...own, ...onAlerts]
      .sort((a, b) => Date.parse(a.time) - Date.parse(b.time))
      .map(({ time, actor, text }) => `${at(time)} ${actor ?? details.correlation}: ${text}`);
  }

  return (incident) => {
    const { state, resolution, alerts } = incident;
    const facts = [
      `${details.tenant}: ${tenant.name} (${tenant.org_key})`,
      `${t.status}: ${label(state)}${resolution ? ` (${label(resolution)})` : ''}`,
      `${t.severity}: ${incident.severity_id}`,
      `${t.assignee}: ${incident.assignee ?? t.nobody}`,
      `${t.devices}: ${incident.device_names.join(', ')}`,
      `${t.firstSeen}: ${at(incident.first_seen)}`,
      `${t.lastSeen}: ${at(incident.last_seen)}`,
      `${details.exported}: ${at(now())}`,
      incident.description,
    ];
    const sections = [
      section(`${words.name(incident)}: ${visible(incident.message)}`, facts.filter(Boolean)),
      section(details.why, incident.conclusions.map(words.why)),
      section(details.timeline, alerts.map(alertLines)),
      section(
        details.indicators,
        indicatorsOf(alerts).map(
          ({ kind, value, name }) => `${details[kind]}: ${value}${name ? ` (${name})` : ''}`,
        ),
      ),
      section(details.actions, actionsOf(incident)),
    ];
    const file = new Blob([sections.filter(Boolean).join('\n\n'), '\n'], { type: 'text/plain' });
    saveFile(file, `incident-${tenant.org_key}-${incident.edr_incident_id}.txt`);
  };
}
