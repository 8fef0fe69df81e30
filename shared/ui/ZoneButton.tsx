import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { useMessages } from './catalogue';
import { Button } from './controls';
import { useDisplay } from './display';
import { onDemand } from './lazy';
import { kitMessages } from './messages';
import { Popover } from './Popover';
import { Boundary, Loading } from './States';
import { fileName } from './text';
import { color } from './tokens';

const ZonePicker = onDemand(async () => (await import('./ZonePicker')).ZonePicker);

export function ZoneButton(): ReactNode {
  const t = useMessages(kitMessages);
  const { timeZone } = useDisplay();
  const trigger = (
    <>
      {fileName(timeZone).replaceAll('_', ' ')}
      <ChevronDown />
    </>
  );
  return (
    <Popover
      as={Quiet}
      trigger={trigger}
      label={t.timeZone({ zone: timeZone })}
      isIconOnly
      placement="bottom-end"
    >
      {(close) => (
        <Boundary fallback={<Loading />}>
          <ZonePicker onPicked={close} />
        </Boundary>
      )}
    </Popover>
  );
}

const Quiet = styled(Button).attrs({ $look: 'quiet' })`
  color: ${color.muted};
`;
