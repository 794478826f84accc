// The controls, and what is in view.

const $ = (id) => document.getElementById(id);
const about = JSON.parse(new TextDecoder().decode(bytesOf($("about"))));
const sides = about.sides.map((label, index) => new Side(index, label));
if (sides.length > 1) sides.forEach((side, index) => (side.tag = "AB"[index]));
const first = Math.min(...sides.map((side) => side.first)), last = Math.max(...sides.map((side) => side.last));
const widestSpan = Math.min(last - first + 1, ...sides.map((side) => side.widestSpan()));
const timeline = new Timeline($("timeline"));
const clamp = (value, low, high) => Math.max(low, Math.min(high, Math.round(value)));

/** A test for names: part of the name, or all of it where the pattern has wildcards. */
function matcher(pattern) {
  const source = pattern.trim().replace(/[.+^${}()|[\]\\]/g, "\\$&").replace(/\*+/g, ".*").replace(/\?/g, ".");
  const expression = new RegExp(/[*?]/.test(pattern) ? `^${source}$` : /#\d+$/.test(source) ? `${source}$` : source, "i");
  return (name) => expression.test(name);
}

const view = {
  frame: first, from: first, to: first, span: widestSpan === last - first + 1 ? widestSpan : Math.min(widestSpan, 600),
  object: undefined, divergence: about.report?.frame ?? -1,
  showsEvent({ mark, bar }) {
    if (mark.kind === "harm") return view.showsCause(mark.operands[0]);
    if (mark.kind === "suspended" && !view.showsSuspensions) return false;
    return bar ? view.showsEffect(bar.name) : mark.kind !== "notAdded" || view.showsEffect(mark.operands[0]);
  },
};

function readFilters() {
  const label = matcher($("object-filter").value), cause = $("cause-filter").value;
  view.showsObject = (row) => label(row.label);
  view.showsEffect = matcher($("effect-filter").value);
  view.showsCause = (code) => cause === "all" || cause === String(code);
  view.showsSuspensions = $("show-suspensions").checked;
}

function visibleRows() {
  const needsEffect = $("effect-filter").value.trim() !== "";
  return sides
    .flatMap((side) => [...side.rows.values()].map((row) => ({ row, side })))
    .filter(({ row }) => row.born <= view.to && row.deleted >= view.from && view.showsObject(row))
    .filter(({ row }) => row.object !== 0 || row.bars.length || row.events.some(({ mark }) => mark.kind === "error"))
    .filter(({ row }) => !needsEffect || row.bars.some((bar) => view.showsEffect(bar.name)))
    .sort((a, b) => a.row.object - b.row.object);
}

let queue = Promise.resolve(), waiting = 0;

/** Runs changes one after another, since unpacking takes time, and draws after the last. */
function update(change) {
  waiting++;
  document.body.dataset.ready = "no";
  queue = queue.then(change).then(async () => {
    view.frame = clamp(view.frame, first, last);
    view.span = clamp(view.span, Math.min(10, widestSpan), widestSpan);
    if (--waiting === 0) await render();
  });
}

async function load() {
  if (view.frame < view.from || view.frame > view.to || view.to - view.from + 1 !== view.span) {
    view.from = clamp(view.frame - view.span / 2, first, last - view.span + 1);
    view.to = view.from + view.span - 1;
  }
  for (const side of sides) await side.load(view.from, view.to);
}

let revealed;
async function render() {
  await load();
  readFilters();
  const rows = visibleRows();
  if (!rows.some(({ row }) => row.object === view.object)) view.object = (rows.find(({ row }) => row.bars.length) ?? rows[0])?.row.object;
  timeline.layOut(rows, view);
  if (revealed !== `${view.object} ${view.from}`) timeline.reveal(view.object);
  revealed = `${view.object} ${view.from}`;
  timeline.draw(view);
  if (!waiting) $("frame").value = $("scrubber").value = view.frame;
  $("inspector").replaceChildren(...sides.flatMap((side) => inspect(side, view)));
  document.body.dataset.ready = waiting ? "no" : "yes";
}

/** Goes to the object's nearest event in that direction, or as far as has been unpacked. */
async function seekEvent(direction) {
  await load();
  const frames = sides
    .flatMap((side) => side.rows.get(view.object)?.events ?? [])
    .filter((event) => view.showsEvent(event) && (event.mark.frame - view.frame) * direction > 0)
    .map((event) => event.mark.frame);
  const edge = direction > 0 ? view.to + 1 : view.from - 1;
  if (frames.length) view.frame = frames.reduce((a, b) => ((a - b) * direction < 0 ? a : b));
  else if (edge >= first && edge <= last) view.frame = edge;
}

function chooseObject(direction) {
  const objects = [...new Set(visibleRows().map(({ row }) => row.object))];
  view.object = objects[objects.indexOf(view.object) + direction] ?? view.object;
}

function goToDivergence() {
  if (view.divergence >= 0) Object.assign(view, { frame: view.divergence, object: about.report.object });
}

const KEYS = {
  ArrowLeft: (event) => (view.frame -= event.shiftKey ? 10 : 1),
  ArrowRight: (event) => (view.frame += event.shiftKey ? 10 : 1),
  ArrowUp: () => chooseObject(-1),
  ArrowDown: () => chooseObject(1),
  Home: () => (view.frame = first),
  End: () => (view.frame = last),
  "+": () => (view.span /= 2),
  "=": () => (view.span /= 2),
  "-": () => (view.span *= 2),
  n: () => seekEvent(1),
  p: () => seekEvent(-1),
  d: goToDivergence,
  "/": () => $("object-filter").focus(),
};

addEventListener("keydown", (event) => {
  if (event.key === "Escape") $("timeline").focus();
  const ownsKeys = event.target.matches?.("input:not([type=checkbox]), select") || (event.target.closest?.("aside, #divergence") && event.key.length > 1);
  if (ownsKeys || event.ctrlKey || event.metaKey || event.altKey || !Object.hasOwn(KEYS, event.key)) return;
  event.preventDefault();
  update(() => KEYS[event.key](event));
});
for (const [id, key] of [["previous", "p"], ["next", "n"], ["zoom-out", "-"], ["zoom-in", "+"], ["to-divergence", "d"]]) {
  $(id).onclick = () => update(KEYS[key]);
}
for (const [input, when] of [[$("frame"), "change"], [$("scrubber"), "input"]]) {
  Object.assign(input, { min: first, max: last });
  input.addEventListener(when, () => {
    const frame = Number(input.value);
    update(() => (view.frame = frame));
  });
}
for (const form of document.forms) form.onsubmit = (event) => event.preventDefault();
for (const [code, name] of Object.entries(CAUSES)) $("cause-filter").append(new Option(name, code));
$("filters").oninput = () => update();
$("timeline").onscroll = () => view.showsObject && timeline.draw(view);
timeline.canvas.onpointerdown = timeline.canvas.onpointermove = (event) => {
  if (event.buttons !== 1) return;
  const { frame, object } = timeline.pick(event.offsetX, event.offsetY, view);
  update(() => Object.assign(view, { frame, object: object ?? view.object }));
};
$("theme").onclick = () => update(() => (document.documentElement.style.colorScheme = timeline.dark ? "light" : "dark"));
matchMedia("(prefers-color-scheme: dark)").onchange = () => update();
new ResizeObserver(() => update()).observe($("timeline"));

$("title").textContent = about.sides.join(" and ");
document.title = `${about.sides.join(" and ")} - fxreplay`;
if (about.report) showReport(about.report);
$("to-divergence").hidden = view.divergence < 0;
update(goToDivergence);
