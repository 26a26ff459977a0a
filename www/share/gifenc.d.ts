/** The part of gifenc that is used. It ships no types. */
declare module "gifenc" {
  export type Colour = [red: number, green: number, blue: number];

  interface FrameOptions {
    palette: Colour[];
    /** Milliseconds. */
    delay: number;
    colorDepth: number;
    transparent: boolean;
    transparentIndex: number;
    dispose: number;
  }

  export function GIFEncoder(): {
    writeFrame(indices: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytesView(): Uint8Array<ArrayBuffer>;
  };

  /** The distance is squared. */
  export function nearestColorIndexWithDistance(palette: Colour[], colour: Colour): [index: number, distance: number];
}
