import { useEffect, useState } from 'react';
import { PASSING_TIME } from '../../shared/ui/hooks';

/** False for a panel that the person is only passing on their way down the list. */
export function useRested(): boolean {
  const [isRested, setRested] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setRested(true), PASSING_TIME);
    return () => clearTimeout(timer);
  }, []);
  return isRested;
}
