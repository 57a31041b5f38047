// Draws the rows that `frames.py` describes. Text goes in through `textContent` alone.
"use strict";

const WIDTH = 12;
const HEIGHT = 24;
const BASELINE = 18.5;
const LARGE_BASELINE = 17; // Persian descends further, and the next row would cover it.
const SILENCE_MS = 15000;
const RETRY_MS = 1000;
const UPRIGHT = matchMedia("(max-aspect-ratio: 1/1)");

const byId = (id) => document.getElementById(id);

function element(name, attributes) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const key in attributes) made.setAttribute(key, attributes[key]);
  return made;
}

// Lines and blocks. A font's own leave gaps between the cells, so they are drawn as shapes.

const LINES = [
  ["", "─lr │ud ┌dr ┐dl └ur ┘ul ├udr ┤udl ┬dlr ┴ulr ┼udlr ╴l ╵u ╶r ╷d"],
  ["heavy", "━lr ┃ud ┏dr ┓dl ┗ur ┛ul ┣udr ┫udl ┳dlr ┻ulr ╋udlr ╸l ╹u ╺r ╻d"],
  ["dashed", "┄lr ┈lr ╌lr ┆ud ┊ud ╎ud"],
  ["heavy dashed", "┅lr ┉lr ╍lr ┇ud ┋ud ╏ud"],
];
const ARMS = { l: "m0 12h6", r: "m6 12h6", u: "m6 0v12", d: "m6 12v12" };
const CURVES = {
  "╭": "m6 24v-6q0-6 6-6",
  "╮": "m6 24v-6q0-6-6-6",
  "╰": "m6 0v6q0 6 6 6",
  "╯": "m6 0v6q0 6-6 6",
  "╱": "m0 24l12-24",
  "╲": "m0 0l12 24",
  "╳": "m0 0l12 24m0-24l-12 24",
  "═": "m0 10h12m0 4h-12",
  "║": "m4 0v24m4 0v-24",
  "╔": "m4 24v-14h8m0 4h-4v10",
  "╗": "m8 24v-14h-8m0 4h4v10",
  "╚": "m4 0v14h8m0-4h-4v-10",
  "╝": "m8 0v14h-8m0-4h4v-10",
};
const QUARTERS = "▘0 ▝1 ▖2 ▗3 ▚03 ▞12 ▙023 ▛012 ▜013 ▟123";
const BRAILLE_DOTS = [[0, 0], [0, 1], [0, 2], [1, 0], [1, 1], [1, 2], [0, 3], [1, 3]];

const box = (x, y, width, height) => `m${x} ${y}h${width}v${height}h${-width}z`;

/** For each character, the class of its shape and its strokes from the corner of its cell. */
const SHAPES = new Map();
for (const [weight, entries] of LINES) {
  for (const [character, ...arms] of entries.split(" ")) {
    SHAPES.set(character, [`line ${weight}`, arms.map((arm) => ARMS[arm])]);
  }
}
for (const character in CURVES) SHAPES.set(character, ["line", [CURVES[character]]]);
for (const [character, ...quarters] of QUARTERS.split(" ")) {
  SHAPES.set(character, ["area", quarters.map((q) => box((q & 1) * 6, (q >> 1) * 12, 6, 12))]);
}
for (let eighths = 1; eighths <= 8; eighths++) {
  const [high, wide] = [eighths * 3, eighths * 1.5];
  SHAPES.set("▁▂▃▄▅▆▇█"[eighths - 1], ["area", [box(0, HEIGHT - high, WIDTH, high)]]);
  SHAPES.set("▏▎▍▌▋▊▉█"[eighths - 1], ["area", [box(0, 0, wide, HEIGHT)]]);
}
SHAPES.set("▀", ["area", [box(0, 0, 12, 12)]]).set("▔", ["area", [box(0, 0, 12, 3)]]);
SHAPES.set("▐", ["area", [box(6, 0, 6, 24)]]).set("▕", ["area", [box(10.5, 0, 1.5, 24)]]);
[..."░▒▓"].forEach((shade, n) => SHAPES.set(shade, [`area shade${n + 1}`, [box(0, 0, 12, 24)]]));
for (let bits = 0; bits < 256; bits++) {
  const dots = BRAILLE_DOTS.filter((_dot, bit) => bits & (1 << bit));
  const strokes = dots.map(([x, y]) => box(x * 6 + 1.5, y * 6 + 1.5, 3, 3));
  SHAPES.set(String.fromCharCode(0x2800 + bits), ["dots", strokes]);
}

function text(column, cells, kind, words, colour, emphasis, scale) {
  const made = element("text", {
    x: (cells * WIDTH) / 2,
    y: (scale > 1 ? LARGE_BASELINE : BASELINE) - HEIGHT,
    transform: `translate(${column * WIDTH} ${HEIGHT}) scale(${scale})`,
    fill: colour,
    class: `${kind} ${emphasis}`,
  });
  if (kind !== "symbol") {
    made.setAttribute("textLength", cells * WIDTH);
    made.setAttribute("lengthAdjust", "spacingAndGlyphs");
  }
  made.textContent = words;
  return made;
}

function drawRow(group, { fills, texts }) {
  const paths = new Map();
  const words = [];
  for (const [column, cells, kind, characters, colour, emphasis, scale] of texts) {
    if (kind !== "drawn") {
      words.push(text(column, cells, kind, characters, colour, emphasis, scale));
      continue;
    }
    [...characters].forEach((character, offset) => {
      if (scale > 1 || !SHAPES.has(character)) {
        words.push(text(column + offset * scale, 1, "symbol", character, colour, emphasis, scale));
        return;
      }
      const [shape, strokes] = SHAPES.get(character);
      const key = `${colour}/${shape} ${emphasis}`;
      const path = strokes.map((stroke) => `M${(column + offset) * WIDTH} 0${stroke}`).join("");
      paths.set(key, (paths.get(key) || "") + path);
    });
  }
  const areas = fills.map(([column, cells, fill, scale]) => {
    const d = box(column * WIDTH, HEIGHT, cells * scale * WIDTH, -scale * HEIGHT);
    return element("path", { d, fill, class: "area" });
  });
  const shapes = [...paths].map(([key, d]) => {
    const [colour, shape] = key.split("/");
    const paint = shape.startsWith("line") ? "stroke" : "fill";
    return element("path", { d, class: shape, [paint]: colour });
  });
  group.textContent = "";
  group.append(...areas, ...shapes, ...words);
}

// The page.

const viewBox = ([x, y, columns, rows]) =>
  `${x * WIDTH} ${y * HEIGHT} ${columns * WIDTH} ${rows * HEIGHT}`;

function arrange(page) {
  document.title = page.title;
  document.documentElement.lang = page.language;
  document.documentElement.style.background = page.background;
  byId("lost").textContent = page.lost;
  byId("whole").setAttribute("viewBox", viewBox([0, 0, page.columns, page.rows]));
  const rows = byId("screen");
  while (rows.children.length > page.rows) rows.lastChild.remove();
  while (rows.children.length < page.rows) {
    rows.append(element("g", { transform: `translate(0 ${rows.children.length * HEIGHT})` }));
  }
  UPRIGHT.onchange = () => stack(page.panes);
  stack(page.panes);
}

/** Only while they are seen, since each pane copies the whole screen at every change. */
function stack(panes) {
  byId("panes").textContent = "";
  for (const region of UPRIGHT.matches ? panes : []) {
    const pane = element("svg", { viewBox: viewBox(region) });
    pane.append(element("use", { href: "#screen" }));
    byId("panes").append(pane);
  }
}

/** A browser gives up after a refusal, and never notices a laptop that has gone to sleep. */
function listen() {
  const source = new EventSource("screen");
  let silence = setTimeout(retry, SILENCE_MS);

  function retry() {
    source.close();
    clearTimeout(silence);
    byId("lost").hidden = false;
    setTimeout(listen, RETRY_MS);
  }

  source.onerror = retry;
  source.onmessage = (event) => {
    clearTimeout(silence);
    silence = setTimeout(retry, SILENCE_MS);
    byId("lost").hidden = true;
    const { page, rows } = JSON.parse(event.data);
    if (page) arrange(page);
    for (const y in rows) drawRow(byId("screen").children[y], rows[y]);
  };
}

listen();
