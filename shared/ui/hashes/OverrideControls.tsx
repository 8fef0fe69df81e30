import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { addOverride } from '../../api/reputation';
import { useMessages } from '../catalogue';
import { Button } from '../controls';
import { onDemand } from '../lazy';
import { MenuItem } from '../Menu';
import { useTenant } from '../tenant';
import { color } from '../tokens';
import { verdictMessages } from './messages';
import type { OverrideProps } from './OverrideDialog';

const OverrideDialog = onDemand(async () => (await import('./OverrideDialog')).OverrideDialog);

export function OverrideButton(props: OverrideProps): ReactNode {
  const t = useMessages(verdictMessages);
  const { can, whyNot, show } = useTenant();
  const reason = whyNot(addOverride);
  const Look = props.list === 'BLACK_LIST' ? BanButton : Button;
  return (
    can(addOverride) && (
      <Look disabled={Boolean(reason)} title={reason} onClick={() => show(<OverrideDialog {...props} />)}>
        {props.list === 'BLACK_LIST' ? t.ban : t.approve}
      </Look>
    )
  );
}

export function OverrideItem(props: OverrideProps): ReactNode {
  const t = useMessages(verdictMessages);
  const { can, whyNot, show } = useTenant();
  return (
    can(addOverride) && (
      <MenuItem whyNot={whyNot(addOverride)} onSelect={() => show(<OverrideDialog {...props} />)}>
        {props.list === 'BLACK_LIST' ? t.banItem : t.approveItem}
      </MenuItem>
    )
  );
}

const BanButton = styled(Button)`
  color: ${color.critical};
`;
