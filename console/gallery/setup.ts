/** What a developer has chosen in the gallery. The preview and every snippet are made from it. */
import type { Alert } from '../../shared/api/alert';
import type { NamedAction } from '../../shared/api/call';
import type { TokenScope } from '../../shared/api/frames';
import type { ElementFacts } from '../../shared/element/describe';
import type { Theme } from '../../shared/ui/display';

export interface Choices {
  /** By property name. Empty text and false leave the attribute out. */
  values: Record<string, string | boolean>;
  otherWidgets: string[];
  actions: NamedAction[];
  devices: string;
}

export interface Setup {
  element: ElementFacts;
  org: string;
  theme: Theme;
  values: [property: string, value: string | true][];
  scope: TokenScope;
}

/** A widget that is about one thing starts on a real one, taken from an alert. */
export function firstChoices({ props, example }: ElementFacts, alert: Alert | undefined): Choices {
  const subjects: Record<string, string | undefined> = {
    alertId: alert?.id,
    processGuid: alert?.process_guid,
    hash: alert?.process_sha256,
    deviceId: alert?.device_id?.toString(),
    deviceIds: alert?.device_id?.toString(),
    ...example,
  };
  const values = Object.fromEntries(props.map(({ name }) => [name, subjects[name] ?? '']));
  return { values, otherWidgets: [], actions: [], devices: '' };
}

export function readDeviceIds(text: string): number[] | undefined {
  const parts = text.match(/[^\s,]+/g) ?? [];
  return parts.every((part) => /^\d{1,15}$/.test(part)) ? parts.map(Number) : undefined;
}

export function setupOf(element: ElementFacts, org: string, theme: Theme, choices: Choices): Setup {
  const { values, otherWidgets, actions, devices } = choices;
  // Ids that cannot be read must not yield a snippet for every device, so those that can be read still hold.
  const deviceIds = devices.match(/\d{1,15}/g)?.map(Number);
  const scope: TokenScope = {
    widgets: [element.name, ...otherWidgets],
    access: values.readOnly ? 'read' : 'write',
    actions: actions.length > 0 && !values.readOnly ? actions : undefined,
    device_ids: deviceIds,
  };
  const given = Object.entries(values).flatMap(([name, value]): Setup['values'] =>
    value ? [[name, value]] : [],
  );
  return { element, org, theme, values: given, scope };
}
