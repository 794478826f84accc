package dev.fxreplay.sim.value;

/** An object by number, as events, inputs and snapshots hold it. */
public record ObjectRef(int number) implements Reference {
    @Override
    public boolean isDeleted() {
        return false;
    }

    @Override
    public String toString() {
        return "#" + number;
    }
}
