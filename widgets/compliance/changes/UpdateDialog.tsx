/** What a new version of a benchmark changed. */
import type { ReactNode } from 'react';
import * as api from '../../../shared/api/compliance';
import { useMessages } from '../../../shared/ui/catalogue';
import { ChangeList, type Change } from '../../../shared/ui/ChangeReview';
import { ChangeDialog, useChanged } from '../../../shared/ui/changes';
import { useReadable } from '../../../shared/ui/language';
import { Muted } from '../../../shared/ui/layout';
import { ResultDialog } from '../../../shared/ui/ResultDialog';
import { Loaded } from '../../../shared/ui/States';
import { useCall, useTenant } from '../../../shared/ui/tenant';
import { changeMessages } from './messages';

const WIDTH = 600;

/** A changed rule has a line for each field. */
function changesOf(
  { rule_name: label, section_name: section, change, fields = [] }: api.RuleDifference,
  readable: (name: string) => string,
): Change[] {
  if (change === 'ADDED') return [{ label, section, after: '' }];
  if (change === 'REMOVED') return [{ label, section, before: '' }];
  if (fields.length === 0) return [{ label, section, before: '', after: '' }];
  return fields.map(({ name, old_value, new_value }) => ({
    label: name === 'rule_name' ? label : `${label} · ${readable(name)}`,
    section,
    before: String(old_value),
    after: String(new_value),
  }));
}

export function UpdateDialog({ update }: { update: api.BundleUpdate }): ReactNode {
  const t = useMessages(changeMessages);
  const { client, can, whyNot } = useTenant();
  const [changed, readable] = [useChanged(), useReadable()];
  const { bundle_id, bundle_name = bundle_id, old_version, new_version } = update;
  const input = { params: { bundleId: bundle_id }, body: { old_version, new_version } };
  const request = useCall(api.diffBundle, input);
  const title = t.updateTitle({ name: bundle_name, from: old_version, to: new_version });

  async function submit(): Promise<void> {
    await client.call(api.acknowledgeBundle, input);
    changed('acknowledge-benchmark-update', t.acknowledged, { item: update });
  }

  const differences = (
    <Loaded request={request}>
      {(rules) => {
        const changes = rules
          .flatMap((rule) => changesOf(rule, readable))
          .sort((a, b) => (a.section ?? '').localeCompare(b.section ?? ''));
        return changes.length > 0 ? <ChangeList label={t.differences} changes={changes} /> : t.noDifferences;
      }}
    </Loaded>
  );
  if (!can(api.acknowledgeBundle) || whyNot(api.acknowledgeBundle)) {
    return (
      <ResultDialog title={title} width={WIDTH}>
        {differences}
      </ResultDialog>
    );
  }
  return (
    <ChangeDialog
      title={title}
      width={WIDTH}
      submitLabel={t.acknowledge}
      isDisabled={!request.data}
      onSubmit={submit}
    >
      {differences}
      <Muted>{t.updateAbout}</Muted>
    </ChangeDialog>
  );
}
