// How a grid of buttons answers the keyboard, a finger and a mouse.

const columns = 13;
const leastDragPixels = 6;

/** Makes a grid one stop for Tab, within which the arrow keys move. @param {HTMLElement[]} buttons */
export function enableArrowKeys(buttons) {
  /** @type {Record<string, number>} */
  const steps = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns };
  buttons.forEach((button, i) => {
    button.tabIndex = i === 0 ? 0 : -1;
    button.onkeydown = (event) => {
      const next = buttons[i + steps[event.key]];
      if (!next) return;
      event.preventDefault();
      button.tabIndex = -1;
      next.tabIndex = 0;
      next.focus();
    };
  });
}

/** Those on the straight way, with the last but not the first. A fast pointer jumps over them. @param {number} from @param {number} to */
function cellsBetween(from, to) {
  const [row, column] = [Math.floor(from / columns), from % columns];
  const [down, across] = [Math.floor(to / columns) - row, (to % columns) - column];
  const steps = Math.max(Math.abs(down), Math.abs(across));
  return Array.from({ length: steps }, (_, i) =>
    from + columns * Math.round((down * (i + 1)) / steps) + Math.round((across * (i + 1)) / steps));
}

/**
 * Calls `begin` for the first cell of a stroke, and `extend` for each further one.
 *
 * A click, a tap or a key is a stroke of one cell. A longer one takes the main mouse button, pressed on a cell and then
 * really moved. A drag that comes from elsewhere, or cells that slide under a resting pointer, paint nothing, and a
 * moving finger scrolls.
 * @param {HTMLElement[]} buttons
 * @param {(cell: number) => void} begin
 * @param {(cell: number) => void} extend
 */
export function enableStrokes(buttons, begin, extend) {
  /** @type {{x: number, y: number, last: number, cells: Set<number>} | undefined} */
  let stroke;
  buttons.forEach((button, cell) => {
    button.onpointerdown = (event) => {
      const isMainButton = event.pointerType === "mouse" && event.button === 0 && !event.ctrlKey;
      stroke = isMainButton ? { x: event.clientX, y: event.clientY, last: cell, cells: new Set([cell]) } : undefined;
    };
    button.onpointermove = (event) => {
      if (!stroke || event.buttons !== 1 || stroke.last === cell) return;
      if (Math.hypot(event.clientX - stroke.x, event.clientY - stroke.y) < leastDragPixels) return;
      if (stroke.cells.size === 1) begin([...stroke.cells][0]);
      for (const crossed of cellsBetween(stroke.last, cell)) {
        if (!stroke.cells.has(crossed)) extend(crossed);
        stroke.cells.add(crossed);
      }
      stroke.last = cell;
    };
    button.onclick = () => {
      if (!stroke || stroke.cells.size === 1) begin(cell);
    };
  });
  // The click of a stroke that came back to its first cell follows the release at once, and must still see the stroke.
  addEventListener("pointerup", () => {
    const ended = stroke;
    setTimeout(() => (stroke = stroke === ended ? undefined : stroke));
  });
}
