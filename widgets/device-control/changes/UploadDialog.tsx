import { useState, type ReactNode } from 'react';
import * as api from '../../../shared/api/device-control';
import { MAX_SEARCH_DEPTH } from '../../../shared/api/search';
import { MerlonError } from '../../../shared/client/errors';
import { useMessages } from '../../../shared/ui/catalogue';
import { ChangeDialog, useChanged } from '../../../shared/ui/changes';
import { FilePicker, type Picked } from '../../../shared/ui/FilePicker';
import { useLifetime } from '../../../shared/ui/hooks';
import { useSentence } from '../../../shared/ui/language';
import { Muted, Row } from '../../../shared/ui/layout';
import { ProgressBar } from '../../../shared/ui/ProgressBar';
import { useRequest } from '../../../shared/ui/request';
import { Loaded } from '../../../shared/ui/States';
import { useTenant } from '../../../shared/ui/tenant';
import { visible } from '../../../shared/ui/text';
import { UploadPreview } from '../../../shared/ui/UploadPreview';
import { planApprovals, type ApprovalPlan } from '../../../shared/usb/read-approvals';
import { breadthPill } from '../describe';
import { usbMessages } from '../messages';
import { ApprovalReach } from './ApprovalReach';
import { inSteps, type Step } from '../../../shared/ui/in-steps';
import { changeMessages } from './messages';
import { useStanding, type Standing } from './standing';

const MAX_MEGABYTES = 5;
/** With the longest notes, a part still fits in a request. */
const PART_SIZE = 200;

export function UploadDialog(): ReactNode {
  const sentence = useSentence();
  const t = useMessages(changeMessages);
  const words = useMessages(usbMessages);
  const { client } = useTenant();
  const [changed, lifetime] = [useChanged(), useLifetime()];
  const standing = useStanding();
  const [picked, setPicked] = useState<Picked>();
  const [done, setDone] = useState<number>();

  async function read({ file }: Picked, { approvals, drives }: Standing): Promise<ApprovalPlan> {
    if (file.size > MAX_MEGABYTES * 1e6)
      throw new MerlonError('invalid', t.tooLarge({ limit: MAX_MEGABYTES }));
    const plan = planApprovals(new Uint8Array(await file.arrayBuffer()), approvals, drives);
    if (plan.fresh.length > MAX_SEARCH_DEPTH)
      throw new MerlonError('invalid', t.tooMany({ limit: MAX_SEARCH_DEPTH }));
    if (plan.fresh.length + plan.duplicates.length + plan.refused.length === 0)
      throw new MerlonError('invalid', t.emptyFile);
    return plan;
  }
  const { data: known } = standing;
  const request = useRequest(
    [picked?.at, standing.isLoading],
    picked && known && (() => read(picked, known)),
  );
  const entries = request.data?.fresh.map(({ entry }) => entry) ?? [];

  async function submit(): Promise<void> {
    const signal = lifetime();
    const steps: Step[] = [];
    for (let start = 0; start < entries.length; start += PART_SIZE) {
      const body = entries.slice(start, start + PART_SIZE);
      steps.push([body.length, () => client.call(api.addApprovals, { body }, signal)]);
    }
    await inSteps(steps, t.stoppedAdding, setDone);
    changed('upload-usb-approvals', t.approved(entries.length), { added: entries.length });
  }

  return (
    <ChangeDialog
      title={t.uploadTitle}
      width={720}
      submitLabel={t.upload(entries.length)}
      isDisabled={entries.length === 0 || request.isLoading || standing.isLoading}
      onSubmit={submit}
    >
      <p>{t.uploadAbout}</p>
      <FilePicker
        label={t.chooseFile}
        accept=".csv,.tsv,.txt"
        picked={picked}
        isDisabled={done !== undefined}
        onPick={setPicked}
      />
      <Loaded request={request} failureTitle={t.unreadable}>
        {(plan) => (
          <UploadPreview
            plan={plan}
            outcomeOf={({ entry, reason }) => (
              <Row $wrap $gap={4}>
                {breadthPill(entry, words)}
                {reason && <Muted>{visible(sentence(reason))}</Muted>}
              </Row>
            )}
          />
        )}
      </Loaded>
      {(entries.length > 0 || standing.error) && <ApprovalReach {...{ standing }} added={entries} />}
      {done !== undefined && <ProgressBar label={t.sending} done={done} total={entries.length} />}
    </ChangeDialog>
  );
}
