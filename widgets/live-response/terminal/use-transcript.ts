import type { Device } from '../../../shared/api/devices';
import { exactTime } from '../../../shared/time/zone';
import { useMessages } from '../../../shared/ui/catalogue';
import { useDisplay } from '../../../shared/ui/display';
import { saveFile } from '../../../shared/ui/save-file';
import { useTenant } from '../../../shared/ui/tenant';
import { outputMessages } from '../messages';
import type { Entry } from '../session/desk';
import { oneLine, useEntryWords } from './text';

/** Saves every line with its time. What the device said is indented, so that it can never pass for a command. */
export function useTranscript(device: Device): (entries: Entry[]) => void {
  const t = useMessages(outputMessages);
  const { tenant, actor } = useTenant();
  const { timeZone } = useDisplay();
  const { textOf } = useEntryWords();
  return (entries) => {
    const title = t.transcriptTitle({
      device: device.name,
      id: String(device.id),
      tenant: tenant.name,
      person: actor.name,
    });
    const parts = entries.map((entry) => {
      const asked = oneLine(
        `[${exactTime(Date.parse(entry.time), timeZone)}] ${entry.folder}> ${entry.line}`,
      );
      return `${asked}\n${textOf(entry).replace(/^/gm, '  ')}`;
    });
    const text = [oneLine(title), ...(tenant.kind === 'demo' ? [t.simulated] : []), ...parts].join('\n\n');
    const name = `live-response-${device.id}-${exactTime(Date.now(), timeZone).slice(0, 10)}.txt`;
    saveFile(new Blob([text, '\n'], { type: 'text/plain' }), name);
  };
}
