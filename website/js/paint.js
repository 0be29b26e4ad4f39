// Paints marks on a panel's canvas. Lengths are in points, from the panel's top left corner.

/**
 * @typedef {object} Look
 * @property {string} mark
 * @property {string} colour
 * @property {number} width of the line, or 0 if there is none
 * @property {number[]} dashes
 * @property {string} marker an SVG path, or "" if there is none
 * @property {string} fill
 * @property {string} edge
 * @property {number} edgeWidth
 *
 * @typedef {object} Drawing
 * @property {number} width
 * @property {number} height
 * @property {[number, number, number, number]} box the axes: left, right, top and bottom
 * @property {Look[]} looks the lowest first
 * @property {string | null} drag the mark that can be dragged
 *
 * @typedef {Record<string, Float32Array>} Marks each point's x and then its y
 */

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Drawing} drawing
 * @param {Marks} marks
 */
export function paint(canvas, { width, box, looks }, marks) {
  const scale = canvas.width / width;
  const pen = canvas.getContext("2d");
  if (!pen) return;
  pen.clearRect(0, 0, canvas.width, canvas.height);
  pen.save();
  pen.scale(scale, scale);
  const [left, right, top, bottom] = box;
  pen.beginPath();
  pen.rect(left, top, right - left, bottom - top);
  pen.clip();
  for (const look of looks) {
    if (look.width) paintLine(pen, look, marks[look.mark]);
    if (look.marker) paintMarkers(pen, look, marks[look.mark], scale);
  }
  pen.restore();
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Look} look
 * @param {Float32Array} points
 */
function paintLine(pen, { colour, width, dashes }, points) {
  pen.beginPath();
  let isDown = false;
  for (let i = 0; i < points.length; i += 2) {
    const isPoint = Number.isFinite(points[i] + points[i + 1]);
    if (isPoint) pen[isDown ? "lineTo" : "moveTo"](points[i], points[i + 1]);
    isDown = isPoint;
  }
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.lineJoin = "round";
  pen.lineCap = dashes.length ? "butt" : "square";
  pen.setLineDash(dashes);
  pen.stroke();
  pen.setLineDash([]);
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Look} look
 * @param {Float32Array} points
 * @param {number} scale pixels in a point
 */
function paintMarkers(pen, { marker, fill, edge, edgeWidth }, points, scale) {
  const shape = new Path2D(marker);
  pen.save();
  pen.fillStyle = fill;
  pen.strokeStyle = edge;
  pen.lineWidth = edgeWidth;
  for (let i = 0; i < points.length; i += 2) {
    if (!Number.isFinite(points[i] + points[i + 1])) continue;
    pen.setTransform(scale, 0, 0, scale, points[i] * scale, points[i + 1] * scale);
    pen.fill(shape);
    if (edgeWidth) pen.stroke(shape);
  }
  pen.restore();
}
