// Draws the rows that are in view on the canvas.

const GUTTER = 150, RULER = 22, STRIP = 24, LANE = 16, MARGIN = 14;

class Timeline {
  constructor(box) {
    this.box = box;
    this.canvas = box.querySelector("canvas");
    this.placed = [];
    this.hues = new Map();
  }

  /** Packs each row's bars into lanes, higher priorities further up. */
  layOut(entries, view) {
    let top = RULER;
    this.placed = entries.map(({ row, side }) => {
      const bars = row.bars.filter((bar) => bar.from <= view.to && bar.end >= view.from && view.showsEffect(bar.name));
      const lanes = [];
      for (const bar of bars) {
        let lane = lanes.find((each) => each.priority === bar.priority && each.end < bar.from);
        if (lanes.length > 12) lane ??= lanes.find((each) => each.end < bar.from);
        if (!lane) lanes.push((lane = { priority: bar.priority, bars: [] }));
        lane.end = bar.end;
        lane.bars.push(bar);
      }
      lanes.sort((a, b) => b.priority - a.priority);
      const height = STRIP + Math.max(lanes.length, side.tag ? 1 : 0) * LANE + 6;
      top += height;
      return { row, side, lanes, top: top - height, height };
    });
    this.box.querySelector("#spacer").style.height = `${Math.max(0, top - this.box.clientHeight)}px`;
  }

  reveal(object) {
    const places = this.placed.filter((each) => each.row.object === object);
    if (!places.length) return;
    const bottom = places.at(-1).top + places.at(-1).height;
    this.box.scrollTop = Math.min(places[0].top - RULER, Math.max(this.box.scrollTop, bottom - this.box.clientHeight));
  }

  /** The frame and the object under a point of the canvas. */
  pick(x, y, view) {
    const place = y < RULER ? undefined : this.placed.find((each) => y + this.box.scrollTop < each.top + each.height);
    return { frame: x < GUTTER ? view.frame : view.from + Math.floor((x - GUTTER) / this.frameWidth), object: place?.row.object };
  }

  draw(view) {
    const width = this.box.clientWidth, height = this.box.clientHeight, scale = devicePixelRatio;
    Object.assign(this.canvas, { width: width * scale, height: height * scale });
    Object.assign(this.canvas.style, { width: `${width}px`, height: `${height}px` });
    const g = (this.g = this.canvas.getContext("2d"));
    g.scale(scale, scale);
    g.textBaseline = "middle";
    this.colours = {};
    for (const name of ["page", "line", "text", "faint", "accent", "selected", "loss", "gain"]) {
      this.canvas.style.color = `var(--${name})`;
      this.colours[name] = getComputedStyle(this.canvas).color;
    }
    this.dark = Number(this.colours.page.match(/\d+/)[0]) < 128;
    this.frameWidth = (width - GUTTER - MARGIN) / (view.to - view.from + 1);
    this.x = (frame) => GUTTER + (Math.min(Math.max(frame, view.from - 0.5), view.to + 0.5) - view.from + 0.5) * this.frameWidth;
    for (const place of this.placed) {
      const y = place.top - this.box.scrollTop;
      if (y + place.height > 0 && y < height) this.drawRow(place, y, width, view);
    }
    this.drawRuler(width, height, view);
  }

  fill(colour, x, y, width, height) {
    this.g.fillStyle = this.colours[colour] ?? colour;
    this.g.fillRect(x, y, width, height);
  }

  text(colour, text, x, y, room, font = "11px system-ui, sans-serif") {
    const g = this.g;
    g.save();
    g.beginPath();
    g.rect(x, y - LANE, room, 2 * LANE);
    g.clip();
    g.font = font;
    g.fillStyle = this.colours[colour];
    g.fillText(text, x, y);
    g.restore();
  }

  drawRuler(width, height, view) {
    this.fill("page", 0, 0, width, RULER);
    this.fill("line", 0, RULER - 1, width, 1);
    const rough = 70 / this.frameWidth, power = 10 ** Math.max(0, Math.floor(Math.log10(rough)));
    const step = power * [1, 2, 5, 10].find((factor) => factor * power >= rough);
    for (let frame = Math.ceil(view.from / step) * step; frame <= view.to; frame += step) {
      this.fill("line", this.x(frame), 4, 1, RULER - 4);
      this.text("faint", frame, this.x(frame) + 4, RULER / 2, 70);
    }
    if (view.divergence >= view.from && view.divergence <= view.to) this.fill("loss", this.x(view.divergence) - 1.5, 0, 3, height);
    this.fill("accent", this.x(view.frame) - 0.5, 0, 1, height);
    if (!this.placed.length) this.text("faint", "Nothing in these frames matches the filters.", 16, RULER + 24, width, "14px system-ui, sans-serif");
  }

  drawRow({ row, side, lanes, height }, y, width, view) {
    if (row.object === view.object) this.fill("selected", 0, y, width, height);
    this.fill("line", 0, y + height - 1, width, 1);
    this.text("text", row.label, 16, y + 13, GUTTER - 20, "600 12px system-ui, sans-serif");
    if (side.tag) this.text("faint", `${side.tag}: ${side.label}`, 16, y + 29, GUTTER - 20);
    this.drawEnergy(row, side, y, view);
    for (const { mark } of row.events) {
      if (mark.frame >= view.from && mark.frame <= view.to) this.drawMark(mark, y, view);
    }
    lanes.forEach((lane, index) => lane.bars.forEach((bar) => this.drawBar(bar, side, y + STRIP + index * LANE + 1, view)));
  }

  drawEnergy(row, side, y, view) {
    const most = row.energy.reduce((max, [, energy]) => Math.max(max, energy), 1);
    row.energy.forEach(([frame, energy], index) => {
      const until = row.energy[index + 1]?.[0] ?? Math.min(row.deleted, side.last + 1), height = (energy / most) * (STRIP - 5);
      if (until >= view.from && frame <= view.to) this.fill("line", this.x(frame), y + STRIP - 1 - height, this.x(until) - this.x(frame) + 0.4, height);
    });
  }

  drawMark({ kind, frame, operands: [a, b, c] }, y, view) {
    const x = this.x(frame), sign = (colour, glyph) => this.text(colour, glyph, x - 4, y + 9, 14, "700 12px system-ui, sans-serif");
    if (kind === "harm" && view.showsCause(a)) {
      const points = isEnergy(a) ? (b + c) / 1000 : -(b + c), height = Math.min(STRIP - 5, 3 + 3 * Math.sqrt(Math.abs(points)));
      this.fill(points < 0 ? "loss" : points > 0 ? "gain" : "faint", x - 1, y + STRIP - 1 - height, 2, height);
    } else if (kind === "notAdded" && b === 0 && view.showsEffect(a)) sign("text", "\u2715");
    else if (kind === "alive" && !a) sign("text", "\u2020");
    else if (kind === "error") sign("loss", "!");
  }

  drawBar(bar, side, y, view) {
    // Steps of the golden angle keep any number of names apart.
    if (!this.hues.has(bar.name)) this.hues.set(bar.name, 210 + this.hues.size * 137.5);
    const hue = this.hues.get(bar.name);
    const end = Math.min(bar.end, side.last + 1), x = this.x(bar.from), width = Math.max(2, this.x(end) - x);
    this.fill(this.dark ? `hsl(${hue} 40% 32%)` : `hsl(${hue} 62% 80%)`, x, y, width, LANE - 2);
    if (view.showsSuspensions) {
      for (const [from, to] of bar.lapses) this.fill("text", this.x(from), y + LANE - 5, this.x(Math.min(to, end)) - this.x(from), 3);
      for (const frame of bar.suspensions) if (frame >= view.from && frame <= view.to) this.fill("text", this.x(frame) - 1, y + LANE - 6, 2, 4);
    }
    if (width > 24) this.text("text", `${bar.name} ${bar.priority}`, x + 4, y + LANE / 2 - 1, width - 6);
  }
}
