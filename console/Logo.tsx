import { useStore } from '@nanostores/react';
import type { ReactNode } from 'react';
import { BrandMark } from '../shared/ui/BrandMark';
import { $brand, useProductName } from './brand';

export function Logo({ fill }: { fill: string }): ReactNode {
  const path = useStore($brand)?.logo_path;
  return <BrandMark name={useProductName()} fill={fill} logo={path && <img src={path} alt="" />} />;
}
