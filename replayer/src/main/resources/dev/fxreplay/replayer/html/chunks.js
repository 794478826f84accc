// Unpacks the page's chunks of marks, and joins them into one row for each object.

// By code, as in Mark.java: the name and the operands, n for a number and t for a text.
const MARKS = [
  ["frame", ""], ["object", "t"], ["deleted", ""], ["started", "ntnn"], ["ended", "n"], ["stopReason", "nn"],
  ["refusedStop", "n"], ["suspended", "n"], ["staysSuspended", "nn"], ["renamed", "nt"], ["notAdded", "tn"],
  ["harm", "nnn"], ["energy", "n"], ["alive", "n"], ["input", "t"], ["log", "t"], ["error", "t"], ["keyframeEnd", ""],
];
const MOST_CHUNKS_IN_VIEW = 6;
const bytesOf = (element) => Uint8Array.from(atob(element.textContent), (c) => c.charCodeAt(0));

async function unpack(element) {
  const stream = new Blob([bytesOf(element)]).stream().pipeThrough(new DecompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const texts = [], marks = [], utf8 = new TextDecoder();
  let at = 0, frame = 0, inKeyframe = true;
  const unsigned = () => {
    let value = 0;
    for (let shift = 0; ; shift += 7) {
      const byte = bytes[at++];
      value |= (byte & 127) << shift;
      if (byte < 128) return value;
    }
  };
  const number = () => {
    const value = unsigned();
    return (value >>> 1) ^ -(value & 1);
  };
  const text = () => {
    const index = number();
    if (index === texts.length) {
      const length = unsigned();
      texts.push(utf8.decode(bytes.subarray(at, (at += length))));
    }
    return texts[index];
  };
  while (at < bytes.length) {
    const [kind, shape] = MARKS[number()], object = number(), operands = [];
    for (const type of shape) operands.push(type === "n" ? number() : text());
    if (kind === "frame") frame = object;
    else if (kind === "keyframeEnd") inKeyframe = false;
    else marks.push({ kind, frame, object, operands, inKeyframe });
  }
  return marks;
}

class Side {
  constructor(index, label) {
    this.label = label;
    this.chunks = [...document.querySelectorAll(`script[data-side="${index}"]`)].map((element) => ({
      element, first: Number(element.dataset.first), last: Number(element.dataset.last), marks: null,
    }));
    this.first = this.chunks[0]?.first ?? 0;
    this.last = this.chunks.at(-1)?.last ?? 0;
    this.loaded = [];
    this.rows = new Map();
  }

  /** The most frames that can be in view at once. */
  widestSpan() {
    return this.chunks.length <= MOST_CHUNKS_IN_VIEW ? Infinity : ((this.last - this.first) / this.chunks.length) * MOST_CHUNKS_IN_VIEW;
  }

  async load(from, to) {
    const wanted = this.chunks.filter((chunk) => chunk.last >= from && chunk.first <= to);
    if (wanted[0] === this.loaded[0] && wanted.at(-1) === this.loaded.at(-1)) return;
    for (const chunk of this.loaded) if (!wanted.includes(chunk)) chunk.marks = null;
    for (const chunk of wanted) chunk.marks ??= await unpack(chunk.element);
    this.loaded = wanted;
    this.rows = new Map();
    for (const chunk of wanted) {
      for (const mark of chunk.marks) if (!mark.inKeyframe || chunk === wanted[0]) this.apply(mark);
    }
  }

  apply(mark) {
    const { kind, frame, object, operands: [a, b, c, d] } = mark;
    let row = this.rows.get(object);
    if (!row) {
      row = { object, label: object ? `#${object}` : "world", born: frame, deleted: Infinity, bars: [], byNumber: new Map(), energy: [], alive: [], events: [] };
      this.rows.set(object, row);
    }
    let bar = row.byNumber.get(a);
    const open = (name, priority, start) => {
      bar = { number: a, name, priority, start, from: start, end: Infinity, suspensions: [], lapses: [] };
      row.bars.push(bar);
      row.byNumber.set(a, bar);
    };
    switch (kind) {
      case "object": row.label = a; return;
      case "energy": row.energy.push([frame, a]); return;
      case "alive": row.alive.push([frame, a]); if (row.alive.length === 1) return; break;
      case "deleted": row.deleted = frame; for (const each of row.bars) each.end = Math.min(each.end, frame); break;
      case "started": open(b, c, d); break;
      case "harm": case "notAdded": case "input": case "log": case "error": bar = undefined; break;
      default:
        if (!bar) return;
        if (kind === "ended") bar.end = frame;
        else if (kind === "refusedStop") bar.end = Infinity;
        else if (kind === "suspended") bar.suspensions.push(frame);
        else if (kind === "staysSuspended" && b) bar.lapses.push([frame, Infinity]);
        else if (kind === "staysSuspended" && bar.lapses.length) bar.lapses.at(-1)[1] = frame;
        else if (kind === "renamed") {
          bar.end = frame;
          open(b, bar.priority, bar.start);
          bar.from = frame;
        }
    }
    if (!mark.inKeyframe) row.events.push({ mark, bar: kind === "alive" ? undefined : bar });
  }
}
