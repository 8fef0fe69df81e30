import { useRef, type ReactNode } from 'react';
import { Button } from './controls';
import { Clipped, Row } from './layout';
import { visible } from './text';

/** `at` tells a file that is chosen again from its earlier self. */
export interface Picked {
  file: File;
  at: number;
}

interface Props {
  label: string;
  accept: string;
  picked: Picked | undefined;
  isDisabled?: boolean;
  onPick: (picked: Picked) => void;
}

export function FilePicker({ label, accept, picked, isDisabled, onPick }: Props): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <Row>
      <Button disabled={isDisabled} onClick={() => input.current?.click()}>
        {label}
      </Button>
      <Clipped>{visible(picked?.file.name ?? '')}</Clipped>
      <input
        ref={input}
        type="file"
        accept={accept}
        hidden
        onChange={({ currentTarget, timeStamp }) => {
          const [file] = currentTarget.files ?? [];
          if (file) onPick({ file, at: timeStamp });
          currentTarget.value = '';
        }}
      />
    </Row>
  );
}
