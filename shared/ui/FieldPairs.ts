import { styled } from 'styled-components';

/** Short fields, two to a row where there is room. */
export const FieldPairs = styled.div`
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(200px, 1fr));
  gap: 12px;
`;
