/** The processes behind one alert. */
import { SECOND } from '../../shared/time/relative';
import type { Detection } from './detection';
import { isResident } from './lineage';
import type { Machine, Running } from './machine';

export interface Chain {
  process: Running;
  child: Running | undefined;
}

/** How long before its alert a process starts. */
const LEAD = 95 * SECOND;

/** `cast` holds what earlier steps of the same story started on this device, by path, so that they make one tree. */
export function chainOf(
  machine: Machine,
  { chain, blocked, connection, members }: Detection,
  time: number,
  cast = new Map<string, Running>(),
): Chain | undefined {
  if (!chain) return undefined;
  const [parentProgram, program, commandLine, childProgram] = chain;
  const start = time - LEAD;
  const earlier = (path: string): Running | undefined => {
    const known = cast.get(path);
    return known && known.start <= start && !known.isBlocked ? known : undefined;
  };

  const known = isResident(program) ? machine.running(program, start) : earlier(program.path);
  const isSame = known?.parent?.program.path === parentProgram.path;
  const parent =
    (isSame && known.parent) || earlier(parentProgram.path) || machine.running(parentProgram, start);
  const process = isSame ? known : machine.launch(parent, program, start, commandLine);
  if (!isResident(program)) process.commandLine = machine.personal(commandLine);
  const ttps = JSON.stringify(members?.ttps ?? []);
  process.isBlocked =
    !isSame &&
    blocked &&
    !connection &&
    !childProgram &&
    /(MALWARE|PUP)_APP/.test(ttps) &&
    !/ENCRYPT/.test(ttps);

  const child = childProgram && machine.launch(process, childProgram, start + 3 * SECOND);
  for (const member of [parent, process, child]) if (member) cast.set(member.program.path, member);
  return { process, child };
}
