import { errorFrom } from '../../shared/client/errors';
import { sendMessage } from '../protocol';
import type { Service } from '../worker/service';

/** Asks the worker, which alone holds the keys. */
export async function ask<Name extends keyof Service>(
  name: Name,
  ...[input]: Parameters<Service[Name]>[0] extends undefined ? [] : [Parameters<Service[Name]>[0]]
): Promise<Awaited<ReturnType<Service[Name]>>> {
  const { value, fault } = await sendMessage('service', { name, input });
  if (fault) throw errorFrom(fault);
  return value as Awaited<ReturnType<Service[Name]>>;
}
