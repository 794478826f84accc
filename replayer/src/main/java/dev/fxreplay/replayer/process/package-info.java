/** Child processes and their scratch folders, for the tools that must not share a JVM with the content. */
@NullMarked
package dev.fxreplay.replayer.process;

import org.jspecify.annotations.NullMarked;
