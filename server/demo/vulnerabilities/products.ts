/** The software of the demo's devices, and the upstream version that fixed each CVE in it. */

export type Platform = 'desktop' | 'server' | 'mac' | 'linux';

export interface Product {
  vendor: string;
  /** Absent for the operating system itself. */
  name: string | undefined;
  /** The share of each platform's devices that have it. */
  on: Partial<Record<Platform, number>>;
  /** The newest comes first, and is the commonest. It has none of the CVEs. */
  versions: string[];
  fixes: [cveId: string, version: string][];
  /** It installs its own updates, which a new assessment then finds. */
  updatesItself: boolean;
}

/** `fixes` reads as `CVE number=version`, and both lists are separated by spaces. */
function product(
  vendor: string,
  name: string | undefined,
  on: Product['on'],
  versions: string,
  fixes: string,
): Product {
  return {
    vendor,
    name,
    on,
    versions: versions.split(' '),
    fixes: fixes.split(/\s+/).map((fix) => {
      const [number, version = ''] = fix.split('=');
      return [`CVE-${number}`, version];
    }),
    updatesItself: name === 'Chrome' || name === 'Firefox',
  };
}

export const PRODUCTS: Product[] = [
  // Windows goes by the month of its last cumulative update.
  product(
    'Microsoft',
    undefined,
    { desktop: 1, server: 1 },
    '2025-02 2024-11 2024-05',
    `2024-30078=2024-06 2024-38112=2024-07 2024-38063=2024-08 2024-38193=2024-08 2024-38217=2024-09
      2024-43451=2024-11 2024-49138=2024-12 2024-49113=2024-12`,
  ),
  product(
    'Google',
    'Chrome',
    { desktop: 0.8, mac: 0.8 },
    '133.0.6943.98 124.0.6367.60 116.0.5845.96',
    `2023-4863=116.0.5845.187 2023-5217=117.0.5938.132 2023-7024=120.0.6099.129 2024-0519=120.0.6099.224
      2024-4671=124.0.6367.201 2024-5274=125.0.6422.112`,
  ),
  product(
    'Mozilla',
    'Firefox',
    { desktop: 0.2, mac: 0.4 },
    '135.0 130.0 125.0.3',
    '2024-4367=126.0 2024-9680=131.0.2',
  ),
  product('RARLAB', 'WinRAR', { desktop: 0.08 }, '7.01 6.21', '2023-38831=6.23 2023-40477=6.23'),
  product(
    'Igor Pavlov',
    '7-Zip',
    { desktop: 0.4, server: 0.5 },
    '24.09 24.08 24.05',
    '2024-11477=24.07 2025-0411=24.09',
  ),
  product(
    'Simon Tatham',
    'PuTTY',
    { desktop: 0.15, server: 0.5 },
    '0.83 0.80 0.78',
    '2023-48795=0.80 2024-31497=0.81',
  ),
  product(
    'Don Ho',
    'Notepad++',
    { desktop: 0.25, server: 0.6 },
    '8.7.7 8.5.6',
    '2023-40031=8.5.7 2023-40036=8.5.7',
  ),
  product('Dominik Reichl', 'KeePass', { desktop: 0.12 }, '2.57 2.53', '2023-32784=2.54'),
  product('Git', 'Git', { desktop: 0.08, mac: 0.9 }, '2.48.1 2.45.0', '2024-32002=2.45.1'),
  product(
    'Apache',
    'Log4j',
    { server: 0.3, linux: 0.3 },
    '2.24.3 2.17.0 2.14.1',
    '2021-44228=2.15.0 2021-45046=2.16.0 2021-45105=2.17.0 2021-44832=2.17.1',
  ),
  product(
    'Apache',
    'Tomcat',
    { server: 0.25, linux: 0.4 },
    '9.0.100 9.0.98 9.0.80',
    '2023-44487=9.0.81 2023-42795=9.0.81 2023-45648=9.0.81 2023-46589=9.0.83 2025-24813=9.0.99',
  ),
  product(
    'OpenBSD',
    'OpenSSH',
    { linux: 1 },
    '9.9p2 9.6p1 8.9p1',
    '2023-38408=9.3p2 2023-48795=9.6p1 2023-51385=9.6p1 2024-6387=9.8p1',
  ),
  product(
    'OpenSSL',
    'OpenSSL',
    { linux: 1 },
    '3.0.16 3.0.11 3.0.2',
    '2022-3602=3.0.7 2022-3786=3.0.7 2023-0286=3.0.8 2023-5678=3.0.13 2024-0727=3.0.13',
  ),
  product('Sudo Project', 'sudo', { linux: 1 }, '1.9.16p2 1.9.9', '2023-22809=1.9.12p2'),
  product('curl', 'curl', { linux: 1 }, '8.12.1 7.81.0', '2023-38545=8.4.0 2023-38546=8.4.0'),
  product('GNU', 'glibc', { linux: 1 }, '2.41 2.35', '2023-4911=2.39'),
  product('Linux', 'Linux kernel', { linux: 1 }, '5.15.178 5.15.131', '2024-1086=5.15.149'),
  product('Open Container Initiative', 'runc', { linux: 0.5 }, '1.2.5 1.1.7', '2024-21626=1.1.12'),
];
