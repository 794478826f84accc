package dev.fxreplay.replayer.html;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Marks what happens to objects and effects, and remembers enough of them to start each chunk afresh. */
final class Drawing {
    private static final int MARKS_PER_CHUNK = 40_000;

    private final ChunkWriter out;
    private final Map<Integer, Row> rows = new LinkedHashMap<>();
    private final List<Bar> suspendedNow = new ArrayList<>();
    private final List<Row> energyChanged = new ArrayList<>();

    private int frame;
    private int markedFrame = -1;
    private int chunkStart;
    private int keyframeMarks;

    private static final class Row {
        final int number;
        final Map<Integer, Bar> bars = new LinkedHashMap<>();
        String label;
        int energy;
        boolean energyPending;
        boolean alive;

        Row(int number) {
            this.number = number;
            this.label = number == 0 ? "world" : "#" + number;
        }
    }

    private static final class Bar {
        final int object;
        final int number;
        String name;
        int priority;
        int startFrame = -1;
        int suspendedFrame = -1;
        boolean staysSuspended;

        Bar(int object, int number, String name) {
            this.object = object;
            this.number = number;
            this.name = name;
        }
    }

    Drawing(ChunkWriter out, int firstFrame) {
        this.out = out;
        this.frame = firstFrame;
        this.chunkStart = firstFrame;
        keyframe();
    }

    private Row row(int object) {
        return rows.computeIfAbsent(object, Row::new);
    }

    ChunkWriter mark(Mark mark, int object) {
        if (markedFrame != frame) {
            markedFrame = frame;
            out.mark(Mark.FRAME, frame);
        }
        return out.mark(mark, object);
    }

    String label(int object) {
        return row(object).label;
    }

    void label(int object, String label) {
        row(object).label = label;
        mark(Mark.OBJECT, object).text(label);
    }

    void delete(int object) {
        rows.remove(object);
        mark(Mark.DELETED, object);
    }

    void energy(int object, int energy) {
        Row row = row(object);
        row.energy = energy;
        if (!row.energyPending) {
            row.energyPending = true;
            energyChanged.add(row);
        }
    }

    void alive(int object, boolean alive) {
        row(object).alive = alive;
        mark(Mark.ALIVE, object).number(alive ? 1 : 0);
    }

    /** Names a new effect, which is not drawn until it has a priority, or renames a known one. */
    void name(int object, int effect, String name) {
        Bar bar = row(object).bars.putIfAbsent(effect, new Bar(object, effect, name));
        if (bar != null && !bar.name.equals(name)) {
            bar.name = name;
            mark(Mark.RENAMED, object).number(effect).text(name);
        }
    }

    /** As the simulator keeps it: negative while suspended, 0 while dead. */
    void priority(int object, int effect, int priority) {
        Bar bar = row(object).bars.get(effect);
        if (bar == null || bar.priority == priority) {
            return;
        }
        int before = bar.priority;
        bar.priority = priority;
        if (bar.startFrame < 0) {
            bar.startFrame = frame;
            mark(Mark.STARTED, object)
                    .number(effect)
                    .text(bar.name)
                    .number(Math.abs(priority))
                    .number(frame);
        } else if (before == 0 || priority == 0) {
            mark(priority == 0 ? Mark.ENDED : Mark.REFUSED_STOP, object).number(effect);
        }
        if ((priority < 0 || bar.staysSuspended) && bar.suspendedFrame != frame) {
            bar.suspendedFrame = frame;
            suspendedNow.add(bar);
            if (priority < 0) {
                mark(Mark.SUSPENDED, object).number(effect);
            }
        }
    }

    /** The effect has left its stack, so that its number is free. */
    void drop(int object, int effect) {
        priority(object, effect, 0);
        row(object).bars.remove(effect);
    }

    void endFrame() {
        for (Bar bar : suspendedNow) {
            if (bar.staysSuspended != (bar.priority < 0) && bar.priority != 0) {
                bar.staysSuspended = bar.priority < 0;
                mark(Mark.STAYS_SUSPENDED, bar.object).number(bar.number).number(bar.staysSuspended ? 1 : 0);
            }
        }
        suspendedNow.clear();
        for (Row row : energyChanged) {
            row.energyPending = false;
            mark(Mark.ENERGY, row.number).number(row.energy);
        }
        energyChanged.clear();
        frame++;
        // Large states get long chunks, or keyframes would outweigh what happens.
        if (out.marks() > Math.max(MARKS_PER_CHUNK, 4 * keyframeMarks)) {
            finish();
            chunkStart = frame;
            keyframe();
        }
    }

    void finish() {
        if (frame > chunkStart) {
            out.finishChunk(chunkStart, frame - 1);
        }
    }

    private void keyframe() {
        markedFrame = -1;
        for (Row row : rows.values()) {
            mark(Mark.OBJECT, row.number).text(row.label);
            mark(Mark.ENERGY, row.number).number(row.energy);
            mark(Mark.ALIVE, row.number).number(row.alive ? 1 : 0);
            for (Bar bar : row.bars.values()) {
                if (bar.priority != 0) {
                    mark(Mark.STARTED, row.number).number(bar.number).text(bar.name);
                    out.number(Math.abs(bar.priority)).number(bar.startFrame);
                    if (bar.priority < 0) {
                        mark(Mark.STAYS_SUSPENDED, row.number)
                                .number(bar.number)
                                .number(1);
                    }
                }
            }
        }
        mark(Mark.KEYFRAME_END, 0);
        keyframeMarks = out.marks();
    }
}
