package dev.fxreplay.replayer.bisect;

import java.io.IOException;

/** Where builds come from, by their ids. */
interface Builds {
    Build describe(String id) throws IOException;

    /** Makes the build and replays the recording on it. */
    Trial attempt(Build build) throws IOException, InterruptedException;
}
