/** In CSS pixels: about a phone's, so that the picture reads in a chat without zooming. */
export const pictureWidth = 420;

/** An iPhone draws no canvas of more than 4096² pixels, and many Android phones none with a side over 16,384. */
const mostPixels = 4096 * 4096;
const longestSide = 16_000;
const leastScale = 1.6;
const mostScale = 2.5;

/** Groups a report's sections, by their heights, into as few pictures as stay sharp. Returns the sections' indexes. */
export function cut(heights: readonly number[]): number[][] {
  const pictures: number[][] = [];
  let room = 0;
  heights.forEach((height, index) => {
    if (height > room) {
      pictures.push([]);
      room = longestSide / leastScale;
    }
    pictures.at(-1)?.push(index);
    room -= height;
  });
  return pictures;
}

/** How many of a picture's pixels make one CSS pixel. */
export function scaleFor(height: number): number {
  return Math.min(mostScale, longestSide / height, Math.sqrt(mostPixels / (pictureWidth * height)));
}
