import { css } from 'styled-components';
import { color } from './tokens';

/** For a list that scrolls within a dialog. Some systems hide scroll bars, so an edge with more behind it is shaded. */
export const scrollCue = css`
  background:
    linear-gradient(${color.surface} 50%, transparent) top / 100% 32px no-repeat local,
    linear-gradient(transparent, ${color.surface} 50%) bottom / 100% 32px no-repeat local,
    linear-gradient(${color.border}, transparent) top / 100% 12px no-repeat,
    linear-gradient(transparent, ${color.border}) bottom / 100% 12px no-repeat;
`;
