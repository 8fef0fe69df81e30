import { useEffect, useRef, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { pictureOf } from '../brand/images';

interface Props {
  /** A `data:` address. */
  source: string;
  /** Empty where words beside it say the same. */
  label: string;
  height: number;
}

/** Drawn on a canvas, because the policies of the console and of host pages allow no `data:` or `blob:` image. */
export function Picture({ source, label, height }: Props): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const bytes = pictureOf(source)?.bytes;
    let isWanted = true;
    createImageBitmap(new Blob(bytes && [bytes])).then(
      (bitmap) => isWanted && canvas.current && draw(canvas.current, bitmap),
      // A damaged picture leaves its place empty, as it does in the console.
      () => isWanted && canvas.current?.setAttribute('width', '0'),
    );
    return () => void (isWanted = false);
  }, [source]);
  const naming = label ? { role: 'img', 'aria-label': label } : { 'aria-hidden': true };
  return <Canvas ref={canvas} width={0} style={{ height }} {...naming} />;
}

function draw(canvas: HTMLCanvasElement, bitmap: ImageBitmap): void {
  Object.assign(canvas, { width: bitmap.width, height: bitmap.height });
  canvas.getContext('2d')?.drawImage(bitmap, 0, 0);
  bitmap.close();
}

const Canvas = styled.canvas`
  min-width: 0;
  max-width: 160px;
  object-fit: contain;
`;
