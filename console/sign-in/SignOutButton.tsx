import type { ReactNode } from 'react';
import { signOut } from '../../shared/api/session';
import { Button } from '../../shared/ui/controls';
import { useAction } from '../../shared/ui/request';
import { Failure } from '../../shared/ui/States';
import { clientFor, endSession } from '../session';

/** The way out of a page that comes between signing in and the console. */
export function SignOutButton({ label }: { label: string }): ReactNode {
  const { run, error } = useAction();

  async function leave(): Promise<void> {
    await clientFor().call(signOut, {});
    endSession('left');
  }

  return (
    <>
      {error && <Failure error={error} />}
      <Button onClick={() => run(leave)}>{label}</Button>
    </>
  );
}
