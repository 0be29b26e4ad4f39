// A bar at the foot of the window, for as long as Python is on its way.

import { create, settings } from "./page.js";

const { size } = settings.python;
const words = create("span", {});
const bar = create("progress", { max: size, ariaLabel: "Loading Python" });
const box = create("div", { className: "loading" });
box.append(words, bar);

/** @param {number} bytes */
const megabytes = (bytes) => (bytes / 1e6).toFixed(1);

/** @param {number} bytes that have arrived */
export function showLoading(bytes) {
  bar.value = bytes;
  const share = `${megabytes(bytes)} of ${megabytes(size)} MB`;
  words.textContent = bytes < size ? `Loading Python: ${share}` : "Starting Python…";
  if (!box.isConnected) document.body.append(box);
}

export const hideLoading = () => box.remove();
