import { useState, type ReactNode } from 'react';
import * as api from '../../../shared/api/device-control';
import { useMessages } from '../../../shared/ui/catalogue';
import { ChangeReview } from '../../../shared/ui/ChangeReview';
import { ChangeDialog, useChanged } from '../../../shared/ui/changes';
import { CheckField } from '../../../shared/ui/Field';
import { Muted, Stack } from '../../../shared/ui/layout';
import { useRequest } from '../../../shared/ui/request';
import type { SearchStore } from '../../../shared/ui/search/store';
import { Loaded } from '../../../shared/ui/States';
import { useTenant } from '../../../shared/ui/tenant';
import { rightsText } from '../describe';
import { usbMessages } from '../messages';
import type { PolicyBlock } from '../source';
import { inSteps, type Step } from '../../../shared/ui/in-steps';
import { changeMessages } from './messages';

interface Setting extends api.DriveRights {
  isBlocking: boolean;
}

interface Props {
  load: (signal: AbortSignal) => Promise<PolicyBlock[]>;
  store: SearchStore;
}

export function BlockingDialog({ load, store }: Props): ReactNode {
  const t = useMessages(changeMessages);
  const words = useMessages(usbMessages);
  const { client } = useTenant();
  const changed = useChanged();
  const request = useRequest([], load);
  const [edited, setEdited] = useState<Setting>();
  const policies = request.data ?? [];
  const held = policies.find(({ block }) => block)?.block;
  const setting = edited ?? {
    isBlocking: true,
    allow_write: held?.allow_write ?? true,
    allow_execute: held?.allow_execute ?? true,
  };
  const { isBlocking, ...rights } = setting;
  const textOf = (block: api.DriveRights | undefined): string =>
    block ? t.blocksWith({ rights: rightsText(block, words) }) : words.allowed;
  const after = textOf(isBlocking ? rights : undefined);
  const changing = policies.filter(({ block }) => textOf(block) !== after);

  async function submit(): Promise<void> {
    const bodyFor = ({ id }: PolicyBlock): api.NewBlock => ({
      policy_id: id,
      windows: { approved_devices: rights },
    });
    const steps = changing.flatMap((policy): Step[] => {
      if (!policy.block) return [];
      const params = { blockId: policy.block.id };
      const update = (): Promise<unknown> => client.call(api.updateBlock, { params, body: bodyFor(policy) });
      return [[1, isBlocking ? update : () => client.call(api.deleteBlock, { params })]];
    });
    const body = changing.filter(({ block }) => !block).map(bodyFor);
    if (body.length > 0) steps.push([body.length, () => client.call(api.addBlocks, { body })]);
    await inSteps(steps, t.stoppedBlocking);
    store.clearSelection();
    const policy_ids = changing.map(({ id }) => id);
    changed(isBlocking ? 'block-usb' : 'unblock-usb', t.blockingSaved(changing.length), { policy_ids });
  }

  const check = (name: keyof Setting, label: string): ReactNode => (
    <CheckField
      label={label}
      value={setting[name]}
      onChange={(value) => setEdited({ ...setting, [name]: value })}
    />
  );
  return (
    <ChangeDialog
      title={t.blockingTitle}
      width={520}
      submitLabel={t.save}
      isDisabled={changing.length === 0 || request.isLoading}
      onSubmit={submit}
    >
      <Loaded request={request}>
        {() => (
          <>
            {check('isBlocking', t.block)}
            {isBlocking && (
              <Stack $gap={0} style={{ paddingLeft: 22 }}>
                {check('allow_write', t.allowWrite)}
                {check('allow_execute', t.allowExecute)}
                <Muted>{t.windowsOnly}</Muted>
              </Stack>
            )}
            <ChangeReview
              changes={changing.map(({ name, block }) => ({ label: name, before: textOf(block), after }))}
              devices={
                changing.some(({ devices }) => devices === undefined)
                  ? undefined
                  : changing.reduce((sum, { devices = 0 }) => sum + devices, 0)
              }
            />
          </>
        )}
      </Loaded>
    </ChangeDialog>
  );
}
