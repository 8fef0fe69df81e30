import { useStore } from '@nanostores/react';
import type { ReactNode } from 'react';
import { Muted, Prose, Stack, Strong } from '../../shared/ui/layout';
import { $brand } from '../brand';

/** A brand's own words, above the form. */
export function Greeting(): ReactNode {
  const { sign_in_title, sign_in_message } = useStore($brand) ?? {};
  if (!sign_in_title && !sign_in_message) return null;
  return (
    <Stack $gap={4} style={{ maxWidth: 360, textAlign: 'center', overflowWrap: 'anywhere' }}>
      {sign_in_title && <Strong>{sign_in_title}</Strong>}
      {sign_in_message && <Muted as={Prose}>{sign_in_message}</Muted>}
    </Stack>
  );
}
