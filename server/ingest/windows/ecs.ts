/** Winlogbeat's modules move members out of an event's data, into the Elastic Common Schema. This says where to. */
import { textOf } from '../../../shared/api/alert';

type Place = (at: (path: string) => unknown) => unknown;

function first(...paths: string[]): Place {
  return (at) => paths.map(at).find((value) => value !== undefined);
}

function hashes(...owners: string[]): Place {
  return (at) => {
    const found = ['sha1', 'md5', 'sha256'].flatMap((kind) => {
      const hash = textOf(first(...owners.map((owner) => `${owner}.${kind}`))(at));
      return hash ? `${kind}=${hash}` : [];
    });
    return found.join(',');
  };
}

export const ECS_PLACES: Record<string, Place | undefined> = {
  UtcTime: first('@timestamp'),
  ProcessGuid: first('process.entity_id'),
  ProcessId: first('process.pid'),
  Image: first('process.executable'),
  ProcessName: first('process.executable'),
  SourceProcessGuid: first('process.entity_id'),
  SourceProcessId: first('process.pid'),
  SourceImage: first('process.executable'),
  CommandLine: first('process.command_line'),
  OriginalFileName: first('process.pe.original_file_name', 'file.pe.original_file_name'),
  ParentProcessGuid: first('process.parent.entity_id'),
  ParentProcessId: first('process.parent.pid'),
  ParentImage: first('process.parent.executable'),
  ParentCommandLine: first('process.parent.command_line'),
  Hashes: hashes('file.hash', 'process.hash', 'hash'),
  User: (at) => [at('user.domain'), at('user.name')].flatMap((part) => textOf(part) ?? []).join('\\'),
  TargetFilename: first('file.path'),
  ImageLoaded: first('file.path'),
  TargetObject: first('registry.path'),
  QueryName: first('dns.question.name'),
  Protocol: first('network.transport'),
  Initiated: (at) => {
    const direction = textOf(at('network.direction'));
    return direction && ['egress', 'outbound'].includes(direction);
  },
  SourceIp: first('source.ip'),
  SourcePort: first('source.port'),
  SourceHostname: first('source.domain'),
  DestinationIp: first('destination.ip'),
  DestinationPort: first('destination.port'),
  DestinationHostname: first('destination.domain'),
  IpAddress: first('source.ip'),
  IpPort: first('source.port'),
  WorkstationName: first('source.domain'),
};
