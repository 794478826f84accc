// The text beside and above the timeline. All that comes from a match goes in as text nodes.

const CAUSES = {
  0: "script damage", 1: "blast damage", 2: "fire damage", 3: "chopping", 32: "script", 33: "blast", 34: "object hit",
  35: "fire", 36: "base refresh", 37: "asphyxiation", 38: "corrosion", 39: "structure", 40: "punch",
};
const STOP_REASONS = { 3: "its object is deleted", 4: "its object has died" };
const MOST_LINES = 200;
const isEnergy = (cause) => (cause & 32) !== 0;

function element(tag, ...children) {
  const node = document.createElement(tag);
  node.append(...children);
  return node;
}

function describe({ mark: { kind, operands: [a, b, c] }, bar }) {
  switch (kind) {
    case "started": return `${bar.name} starts, priority ${bar.priority}`;
    case "ended": return `${bar.name} ends`;
    case "stopReason": return `${bar.name} is told that ${STOP_REASONS[b] ?? `the reason is ${b}`}`;
    case "refusedStop": return `${bar.name} refuses to end`;
    case "suspended": return `${bar.name} is suspended`;
    case "staysSuspended": return `${bar.name} ${b ? "stays suspended" : "resumes"}`;
    case "renamed": return `effect ${a} becomes ${b}`;
    case "notAdded": return b === 0 ? `${a} is not added` : b > 0 ? `${a} merges into effect ${b}` : `${a} cancels an effect out`;
    case "alive": return a ? "is alive" : "dies";
    case "deleted": return "is deleted";
    case "harm": {
      const show = (amount) => (amount > 0 ? "+" : "") + (isEnergy(a) ? amount / 1000 : amount);
      return `${isEnergy(a) ? "energy" : "damage"} ${show(b + c)} (${CAUSES[a] ?? `cause ${a}`}${c ? `, ${show(b)} before effects` : ""})`;
    }
    default: return `${kind}: ${a}`;
  }
}

function stackOf(row, view) {
  const { frame } = view;
  const bars = row.bars.filter((bar) => bar.from <= frame && bar.end > frame && view.showsEffect(bar.name));
  if (!bars.length) return element("p", "No effects.");
  const line = (tag, ...cells) => element("tr", ...cells.map((cell) => element(tag, cell)));
  const lines = bars.sort((a, b) => b.priority - a.priority).slice(0, MOST_LINES).map((bar) => {
    const suspended = bar.lapses.some(([from, to]) => from <= frame && frame < to);
    return line("td", bar.number, bar.name + (suspended ? " (suspended)" : ""), bar.priority, bar.start);
  });
  return element("table", line("th", "No.", "Effect", "Priority", "Since"), ...lines);
}

function inspect(side, view) {
  const parts = [], { frame } = view, row = side.rows.get(view.object);
  parts.push(element("h2", `${side.tag ? `${side.tag}: ` : ""}${row?.label ?? "No object"} after frame ${frame}`));
  if (frame > side.last || frame < side.first) return [...parts, element("p", `This recording has frames ${side.first} to ${side.last}.`)];
  if (!row || row.born > frame || row.deleted <= frame) parts.push(element("p", "It does not exist in this frame."));
  else {
    const latest = (series) => series.findLast(([at]) => at <= frame)?.[1];
    if (latest(row.energy) || latest(row.alive)) parts.push(element("p", `Energy ${(latest(row.energy) ?? 0) / 1000}, ${latest(row.alive) ? "alive" : "not alive"}`));
    parts.push(stackOf(row, view));
  }
  const lines = (of, prefix) => of.events.filter((event) => event.mark.frame === frame && view.showsEvent(event)).map((event) => prefix + describe(event));
  const list = (title, texts) => {
    const shown = texts.length > MOST_LINES ? [...texts.slice(0, MOST_LINES), `and ${texts.length - MOST_LINES} more`] : texts;
    if (texts.length) parts.push(element("h3", title), element("ol", ...shown.map((text) => element("li", text))));
  };
  if (row) list("In this frame", lines(row, ""));
  if (!side.tag) list("Elsewhere", [...side.rows.values()].filter((other) => other !== row && view.showsObject(other)).flatMap((other) => lines(other, `${other.label}: `)));
  return parts;
}

function showReport(report) {
  const $ = (id) => document.getElementById(id);
  $("divergence").hidden = false;
  $("divergence").classList.toggle("same", report.passed);
  $("headline").textContent = report.headline;
  $("cause").textContent = report.cause;
  $("report").textContent = report.text;
  for (const branch of report.branches) {
    const steps = branch.chain.map(({ text, place, depth, shared }) => {
      const step = element("li", text, Object.assign(element("span", place), { className: "place" }));
      step.style.paddingLeft = `${Math.min(depth, 12) * 12}px`;
      step.classList.toggle("differs", !shared);
      return step;
    });
    $("chains").append(element("div", element("h3", branch.label), element("ol", ...steps)));
  }
}
