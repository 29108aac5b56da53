/** Measures and draws text with the browser's fonts, for one_file/stand_ins.py. */

// Large enough that rounding in a measurement never shows.
const MEASURING_SIZE = 200;
// No font has these, so the browser draws its sign for a missing character.
const UNASSIGNED = ["\u0378", "\u{2fffd}"];

/** Sets lines on a canvas: in Spinsheet's own fonts as far as they reach, and then in any other. */
export class Typesetter {
  #fonts;
  /** @type {OffscreenCanvasRenderingContext2D | undefined} */
  #context;

  /** @param {{name: string, bytes: Uint8Array}[]} fonts Spinsheet's own font files. */
  constructor(fonts) {
    // Copies, since the files' own bytes are handed to Python.
    this.#fonts = fonts.map(({ name, bytes }) => ({ name, bytes: bytes.slice() }));
  }

  /**
   * Tells whether any font has a character.
   * @param {string} character
   */
  canDraw(character) {
    const shape = (/** @type {string} */ text) => {
      const { width, ...box } = this.#box(text, "NotoSans-Regular", MEASURING_SIZE, false);
      return [width, ...Object.values(box)].join();
    };
    return !UNASSIGNED.map(shape).includes(shape(character));
  }

  /**
   * Gives a line's width in ems.
   * @param {string} line
   * @param {string} font
   * @param {boolean} rightToLeft
   */
  width(line, font, rightToLeft) {
    return this.#box(line, font, MEASURING_SIZE, rightToLeft).width / MEASURING_SIZE;
  }

  /**
   * Draws a line. Gives its pixels, and how far their corner is from the start of its baseline.
   * @param {string} line
   * @param {string} font
   * @param {boolean} rightToLeft
   * @param {number} size In pixels.
   * @param {string} colour
   */
  draw(line, font, rightToLeft, size, colour) {
    const box = this.#box(line, font, size, rightToLeft);
    const [left, top] = [Math.floor(box.left) - 2, Math.floor(box.top) - 2];
    const [columns, rows] = [Math.ceil(box.right) + 2 - left, Math.ceil(box.bottom) + 2 - top];
    const context = contextOf(columns, rows);
    setType(context, font, size, rightToLeft);
    context.fillStyle = colour;
    context.fillText(line, -left, -top);
    const shapes = context.getImageData(0, 0, columns, rows).data;
    // An emoji keeps its own colours. With the text's colour behind, the rest compresses to nothing.
    context.globalCompositeOperation = "destination-over";
    context.fillRect(0, 0, columns, rows);
    const colours = context.getImageData(0, 0, columns, rows).data;
    return { shapes, colours, columns, rows, left, top };
  }

  /**
   * Measures a line's width, and the edges of its ink from the start of its baseline.
   * @param {string} line
   * @param {string} font
   * @param {number} size
   * @param {boolean} rightToLeft
   */
  #box(line, font, size, rightToLeft) {
    if (!this.#context) {
      const loaded = /** @type {{fonts: FontFaceSet}} */ (/** @type {unknown} */ (globalThis))
        .fonts;
      for (const { name, bytes } of this.#fonts) {
        const family = `Spinsheet-${name.replace(".ttf", "")}`;
        loaded.add(new FontFace(family, bytes, { weight: name.includes("Bold") ? "700" : "400" }));
      }
      this.#context = contextOf(1, 1);
    }
    setType(this.#context, font, size, rightToLeft);
    const metrics = this.#context.measureText(line);
    return {
      width: metrics.width,
      left: -metrics.actualBoundingBoxLeft,
      top: -metrics.actualBoundingBoxAscent,
      right: metrics.actualBoundingBoxRight,
      bottom: metrics.actualBoundingBoxDescent,
    };
  }
}

/**
 * Makes a canvas whose pixels are going to be read.
 * @param {number} columns
 * @param {number} rows
 */
function contextOf(columns, rows) {
  const context = new OffscreenCanvas(columns, rows).getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("The browser could not make a canvas.");
  return context;
}

/**
 * Chooses a canvas's font, size and direction.
 * @param {OffscreenCanvasRenderingContext2D} context
 * @param {string} font
 * @param {number} size
 * @param {boolean} rightToLeft
 */
function setType(context, font, size, rightToLeft) {
  const weight = font.includes("Bold") ? 700 : 400;
  context.font = `${weight} ${size}px "Spinsheet-${font}", sans-serif`;
  context.direction = rightToLeft ? "rtl" : "ltr";
  context.textAlign = "left";
}
